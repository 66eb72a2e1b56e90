import { ALL_MOVES, Fact, firstOpt, hasSeveral, Opt, type OptionSet, POWERUPS } from '@jev-arena/engine';
import { WEAK } from './clause.ts';
import { all, type Condition, not } from './condition.ts';
import { justDid } from './frames/abilities.ts';
import { isNearest } from './frames/places.ts';
import type { Item } from './lexicon.ts';
import type { Directive } from './reading.ts';
import { type Guard, type Order, RuleSplitter, type Thread } from './rules.ts';
import { ATTACKS, bits, FOOTWORK, isSpeaker, MANNER, NOUNS, VERBS } from './verbs.ts';
import { type Mood, readWish, type Wish } from './wishes.ts';

const HABIT: Record<Mood, number> = {
  always: 1,
  like: 0.8,
  plain: 0.6,
  sometimes: 0.3,
  rarely: 0.7,
  never: 1,
};

/** How long after an action "then" still holds, in seconds. */
const FOLLOW_UP = 1.8;

export interface OrderThread extends Thread {
  /** The options of the last order, for a "then" to follow. */
  last: OptionSet;
}

/** Reads one sentence of a strategy, or of the note on the options `note`. */
export function readOrders(
  items: Item[],
  thread: OrderThread,
  note: OptionSet,
): { directives: Directive[]; skipped: Item[][] } {
  const { orders, skipped } = new RuleSplitter(markPreference(items), thread, note !== 0);
  const directives: Directive[] = [];
  let previous: Wish | undefined;
  let sequel: Condition | undefined;
  const wishes = orders.map((order, i) => {
    const wish = readWish(order.items, note, order.guards.length > 0);
    if (wish && previous) carryOver(wish, previous, orders, i);
    else if (
      wish &&
      i > 0 &&
      order.joint !== 'stop' &&
      order.items[0]?.form === 's' &&
      !isSpeaker(orders[i - 1].items[0])
    )
      return undefined;
    previous = wish;
    return wish;
  });
  for (const [i, order] of orders.entries()) {
    const wish = wishes[i];
    if (order.joint !== 'and' && order.joint !== 'or')
      sequel = order.joint === 'thereafter' ? following(thread.last) : undefined;
    // "Punch if they are close": the later order's own condition replaces the wait.
    const own = order.guards.filter((guard) => !guard.leads);
    const guards =
      order.joint === 'thereafter' && own.length > 0
        ? own
        : sequel
          ? [
              ...order.guards.filter((guard) => !orders[i - 1]?.guards.includes(guard)),
              { kind: 'if' as const, only: false, condition: sequel },
            ]
          : order.guards;
    const exempt = wishes.reduce((set, other) => (other?.only ? set | other.options : set), 0);
    const made = wish ? direct(wish, guards, exempt) : [];
    directives.push(...made);
    thread.last = made.some(({ type }) => type === 'do') ? (wish?.options ?? 0) : 0;
    const idle = order.items.every(({ tag }) => WEAK.has(tag) || MANNER.includes(tag));
    if (made.length === 0 && !idle) skipped.push(order.items);
    else if (wish) skipped.push(...wish.rest.map((item) => [item]));
  }
  return { directives, skipped };
}

/** In "I prefer bolts to punches", "to" is "instead of". */
function markPreference(items: Item[]): Item[] {
  const prefers = items.findIndex(({ word }) =>
    ['prefer', 'prefers', 'favor', 'favour', 'prioritize', 'prioritise'].includes(word),
  );
  const names = (item?: Item): boolean => item !== undefined && (item.tag in VERBS || item.tag in NOUNS);
  return items.map((item, i) =>
    prefers >= 0 &&
    i > prefers &&
    ['over', 'to', 'than'].includes(item.word) &&
    names(items[i - 1]) &&
    names(items[i + 1])
      ? { ...item, tag: 'instead' }
      : item,
  );
}

function following(first: OptionSet): Condition | undefined {
  const isAction = first !== 0 && (first & ALL_MOVES) === 0 && first !== bits(Opt.wait);
  return isAction && !hasSeveral(first) ? justDid(firstOpt(first), false, FOLLOW_UP) : undefined;
}

