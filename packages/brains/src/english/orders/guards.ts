import { ALL_ACTIONS, Fact, Opt, type OptionSet } from '@jev-arena/engine';

import { bound, WEAK } from '../clause.ts';
import { all, type Condition, not, yes } from '../condition.ts';
import { parseCondition } from '../grammar.ts';
import type { Item } from '../lexicon.ts';
import type { Context } from '../context.ts';
import { has, is, type Tag } from '../tags.ts';
import { isPause, LONGEST } from './spans.ts';
import { ATTACKS, bits, isPlace, isSpeaker, isVerb, optionsOf } from './verbs.ts';

/** A clause that limits an order. Its condition is missing if it could not be read. */
export interface Guard {
  kind: 'if' | 'unless' | 'until' | 'especially' | 'otherwise';
  condition: Condition | undefined;
  only?: boolean;
  /** "When they are far I only shoot" limits the weapons; "I only shoot when they are far" limits the shooting. */
  leads?: boolean;
  /** The place or power-up that it names, for an "it" in the order to mean. */
  thing?: Item;
}

/** The words of one order, with the word that joins it to the one before and the clauses that limit it. */
export interface Order {
  items: Item[];
  joint: Tag;
  guards: Guard[];
}

interface Stated {
  condition: Condition;
  /** It was worded with a "not". */
  denied: boolean;
}

/** What one sentence leaves for the next. */
export interface Thread {
  /** The option that a note is on, as a set; 0 in a strategy. */
  note: number;
  /** What "it" means at the start of each clause of a note. */
  topic: Context;
  /** What the last condition was about. */
  context: Context;
  /** The conditions that an "otherwise" denies. */
  chain: (Condition | undefined)[];
  /** The answer to "Low on health?" is in the next sentence. */
  question?: Guard;
  /** The options of the last order, for a "then" to follow. */
  last: number;
  /** The guards of the last order, for an "instead" to take over. */
  guards: Guard[];
  /** The option last named, for an "it" to mean. */
  named?: Item;
  /** The last condition as it was worded, for an "in that case". */
  stated?: Stated;
}

export function startThread(note: number, topic: Context): Thread {
  return { note, topic, context: {}, chain: [], last: 0, guards: [] };
}

const READY = [
  [Opt.shoot, Fact.myShootReady],
  [Opt.charge, Fact.myChargeReady],
  [Opt.shield, Fact.myShieldReady],
  [Opt.dash, Fact.myDashReady],
  [Opt.melee, Fact.myMeleeReady],
] as const;

/** None of the abilities among these options is ready. */
export function unready(options: number): Condition {
  return all(...READY.filter(([opt]) => options & bits(opt)).map(([, fact]) => not(yes(fact))));
}

/** Spells out the "it" of "watch their energy and rush when it is low" or "their shield stops bolts, so wait while it is up". */
export function withAntecedent(words: Item[], before: Item[]): Item[] {
  if (words[0]?.word !== 'it' || has(words, 'health energy shield')) return words;
  const measured =
    words.some(({ amount }) => amount && amount.unit !== 'm' && amount.unit !== 's') ||
    has(words, 'low high full empty');
  const at = before.findLastIndex((item, i) =>
    measured ? is(item, 'health energy') : has(words, 'up') && is(item, 'shield') && is(before[i - 1], 'foe'),
  );
  return at < 0 ? words : [...before.slice(at - +is(before[at - 1], 'me foe'), at + 1), ...words.slice(1)];
}

/** In "if the shield is up, punch", the shield that the attack waits on is the enemy's. */
export function withOwner(words: Item[], options: OptionSet): Item[] {
  const at = words.findIndex(({ tag }) => tag === 'shield');
  if (
    !(options & ATTACKS) ||
    at < 0 ||
    words.length > 6 ||
    has(words, 'me foe it both ready can and or after')
  )
    return words;
  return [{ ...words[at], tag: 'foe', word: 'enemy' }, ...words];
}

