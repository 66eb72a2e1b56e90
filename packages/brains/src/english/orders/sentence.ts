import { ALL_MOVES, Fact, firstOpt, hasSeveral, Opt, type OptionSet } from '@jev-arena/engine';
import { WEAK } from '../clause.ts';
import { all, type Condition, keyOf, not, test } from '../condition.ts';
import { justDid } from '../frames/abilities.ts';
import type { Item } from '../lexicon.ts';
import type { Directive } from '../reading.ts';
import { has, is } from '../tags.ts';
import { directivesOf } from './directives.ts';
import { type Guard, type Order, type Thread, unready } from './guards.ts';
import { readWish } from './phrase.ts';
import { markReasons } from './reasons.ts';
import { carryUnits, rewrite } from './rewrite.ts';
import { Splitter } from './splitter.ts';
import {
  ATTACKS,
  bits,
  isManner,
  isNoun,
  isPlace,
  isShot,
  isSpeaker,
  isVerb,
  optionsOf,
  TRAVEL,
} from './verbs.ts';
import { isAgainst, type Wish } from './wish.ts';

/** How long after an action "then" still holds, in seconds. */
const FOLLOW_UP = 1.8;

const isIdle = ({ items }: Order): boolean => items.every((item) => WEAK.has(item.tag) || isManner(item));

/** What is not done ("instead of getting caught") needs no reading unless it is an option. */
const asksNothing = (order: Order): boolean =>
  isIdle(order) || (order.joint === 'instead' && !order.items.some((item) => optionsOf(item) !== 0));

/** "I stand still", with nothing to say when or what for. */
const standsStill = ({ items, joint }: Order): boolean =>
  joint !== 'instead' &&
  items.some(({ tag, word }) => tag === 'still' && /^(?:stand|stay|sit|remain)s?$/.test(word)) &&
  items.every((item) => is(item, 'me still always just only'));

/** Reads one sentence of a strategy or a note. */
export function readOrders(items: Item[], thread: Thread): { directives: Directive[]; skipped: Item[][] } {
  const { orders, skipped } = new Splitter(
    markReasons(rewrite(carryUnits(thread.note & ATTACKS ? holdFire(items) : items))),
    thread,
  );
  const wishes = wishesOf(orders, thread);
  if (thread.note !== 0) keepToTopic(wishes, orders, thread.note);
  const exempt = wishes.reduce((set, wish) => (wish && !isAgainst(wish) ? set | wish.options : set), 0);
  const mayRoot =
    thread.note === 0 && !(exempt & TRAVEL) && orders.every(({ joint }) => joint !== 'thereafter');
  const directives: Directive[] = [];
  let sequel: Guard | undefined;
  let unread = false;
  for (const [i, order] of orders.entries()) {
    const wish = wishes[i];
    if (order.joint !== 'and' && order.joint !== 'or')
      sequel =
        order.joint === 'thereafter' && order.guards.every(({ leads }) => leads)
          ? following(thread.last, wishes[i - 1]?.times)
          : undefined;
    const guards = [...standsInFor(order, i === 0, thread), ...guardsOf(order, orders[i - 1], sequel)];
    // In "bait the dash, then charge", the part that was not read says when.
    const adrift = order.joint === 'thereafter' && unread && guards.length === 0 && !wish?.when;
    const made = wish && !adrift ? directivesOf(wish, guards, exempt) : [];
    if (made.length > 0 && guards.length === 0 && mayRoot && standsStill(order))
      made.push({ type: 'ban', options: TRAVEL, when: null });
    unread = !wish && !isIdle(order);
    directives.push(...made);
    if (wish)
      thread.guards =
        wish.when && isAgainst(wish) ? [...guards, { kind: 'if', condition: wish.when }] : guards;
    thread.last = wish && made.some(({ type }) => type === 'do') ? wish.options : 0;
    if (made.length === 0 && !asksNothing(order) && orders[i + 1]?.joint !== 'therefore')
      skipped.push(order.items);
    else if (wish) skipped.push(...wish.rest.map((item) => [item]));
  }
  return { directives, skipped: skipped.map((run) => run.toSorted((a, b) => a.start - b.start)) };
}

/** In a note on an attack, "wait for them to stop" holds that attack back. */
function holdFire(items: Item[]): Item[] {
  const waits = ['wait', 'hold'].includes(items[0]?.word) && is(items[1], 'until');
  return waits ? items.with(0, { ...items[0], tag: 'never' }) : items;
}

