/** Puts the turns of phrase in turns.ts into plain words, so that the grammar needs to know only one way to say each thing. */
import type { Item } from '../lexicon.ts';
import { is, type Tag } from '../tags.ts';
import { isJoint, isPause, LONGEST, opensClause } from './spans.ts';
import { TURNS } from './turns.ts';
import { isManner, isPlace, isSpeaker, isVerb, optionsOf } from './verbs.ts';

const CLASSES: Record<string, (item: Item) => boolean> = {
  OPTION: (item) => optionsOf(item) !== 0,
  VERB: isVerb,
  PLACE: isPlace,
  I: isSpeaker,
  HOW: isManner,
  DO: (item) => isVerb(item) && item.form === 'plain' && !is(item, 'still hidden closer hit'),
  DOES: (item) => isVerb(item) && item.form === 's',
  THE: (item) => item.noun && optionsOf(item) !== 0,
  DONE: (item) => isVerb(item) && item.form === 'ed',
};

interface Slot {
  text: string;
  fits: (item: Item) => boolean;
  least: number;
  most: number;
}

interface Turn {
  slots: Slot[];
  plain: string[];
  example: string;
}

function slotOf(text: string): Slot {
  if (text === '…') return { text, fits: (item) => !isJoint(item), least: 0, most: LONGEST / 3 };
  const names = text.replace(/[?*]$/, '').split('|');
  const tags = new Set(names);
  const words = new Set(names.filter((name) => name.startsWith("'")).map((name) => name.slice(1)));
  const classes = names.flatMap((name) => CLASSES[name] ?? []);
  return {
    text,
    fits: (item) => tags.has(item.tag) || words.has(item.word) || classes.some((has) => has(item)),
    least: /[?*^$.]$/.test(text) ? 0 : 1,
    most: text.endsWith('*') ? 4 : 1,
  };
}

let turns: Turn[] | undefined;

export function allTurns(): Turn[] {
  return (turns ??= Object.values(TURNS)
    .flatMap((lines) => lines.trim().split(/\n\s+/))
    .map((line) => {
      const [turn, plain, example] = line.split(/ [→#] /);
      return { slots: turn.split(' ').map(slotOf), plain: plain.split(' '), example };
    }));
}

/** Whether a clause starts here that is not more of a condition. */
function opensOrder(items: Item[], at: number): boolean {
  if (at === 0) return true;
  if (!isJoint(items[at - 1])) return false;
  for (
    let i = at - 1;
    i >= Math.max(0, at - LONGEST) && !isPause(items[i]) && !is(items[i], 'stop otherwise');
    i--
  )
    if (opensClause(items, i)) return false;
  return true;
}

/** The items that each slot takes, if the slots from `slot` on fit at `at`. */
function match(slots: Slot[], slot: number, items: Item[], at: number): Item[][] | undefined {
  if (slot === slots.length) return [];
  const { text, fits, least, most } = slots[slot];
  if (text === '^') return opensOrder(items, at) ? match(slots, slot + 1, items, at) : undefined;
  if (text === '.') return at === items.length || items[at].tag === 'stop' ? [] : undefined;
  if (text === '$')
    return at === items.length || isJoint(items[at]) || opensClause(items, at) ? [] : undefined;
  let count = 0;
  while (count < most && at + count < items.length && fits(items[at + count])) count++;
  for (; count >= least; count--) {
    const rest = match(slots, slot + 1, items, at + count);
    if (!rest) continue;
    const taken = items.slice(at, at + count);
    // A passive that is turned round becomes an order.
    return [text === 'DONE' ? taken.map((item): Item => ({ ...item, form: 'plain' })) : taken, ...rest];
  }
  return undefined;
}

export function applyTurn(items: Item[], { slots, plain }: Turn): Item[] {
  if (!slots.every(({ least, fits }) => least === 0 || items.some(fits))) return items;
  const out: Item[] = [];
  for (let at = 0; at < items.length;) {
    const taken = match(slots, 0, items, at);
    if (!taken) {
      out.push(items[at++]);
      continue;
    }
    const whole = taken.flat();
    // New words take the place in the text of the first word that is dropped.
    const source = whole.find((item) => !plain.some((part) => taken[+part - 1]?.includes(item))) ?? whole[0];
    const coin = (tag: string): Item => ({
      ...source,
      tag: tag as Tag,
      word: tag,
      form: 'plain',
      noun: false,
    });
    out.push(...plain.flatMap((part) => taken[+part - 1] ?? coin(part)));
    at += whole.length;
  }
  return out;
}

export const rewrite = (items: Item[]): Item[] => allTurns().reduce(applyTurn, items);

/** In "shoot beyond 9 metres, punch inside 3", the 3 is metres too. */
export function carryUnits(items: Item[]): Item[] {
  let metres = false;
  return items.map((item, at) => {
    const { amount } = item;
    if (is(item, 'health energy hurt time')) metres = false;
    if (!amount) return item;
    const last = at === items.length - 1 || isJoint(items[at + 1]);
    if (metres && amount.unit === null && amount.op !== null && last)
      return { ...item, amount: { ...amount, unit: 'm' } };
    metres = amount.unit === 'm';
    return item;
  });
}