/** Reads a guard's words, in the light of the order just before them. */
export function readGuard(
  words: readonly Item[],
  order: Order | undefined,
  thread: Thread,
): Condition | undefined {
  if (words.length > LONGEST) return undefined;
  const echo = thread.stated && echoOf(words, thread.stated, thread);
  if (echo) return echo;
  const said = order?.items ?? [];
  const thing = said.findLast(isPlace) ?? thread.topic.thing;
  const action = said.findLast((item) => (optionsOf(item) & ALL_ACTIONS) !== 0 && !is(item, 'attack hit'));
  const refill = has(words, 'foe')
    ? undefined
    : (said.find(({ tag }) => tag === 'recharge') ??
      (thread.note === bits(Opt.recharge) && !has(words, 'health hurt') ? words[0] : undefined));
  const context: Context = { thing, ability: thread.topic.ability ?? action ?? thread.context.ability };
  // "Recharge until full"; "when my health is high…, and when it is low…".
  if (refill) context.gauge = { ...refill, tag: 'energy', amount: undefined };
  else if (is(words[0], 'it') && thread.context.gauge)
    Object.assign(context, { gauge: thread.context.gauge, subject: thread.context.subject });

  const items = words.flatMap((item, i): Item[] => {
    // To try to do a thing shows as doing it.
    if (is(item, 'thereafter therefore') || (item.tag === 'want' && isVerb(words[i + 1]))) return [];
    if (i === 0 && item.word === 'against' && !has(words, 'wall')) return [];
    // "When I am hurt and when they charge" names two occasions.
    if (item.tag === 'and' && is(words[i + 1], 'if')) return [{ ...item, tag: 'or' }];
    return [
      item.word === 'they' &&
      thing &&
      (thing.form === 's' ||
        (said.includes(thing) && !thing.noun && thing.tag === 'powerup' && has(words, 'near')))
        ? { ...item, tag: 'it' }
        : item,
    ];
  });
  // "Once past 40 seconds", "at 30 seconds".
  const [time, ...others] = words.filter((item) => !isPause(item) && !is(item, 'to from'));
  if (time?.amount?.unit === 's' && others.length === 0)
    return remember(bound(Fact.secondsElapsed, { ...time.amount, rough: false }, '>='), words, thread);
  const condition =
    parseCondition(items, context) ??
    (is(items[0], 'after before') ? parseCondition(items.slice(1), context) : undefined);
  if (condition) thread.context = context;
  return remember(condition, words, thread);
}

function remember(
  condition: Condition | undefined,
  words: readonly Item[],
  thread: Thread,
): Condition | undefined {
  thread.stated = condition && { condition, denied: has(words, 'not') };
  return condition;
}

/** A guard that leans on the one before: "if so", "if they are not", "until I can", "until it wears off", "if farther". */
function echoOf(
  words: readonly Item[],
  { condition, denied }: Stated,
  thread: Thread,
): Condition | undefined {
  const meant = words.filter((item) => !isPause(item) && !WEAK.has(item.tag));
  const tags = meant.map(({ tag }) => tag).join(' ');
  if (tags === 'likewise') return condition;
  if (tags === '' || tags === 'can') {
    if (!has(words, 'be have use can not') || has(words, 'exist')) return undefined;
    return has(words, 'not') === denied ? condition : not(condition);
  }
  const ends = /^(?:end|elapsed|empty)$/.test(tags) || (tags === 'up' && has(words, 'un'));
  if (ends && !thread.context.gauge && !has(words, 'me foe')) return not(condition);
  if (!/^(?:farther|closer|more|less)(?: away)?$/.test(tags) || isPlace(thread.context.thing))
    return undefined;
  const parts = condition.type === 'all' ? condition.of : [condition];
  const measure = parts.findLast(
    (part) => part.type === 'test' && part.op[0] === (is(meant[0], 'farther more') ? '<' : '>'),
  );
  return measure && all(...parts.map((part) => (part === measure ? not(part) : part)));
}

/** "Hide and recharge when tired" has one condition for both; "rush in and punch when close" does not. */
export function sharesGuard(earlier: Order, later: Order): boolean {
  if (isSpeaker(later.items[0]) || has(later.items, 'only never not always rarely')) return false;
  if (later.joint !== 'and') return true;
  if (has(earlier.items, 'keep fight always never usually strafe near far medium distance')) return false;
  if (has(earlier.items, 'still')) return true;
  const [first, second] = [earlier, later].map(({ items }) =>
    optionsOf(items.find((item) => optionsOf(item) !== 0)),
  );
  if (first === bits(Opt.advance) && later.guards.some(({ condition }) => isAboutRange(condition)))
    return false;
  const offensive = (options: number): boolean => (options & (ATTACKS | bits(Opt.advance))) !== 0;
  const compete = (first & ATTACKS) !== 0 && (second & ATTACKS) !== 0 && !has(earlier.items, 'attack');
  return offensive(first) === offensive(second) && !compete;
}

function isAboutRange(condition: Condition | undefined): boolean {
  return (
    condition?.type === 'test' && (condition.fact === Fact.distance || condition.fact === Fact.inMeleeRange)
  );
}

/** Whether it holds from the start of the fight up to some moment, so that a "then" means after that. */
export function isOpening(condition: Condition | undefined): boolean {
  if (condition?.type !== 'test') return false;
  if (condition.fact === Fact.zoneClosing) return (condition.op === '=') !== (condition.value === 1);
  return condition.fact === Fact.secondsElapsed && condition.op.startsWith('<');
}
