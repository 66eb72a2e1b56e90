import { ALL_MOVES, Opt, type OptionSet } from '@jev-arena/engine';
import { WEAK } from '../clause.ts';
import type { Item } from '../lexicon.ts';
import { has, is, type Tag } from '../tags.ts';

export const bits = (...opts: Opt[]): OptionSet => opts.reduce((set, opt) => set | (1 << opt), 0);

export const STRAFE = bits(Opt.strafe_left, Opt.strafe_right);
export const FOOTWORK = STRAFE | bits(Opt.advance, Opt.retreat);
/** Every move but recharging, which goes nowhere. */
export const TRAVEL: OptionSet = ALL_MOVES & ~bits(Opt.recharge);
export const ATTACKS = bits(Opt.shoot, Opt.charge, Opt.melee);

const VERBS: Partial<Record<Tag, OptionSet>> = {
  advance: bits(Opt.advance),
  closer: bits(Opt.advance),
  retreat: bits(Opt.retreat),
  strafe: STRAFE,
  moving: STRAFE,
  hidden: bits(Opt.take_cover),
  recharge: bits(Opt.recharge),
  still: bits(Opt.recharge),
  shoot: bits(Opt.shoot),
  charge: bits(Opt.charge),
  shield: bits(Opt.shield),
  dash: bits(Opt.dash),
  melee: bits(Opt.melee),
  wait: bits(Opt.wait),
  attack: ATTACKS,
  hit: ATTACKS,
  grab: bits(Opt.grab_powerup),
};

/** Things that name an option too: "bolts only", "to the centre". */
const NOUNS: Partial<Record<Tag, OptionSet>> = {
  bolt: bits(Opt.shoot),
  shot: bits(Opt.shoot),
  heavy: bits(Opt.charge),
  cover: bits(Opt.take_cover),
  centre: bits(Opt.go_center),
  powerup: bits(Opt.grab_powerup),
  repair: bits(Opt.grab_powerup),
  battery: bits(Opt.grab_powerup),
  overdrive: bits(Opt.grab_powerup),
};

/** The options that a word names, or 0. */
export const optionsOf = (item?: Item): OptionSet => (item && (VERBS[item.tag] ?? NOUNS[item.tag])) ?? 0;
export const isVerb = (item?: Item): boolean => item !== undefined && item.tag in VERBS;
export const isNoun = (item?: Item): boolean => item !== undefined && item.tag in NOUNS;
export const isShot = (item?: Item): boolean => is(item, 'bolt shot heavy');
export const isPlace = (item?: Item): boolean => isNoun(item) && !isShot(item);

/** Says how, or how often, ahead of what to do. */
export const isManner = (item?: Item): boolean =>
  is(item, 'always usually sometimes rarely avoid never not quit ignore only like dislike want use just') ||
  is(item, 'keep save start first alternate very fast slow soon up again');

/** Whether an order would mean something else without this word. */
export const matters = (item: Item): boolean =>
  !WEAK.has(item.tag) &&
  !isManner(item) &&
  !is(item, 'fight away rear about almost high many side slightly can act nearest bold careful calm');

/** A word about the state of the fight, which belongs in a condition. */
export const isState = (item: Item): boolean =>
  is(
    item,
    'health energy hurt low empty stunned vulnerable incoming zone storm corner stuck danger ready fact',
  ) ||
  (item.tag === 'amount' && item.word !== 'second' && item.word !== 'third');

export const isSpeaker = (item?: Item): boolean => ['i', 'you', 'we', 'self'].includes(item?.word ?? '');

/** "Behind cover" says where I am, though "get behind cover" is an order. */
export const isPlacing = (item?: Item): boolean =>
  ['in', 'behind', 'under', 'hidden'].includes(item?.word ?? '');

const isStance = (item?: Item): boolean => is(item, 'bold careful calm fight');

/** Whether an order opens here, as in "I never retreat" or "go to the centre", and not more of a condition. */
export function startsOrder(items: readonly Item[], from: number): boolean {
  const speaker = isSpeaker(items[from]);
  const first = from + +speaker;
  let at = first;
  while (at < from + 8 && (isManner(items[at]) || (at > first && is(items[at], 'to')))) at++;
  const [item, next] = items.slice(at, at + 2) as (Item | undefined)[];
  // "When I am hurt the dash is off limits."
  if (at === from && optionsOf(item) !== 0 && is(next, 'be') && is(items[at + 2], 'never dislike like'))
    return true;
  // "If they shield, don't", "when they charge I do".
  if (!item)
    return speaker
      ? at === first + 1 && items[first].word === 'do'
      : is(items[from - 1], 'comma arrow therefore thereafter') &&
          at > first + +(items[first]?.word === 'not') &&
          has(items.slice(first), 'not never always');
  if (items[from].noun || items[from].tag === 'soon' || (isPlacing(item) && !is(items[at - 1], 'keep')))
    return false;

  // "I don't have a dash" and "I do not see them" describe.
  if (speaker && is(items[at - 1], 'not') && is(item, 'have see can be ahead behind enough low hit'))
    return false;
  const imperative = items[first].form !== 's' && items[first].form !== 'ed';
  if (
    imperative &&
    items.slice(first, at).some((word) => !is(word, 'not just very start soon up fast slow again'))
  )
    return true;
  if (item.tag === 'early') return is(next, 'use');
  if (is(item, 'be to')) return isStance(next) || (item.word !== 'am' && item.word !== 'is' && isNoun(next));
  if (is(next, 'see')) return item.word === 'break';
  if (item.tag === 'fight' && next?.start === item.start && !is(items[at + 2], 'use')) return false;
  if (isStance(item)) return item.tag !== 'fight' || speaker || !is(next, 'be');
  const plain = item.form === 'plain' || (item.form === 's' && items[from].word === 'self');
  // "I still have a dash" and "I get there first" are no orders.
  return (
    isVerb(item) &&
    plain &&
    item.word !== 'still' &&
    (item.tag !== 'closer' || item.word === 'closer') &&
    !is(next, 'be ready') &&
    !is(items[at + 2], 'ready')
  );
}
