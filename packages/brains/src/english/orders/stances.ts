/** Orders that name no option. */
import { Fact, Opt, RULES } from '@jev-arena/engine';
import { Clause } from '../clause.ts';
import { any, yes } from '../condition.ts';
import { takeAbility } from '../frames/abilities.ts';
import { edgeOf, upTo } from '../frames/vague.ts';
import type { Item } from '../lexicon.ts';
import { has, is } from '../tags.ts';
import { withObject } from './objects.ts';
import { isRangeWord, rangeOf } from './range.ts';
import { bits, isVerb, matters, optionsOf, STRAFE } from './verbs.ts';
import { isAgainst, type Wish } from './wish.ts';

const unknownIn = (items: Item[]): Item[] => items.filter(({ tag }) => tag === 'unknown');

/** "Keep 30 energy for a dash", "never let my energy drop below 20". */
export function readReserve(items: Item[], wish: Wish): Wish | undefined {
  if (items.find((item) => isVerb(item) || item.tag === 'energy')?.tag !== 'energy') return undefined;
  const floor = wish.mood === 'never' && has(items, 'amount empty low spent');
  const thrifty = has(items, 'save keep left avoid rarely') || (has(items, 'have') && has(items, 'always'));
  if (!floor && !thrifty) return undefined;
  const c = new Clause(items);
  const ability = takeAbility(c);
  const vague = ability ? RULES[ability].energy : edgeOf('energy', has(items, 'high full') ? 2 : 1);
  const energy = c.amount(null, '%', 'points')?.value ?? vague;
  return {
    ...wish,
    mood: 'plain',
    only: false,
    reserve: Math.min(Math.max(energy, 0), RULES.body.energy),
    rest: unknownIn(items),
  };
}

/** "Stay inside the zone", "avoid corners", "break line of sight". */
export function readKeepOut(items: Item[], wish: Wish): Wish | undefined {
  const first = items.find((item) => matters(item) && !is(item, 'moving'));
  if (is(first, 'see') && has(items, 'un')) return { ...wish, options: bits(Opt.take_cover) };
  if (!is(first, 'zone storm outside inside wall corner edge stuck far near')) return undefined;
  const order: Wish = { ...wish, mood: 'always', only: false, options: bits(Opt.go_center) };
  if (has(items, 'zone storm'))
    return { ...order, when: any(yes(Fact.outsideZone), upTo(Fact.myZoneMargin, 'edge', 0)) };
  if (!has(items, 'wall corner edge') || !(isAgainst(wish) || has(items, 'far away'))) return undefined;
  const when = has(items, 'wall edge') ? upTo(Fact.myWallDistance, 'edge', 0) : yes(Fact.myCornered);
  return { ...order, options: order.options | STRAFE, when };
}

/** "I fight at medium range", "never let them get close", "I am reckless". */
export function readStance(items: Item[], wish: Wish): Wish | undefined {
  const unknown = unknownIn(items);
  const elsewhere =
    has(items, 'wall edge corner zone health energy') || items.some((item) => optionsOf(item) !== 0);
  const range = elsewhere || unknown.length > 2 ? undefined : rangeOf(items, isAgainst(wish));
  const spirit = items.find((item) => is(item, 'bold careful calm'));
  if (!range && !spirit) return undefined;
  const size = is(spirit, 'calm') ? 0 : has(items, 'slightly') ? 0.4 : has(items, 'very always') ? 1 : 0.7;
  const aggression = spirit && (is(spirit, 'bold') === isAgainst(wish) ? 0 - size : size);
  const spent = (item: Item): boolean =>
    range !== undefined &&
    (isRangeWord(item) || is(item, 'empty outside full atLeast atMost gap right within inside'));
  const others = items.filter((item) => item.tag !== 'unknown' && !spent(item));
  const found = withObject(others, { ...wish, mood: 'plain', only: false, range, aggression });
  return found && { ...found, rest: [...found.rest, ...unknown] };
}