/** A note that never names its option means it by another verb: "fall back here", or "escape with it" on the dash. */
function keepToTopic([first, ...others]: (Wish | undefined)[], orders: Order[], note: OptionSet): void {
  if (!first?.options || isAgainst(first) || [first, ...others].some((wish) => wish && wish.options & note))
    return;
  const { items, guards } = orders[0];
  if (
    items.some(({ word }) => word === 'instead') ||
    guards[0]?.kind === 'otherwise' ||
    items.some(isSpeaker)
  )
    return;
  first.options = note;
}

/** "Punch instead" and "if the dash is not ready, shield" are for the same occasion as the order before. */
function standsInFor(order: Order, opens: boolean, thread: Thread): Guard[] {
  const { items, guards, joint } = order;
  const spent = keyOf(unready(thread.last));
  const says = (condition?: Condition): boolean => condition !== undefined && keyOf(condition) === spent;
  // "When they hide it is useless, so don't."
  const echoes = !opens && joint !== 'stop' && isIdle(order) && has(items, 'not never dislike');
  const goesOn = opens && joint === 'thereafter' && !following(thread.last);
  const replaces = guards.length === 0 && (echoes || goesOn || items.some(({ word }) => word === 'instead'));
  if (!replaces && !guards.some(({ condition }) => says(condition))) return [];
  return thread.guards
    .filter((guard) => !guards.includes(guard) && !says(guard.condition && not(guard.condition)))
    .slice(-3)
    .map((guard) => ({ ...guard, only: false }));
}

/** "Shield, then shoot": the second order waits for the first, if that is one action. */
function following(first: OptionSet, times = 1): Guard | undefined {
  const isAction = first !== 0 && (first & (ALL_MOVES | bits(Opt.wait))) === 0 && !hasSeveral(first);
  if (!isAction) return undefined;
  const earlier = [Fact.mySecondLastAction, Fact.myThirdLastAction]
    .slice(0, times - 1)
    .map((fact) => test(fact, '=', firstOpt(first)));
  return { kind: 'if', condition: all(justDid(firstOpt(first), false, FOLLOW_UP), ...earlier) };
}

/** What comes after "then" happens later, when the first order's condition may have passed. */
function guardsOf(order: Order, previous: Order | undefined, sequel: Guard | undefined): Guard[] {
  const own = order.guards.filter(({ leads }) => !leads);
  if (order.joint === 'thereafter' && own.length > 0) return own;
  return sequel
    ? [...order.guards.filter((guard) => !previous?.guards.includes(guard)), sequel]
    : order.guards;
}

function wishesOf(orders: Order[], thread: Thread): (Wish | undefined)[] {
  const { note } = thread;
  const wishes: (Wish | undefined)[] = [];
  let label: Item[] = [];
  for (const [i, order] of orders.entries()) {
    const before = orders[i - 1] as Order | undefined;
    const previous = wishes.at(-1);
    // "Banned: melee, recharge", "never, ever, retreat".
    const heads =
      before &&
      isIdle(before) &&
      before.guards.length === order.guards.length &&
      note === 0 &&
      !isSpeaker(order.items[0]);
    if (heads && (order.joint === 'arrow' || order.joint === 'comma'))
      label = [...label, ...before.items.filter(isManner)].slice(-3);
    else if (order.joint !== 'comma' || (before?.joint === 'comma' && !has(label, 'never not avoid')))
      label = order.joint === 'and' || order.joint === 'or' ? label : [];

    const filled = before && previous ? fillGap(order, before, previous) : order.items;
    const named = order.guards.findLast(({ thing }) => thing)?.thing ?? thread.named;
    const items = note === 0 && named ? fillPronoun(filled, named) : filled;
    // In "melee breaks shields and cancels charges", the second verb explains too.
    const explains =
      before &&
      (previous
        ? previous.when && isShot(items[0]) && is(items[1], 'be')
        : order.joint !== 'stop' && items[0]?.form === 's' && !is(before.items[0], 'me'));
    const wish = explains ? undefined : readWish([...label, ...items], note, order.guards.length > 0);
    thread.named = items.findLast(isNoun) ?? items.find(isVerb) ?? thread.named;
    // "Instead of retreating, I shield".
    if (wish && !before && order.joint === 'instead') wish.mood = 'rarely';
    if (wish && order.joint === 'nor') wish.mood = 'never';
    if (wish && previous) carryOver(wish, previous, orders, i);
    wishes.push(wish);
  }
  return wishes;
}

