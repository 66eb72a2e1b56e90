/** Why an order is given. A reason is no order, though a purpose may name the need that the order meets. */
import { Fact, Opt, type OptionSet } from '@jev-arena/engine';
import { type Condition, not, test, yes } from '../condition.ts';
import { UNDER_FIRE } from '../frames/shots.ts';
import { past, upTo } from '../frames/vague.ts';
import { parseCondition } from '../grammar.ts';
import type { Item } from '../lexicon.ts';
import { has, is } from '../tags.ts';
import {
  ATTACKS,
  bits,
  isManner,
  isShot,
  isSpeaker,
  isVerb,
  optionsOf,
  startsOrder,
  STRAFE,
} from './verbs.ts';

const DEFENCES = bits(Opt.shield, Opt.dash, Opt.take_cover, Opt.retreat) | STRAFE;

/** Whether a purpose opens here: "to flush them out", but not "to cover" or the "to" of "starts to charge". */
export function opensPurpose(items: readonly Item[], at: number): boolean {
  const [before, next] = [items[at - 1], items[at + 1]] as (Item | undefined)[];
  if (items[at].word !== 'to' || !next || next.noun || next.form !== 'plain') return false;
  if (is(before, 'comma minus')) return !is(next, 'near far medium reach amount');
  if (is(before, 'start want like dislike soon ready enough can time room energy amount un hit'))
    return false;
  if (is(before, 'foe') && is(items[at - 2], 'until want for')) return false;
  return (
    isVerb(next) || is(next, 'unknown avoid keep save use be not careful quit un') || next.word === 'flush'
  );
}

/** Whether a remark is tacked on here with no "because": "never shield, it costs too much". */
export function opensRemark(items: readonly Item[], at: number): boolean {
  const first = items[at] as Item | undefined;
  if (!first || !is(items[at - 1], 'comma minus stop arrow open')) return false;
  if (first.tag === 'it') return true;
  return ['they', 'he', 'she', 'is', 'costs', 'makes', 'gives'].includes(first.word) && !isSpeaker(first);
}

/** "…, so I hide" is an order, but "…so they miss" and "…so I can rest" are reasons. */
export function markReasons(items: Item[]): Item[] {
  return items.map((item, at) => {
    if (item.tag !== 'therefore') return item;
    const next = items.slice(at + 1, at + 5);
    const speaks = isSpeaker(next[0]);
    const outcome = is(next[+speaks], 'can be have') || (speaks && has(next, 'be struck hit empty'));
    const orders = speaks || startsOrder(items, at + 1) || is(next[0], 'if unless');
    return orders && !outcome ? item : { ...item, tag: 'because' };
  });
}

/** An order's own words, and those of its purpose. */
export function splitPurpose(items: Item[], inNote: boolean): [order: Item[], purpose: Item[]] {
  const named = items.findIndex((item) => optionsOf(item) !== 0 || is(item, 'near far amount bold careful'));
  const at = items.findIndex(
    (_, i) =>
      opensPurpose(items, i) &&
      ((named >= 0 && i > named) || (inNote && !is(items[i - 1], 'not never') && !is(items[i - 1], 'be'))),
  );
  return at < 0 ? [items, []] : [items.slice(0, at), items.slice(at + 1)];
}

/** The threat that these words ask the options to answer: "dodge bolts", "interrupt charges". */
export function threatIn(words: Item[], options: OptionSet): Condition | undefined {
  if (options & DEFENCES) {
    const threat = words.filter((item) => isShot(item) || is(item, 'soon many amount incoming'));
    if (has(words, 'bolt shot heavy incoming shoot attack struck'))
      return parseCondition(threat) ?? UNDER_FIRE;
    if (has(words, 'charge') && !has(words, 'me')) return yes(Fact.enemyCharging);
    if (has(words, 'melee')) return yes(Fact.inMeleeRange);
  }
  const [target, ...others] = words.filter((item) => optionsOf(item) !== 0 || is(item, 'unknown amount'));
  if (options === 0 || options & ~ATTACKS || others.length > 0) return undefined;
  return is(target, 'heavy charge')
    ? yes(Fact.enemyCharging)
    : is(target, 'shield')
      ? yes(Fact.enemyShieldUp)
      : undefined;
}

/** When a purpose calls for its order: "to recharge" when energy is low, "to block bolts" when they are coming. */
export function needOf([verb, ...object]: Item[], options: OptionSet): Condition | undefined {
  if (verb.tag === 'recharge' || (options & bits(Opt.recharge, Opt.wait) && has(object, 'energy')))
    return test(Fact.myEnergy, '<', 45, 5);
  if (verb.word === 'finish')
    return has(object, 'amount') ? parseCondition(object.slice(1)) : upTo(Fact.enemyHealth, 'health', 1);
  if (['interrupt', 'cancel'].includes(verb.word) && !has(object, 'shield recharge'))
    return yes(Fact.enemyCharging);
  if (verb.tag === 'repair') return upTo(Fact.myHealth, 'health', 2);
  const escapes = is(verb, 'avoid retreat dash');
  if (escapes && has(object, 'corner')) return yes(Fact.myCornered);
  if (escapes && has(object, 'zone storm')) return yes(Fact.outsideZone);
  // "To get into range" is wanted until it is so.
  const goal = is(verb, 'be keep un')
    ? parseCondition([verb, ...object].filter(({ tag }) => tag !== 'keep' && tag !== 'rear'))
    : undefined;
  if (goal && !has(object, 'struck hit') && !object.some(({ form }) => form === 'ed')) return not(goal);
  if (verb.word === 'wait' && is(object[0], 'outside')) return parseCondition(object.slice(1));
  const threat = isManner(verb) && !escapes ? undefined : threatIn(object, options);
  if (threat) return threat;
  if (verb.tag === 'advance' && verb.word === 'close') return past(Fact.distance, 'range', 1);
  if (options === bits(Opt.dash) && verb.tag === 'retreat') return upTo(Fact.distance, 'range', 1);
  return options & DEFENCES && is(verb, 'dash shield') ? UNDER_FIRE : undefined;
}