/** "Never shield or dash", "I love batteries and repairs", "shoot instead of punching". */
function carryOver(wish: Wish, previous: Wish, orders: Order[], at: number): void {
  const { joint, items } = orders[at];
  if (joint === 'instead')
    wish.mood = previous.mood === 'never' || previous.mood === 'rarely' ? 'plain' : 'rarely';
  else if (joint === 'especially') wish.mood = 'always';
  else if (joint === 'nor') wish.mood = 'never';
  if (wish.mood !== 'plain' || wish.only || items.some(isSpeaker) || joint === 'instead') return;
  const listed = joint === 'comma' ? orders.slice(at).find((order) => order.joint !== 'comma')?.joint : joint;
  const against = previous.mood === 'never' || previous.mood === 'rarely';
  const noun =
    items.length <= 2 &&
    (items.at(-1)?.form === 's' || items.at(-1)?.form === 'ing' || wish.kind !== undefined);
  if (listed === 'or' || listed === 'nor' || (listed === 'and' && (!against || noun))) {
    if (orders[at].guards.at(-1) !== orders[at - 1].guards.at(-1)) return;
    wish.mood = previous.mood;
    wish.only = previous.only && !previous.when && (items.length <= 2 || listed === 'or');
  }
  // "Dodge bolts and heavy shots": the second shot is the enemy's too.
  if (previous.when && (previous.options & ATTACKS) === 0 && ['bolt', 'heavy'].includes(items[0]?.tag)) {
    const again = readWish(
      [...orders[at - 1].items.filter(({ tag }) => tag !== 'bolt' && tag !== 'heavy'), ...items],
      0,
    );
    Object.assign(wish, again);
  }
}

/** `exempt` is all that the sentence allows with an "only". */
function direct(wish: Wish, guards: Guard[], exempt: OptionSet): Directive[] {
  const holds: Condition[] = wish.when ? [wish.when] : [];
  const limits: Condition[] = wish.when && wish.only ? [wish.when] : [];
  const exceptions: Condition[] = [];
  const stresses: Condition[] = [];
  for (const [i, { kind, only, condition }] of guards.entries()) {
    // An order whose condition was not understood must not become an order for all times.
    if (!condition) return [];
    if (kind === 'especially') stresses.push(condition);
    else holds.push(kind === 'if' ? condition : not(condition));
    if (kind === 'unless' || (kind === 'until' && wish.mood === 'never')) exceptions.push(condition);
    if (kind === 'if' && (only || (wish.only && !wish.when && i === guards.length - 1 && !guards[i].leads)))
      limits.push(condition);
  }
  const when = holds.length > 0 ? all(...holds) : null;
  const { options, mood, kind, range, reserve, aggression } = wish;
  const against = mood === 'never' || mood === 'rarely';
  const made: Directive[] = [];
  if (range) made.push({ type: 'range', near: range[0], far: range[1], when });
  if (reserve !== undefined) made.push({ type: 'reserve', energy: reserve, when });
  if (aggression !== undefined) made.push({ type: 'temperament', aggression, when });
  if (options === 0) return made;

  let scope = (condition: Condition | null): Condition | null => condition;
  if (kind && options === bits(Opt.grab_powerup)) {
    if (!when) {
      made.push({ type: 'powerup', kind, strength: against ? -HABIT[mood] : Math.min(1, HABIT[mood] + 0.2) });
      const others = wish.only ? POWERUPS.filter((other) => other !== kind) : [];
      return [...made, ...others.map((other): Directive => ({ type: 'powerup', kind: other, strength: -1 }))];
    }
    // The move walks to the nearest power-up, so an order about one kind holds while that kind is nearest.
    scope = (condition) => all(condition ?? all(), isNearest(Fact[`${kind}Distance`]));
  }

  if (against) {
    made.push(
      mood === 'never'
        ? { type: 'ban', options, when: scope(when) }
        : { type: 'avoid', options, when: scope(when), strength: HABIT.rarely },
    );
    if (exceptions.length > 0 && exceptions.length === holds.length)
      made.push({ type: 'do', options, when: scope(not(all(...holds))), strength: HABIT.plain });
    return made;
  }
  // "Shoot unless…" is a habit with a limit, not an order that overrides all others.
  const ordered = holds.length > exceptions.length && mood !== 'sometimes';
  const strength = !ordered ? HABIT[mood] : limits.length > 0 && limits.every(isThrift) ? HABIT.sometimes : 1;
  made.push({ type: 'do', options, when: holds.length > exceptions.length ? scope(when) : null, strength });
  for (const stress of stresses)
    made.push({ type: 'do', options, when: scope(all(...holds, stress)), strength: 1 });
  if (limits.length > 0) made.push({ type: 'ban', options, when: scope(not(all(...limits))) });
  for (const exception of exceptions) made.push({ type: 'ban', options, when: scope(exception) });
  if (wish.only && limits.length === 0) {
    const rivals =
      ((options & ATTACKS) === 0 ? ((options & ~FOOTWORK) === 0 ? FOOTWORK : 0) : ATTACKS) & ~exempt;
    if (rivals !== 0) made.push({ type: 'ban', options: rivals, when });
  }
  return made;
}

/** "Dash only when my energy is over 40" permits the dash; it does not call for one whenever it can be paid for. */
function isThrift(limit: Condition): boolean {
  return limit.type === 'test' && limit.fact === Fact.myEnergy && limit.op.startsWith('>');
}