/** "The shield is dear, so I use it only when…", "overdrive wins games, so grab it". */
function fillPronoun(items: Item[], named: Item): Item[] {
  // "Save it for…" is one phrase.
  const saved = items.findIndex(({ tag, word }) => tag === 'only' && /^(?:save|reserve|keep)/.test(word));
  if (saved >= 0 && !items.slice(0, saved).some((item) => optionsOf(item) !== 0))
    return items.toSpliced(saved, 0, { ...named, start: items[saved].start, end: items[saved].start });
  if (is(items[0], 'same')) return items.with(0, { ...named, start: items[0].start, end: items[0].end });
  const found = items.findIndex(
    (item) =>
      !isManner(item) &&
      !isSpeaker(item) &&
      !(is(item, 'grab advance moving to for be') && isPlace(named)) &&
      !(is(item, 'dash shield') && isShot(named)),
  );
  const at = found < 0 ? items.length : found;
  const pronoun =
    items[at]?.word === 'it' ||
    (items[at]?.word === 'them' &&
      (named.form === 's' || (isNoun(named) && is(items[at - 1], 'use save grab'))));
  const verb = items[at - 1] as Item | undefined;
  if (
    !verb ||
    isVerb(items[at + 1]) ||
    !(pronoun
      ? is(
          verb,
          'use save never ignore avoid grab like dislike again want start dash shield advance to for be',
        )
      : found < 0 && verb.tag === 'use' && ['use', 'keep'].includes(verb.word))
  )
    return items;
  return items.toSpliced(at, +pronoun, { ...named, start: verb.end, end: verb.end });
}

/** Puts back a verb that is left out: "shield against heavy shots, never against bolts", "dodge bolts and heavy shots". */
function fillGap(order: Order, before: Order, previous: Wish): Item[] {
  const { items, guards, joint } = order;
  const verb = before.items.find((item) => optionsOf(item) & previous.options);
  const at = items.findIndex((item) => !isManner(item) && !isSpeaker(item));
  if (!verb || joint === 'stop') return items;
  if (at < 0) return guards.at(-1) === before.guards.at(-1) ? items : [...items, verb];
  const placed =
    at > 0 &&
    (is(items[at], 'in from for') ||
      (!items.some(isSpeaker) && !has(items, 'keep') && is(items[at], 'near far reach amount')) ||
      ['against', 'at'].includes(items[at].word) ||
      is(items[at + 1], 'left right'));
  const threat =
    previous.when &&
    (previous.options & ATTACKS) === 0 &&
    isShot(items[at]) &&
    items.length === at + 1 &&
    (at > 0 || joint === 'and' || joint === 'or');
  return placed || threat ? items.toSpliced(at, 0, verb) : items;
}

/** "Never shield or dash", "I love batteries and repairs", "shoot instead of punching". */
function carryOver(wish: Wish, previous: Wish, orders: Order[], at: number): void {
  const { joint, items, guards } = orders[at];
  const before = orders[at - 1];
  // "At medium range, not too near" is one range.
  if (previous.range && wish.range && is(items[0], 'not')) wish.range = previous.range;
  if (joint === 'instead') wish.mood = isAgainst(previous) ? 'plain' : 'rarely';
  if (joint === 'especially') wish.mood = 'always';
  // "Block or dodge heavy shots".
  if (joint === 'or' && isVerb(before.items.at(-1)) && isVerb(items[0]) && items.slice(1).some(isShot))
    previous.when ??= wish.when;

  if (wish.mood !== 'plain' || wish.only || items.some(isSpeaker) || guards.at(-1) !== before.guards.at(-1))
    return;

  const listed = orders.slice(at, at + 8).find((order) => order.joint !== 'comma')?.joint;
  // "Never retreat and shoot" bans one thing; "never use shields and dashes" bans two.
  const last = items.at(-1);
  const noun =
    items.length <= 2 &&
    (last?.form === 's' ||
      last?.form === 'ing' ||
      wish.kind !== undefined ||
      before.items.some(({ word }) => word === 'use'));
  if (
    listed === 'or' ||
    listed === 'nor' ||
    (listed === 'and' && (!isAgainst(previous) || (noun && !has(before.items, 'quit'))))
  ) {
    wish.mood = previous.mood;
    wish.only = previous.only && !previous.when && (items.length <= 2 || listed === 'or');
  }
}
