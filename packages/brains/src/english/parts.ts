import { PEOPLE } from './clause.ts';
import { ABILITY_TAGS } from './frames/abilities.ts';
import type { Item } from './lexicon.ts';
import { GAUGES, THINGS } from './context.ts';
import { has, is, type Tag } from './tags.ts';

/** A statement or a bracket, and how it is joined to the one before. */
export interface Part {
  joint: Tag;
  comma: boolean;
  items: Item[];
  bracket?: Item[];
}

export const JOINTS: Partial<Record<Tag, Tag>> = {
  and: 'and',
  plus: 'and',
  or: 'or',
  slash: 'or',
  nor: 'nor',
  but: 'but',
  while: 'but',
  if: 'but',
  stop: 'but',
  even: 'but',
  because: 'but',
  therefore: 'but',
  hence: 'but',
  thereafter: 'comma',
  unless: 'unless',
  comma: 'comma',
  arrow: 'comma',
  minus: 'comma',
};

/** Words that can stand in for each other across an "and" or an "or". */
export const KINDS: (readonly Tag[])[] = [
  GAUGES,
  ABILITY_TAGS,
  THINGS,
  ['left', 'right', 'rear'],
  [...PEOPLE],
];

const LABELS: Tag[] = [...KINDS.flat(), 'distance', 'time', 'speed', 'see', 'last', 'moving', 'act', 'fact'];

/** Cuts a condition at its joints. Undefined if a bracket is left open. */
export function splitParts(items: readonly Item[]): Part[] | undefined {
  const parts: Part[] = [];
  let part: Part = { joint: 'and', comma: false, items: [] };
  const finish = (): void => {
    if (part.items.length === 0 && !part.bracket) return;
    parts.push(part);
    part = { joint: 'comma', comma: false, items: [] };
  };
  for (let at = 0; at < items.length; at++) {
    const item = items[at];
    const arithmetic =
      (item.tag === 'plus' || item.tag === 'minus' || item.tag === 'slash') && isSum(items, at);
    // The colon of "enemy health: low".
    if (
      (item.tag === 'arrow' && part.items.every(({ tag }) => LABELS.includes(tag) || tag === 'be')) ||
      (item.tag === 'comma' && part.items.length === 2 && part.items[1].tag === 'be' && parts.length === 0) ||
      // The comma of "the enemy, who is stunned".
      (item.tag === 'comma' &&
        part.items.length === 1 &&
        is(part.items[0], 'me foe') &&
        is(items[at + 1], 'be have comma'))
    )
      continue;
    // The second comma of "a bolt, or a heavy shot, is coming".
    if (
      item.tag === 'comma' &&
      part.joint === 'or' &&
      part.comma &&
      part.items.length === 1 &&
      is(items[at + 1], 'be incoming advance')
    )
      continue;
    const trailing =
      item.word === 'yet' &&
      item.tag === 'but' &&
      (at === items.length - 1 ||
        items[at - 1]?.tag === 'be' ||
        items[at - 1]?.tag === 'have' ||
        JOINTS[items[at + 1].tag]);
    const sequence = item.tag === 'thereafter' && ABILITY_TAGS.includes(items[at + 1]?.tag);
    const meanwhile =
      item.word === 'as' &&
      is(items[at + 1], 'me foe zone') &&
      items.length > at + 3 &&
      !has(part.items, 'more less same amount');
    const joint = arithmetic || sequence ? undefined : meanwhile ? 'but' : JOINTS[item.tag];
    // The "also" of "it is also close" joins nothing.
    if (trailing || (item.word === 'also' && is(items[at - 1], 'be have can me foe it'))) continue;
    if (item.tag === 'open') {
      const end = closingAt(items, at);
      if (end < 0) return undefined;
      if (part.items.some(({ tag }) => tag !== 'not')) finish();
      part.bracket = items.slice(at + 1, end);
      if (part.bracket.length === 0) part.bracket = undefined;
      finish();
      at = end;
    } else if (joint) {
      finish();
      if (joint === 'comma') part.comma = true;
      else if (part.joint === 'comma' || parts.length === 0 || joint === 'unless') part.joint = joint;
    } else part.items.push(item);
  }
  finish();
  return parts;
}

/** Whether a sign is part of a sum ("hp > theirs + 20", "mine - theirs > 20"), and not a joint. */
function isSum(items: readonly Item[], at: number): boolean {
  const isGauge = (item?: Item): boolean =>
    item !== undefined && (item.tag === 'fact' || GAUGES.includes(item.tag));
  const next = items[at + 1] as Item | undefined;
  if (
    items[at].tag === 'plus' &&
    isGauge(items[at - 1]) &&
    isGauge(is(next, 'me foe') ? items[at + 2] : next)
  )
    return true;
  if (items[at].tag === 'slash') return isGauge(items[at - 1]) && items[at + 2]?.tag === items[at - 1].tag;
  if (next?.amount?.op === null) return true;
  return items[at].tag === 'minus' && isGauge(items[at - 1]) && (isGauge(next) || isGauge(items[at + 2]));
}

function closingAt(items: readonly Item[], open: number): number {
  for (let at = open, depth = 0; at < items.length; at++) {
    depth += +(items[at].tag === 'open') - +(items[at].tag === 'close');
    if (depth === 0) return at;
  }
  return -1;
}
