import type { Condition } from '../condition.ts';
import type { Item } from '../lexicon.ts';
import { is } from '../tags.ts';
import { type Order, readGuard, type Thread, withAntecedent, withOwner } from './guards.ts';
import { isPause, LONGEST, opensClause, orderStarts } from './spans.ts';
import { isManner, isSpeaker, optionsOf, startsOrder } from './verbs.ts';

/** How far the reading of a sentence has come. */
export interface Place {
  items: Item[];
  thread: Thread;
  /** The last order so far. */
  order: Order | undefined;
  /** A joint has come since that order. */
  joined: boolean;
}

interface Lead {
  end: number;
  condition: Condition | undefined;
}

/** The condition that starts here, if an order follows it. */
export function findLead(place: Place, from: number): Lead | undefined {
  const { items } = place;
  const { note } = place.thread;
  const { marked, bare } = orderStarts(items, from);
  // In "only when stunned, still or far" no order follows.
  const ordering = (at: number): boolean =>
    startsOrder(items, at) &&
    !is(items[at], 'hit closer') &&
    (note === 0 || isSpeaker(items[at]) || isManner(items[at]) || (optionsOf(items[at]) & note) !== 0);
  const mayTrail = place.order !== undefined || note !== 0;
  if (mayTrail && marked.length === 0 && !bare.some(ordering) && readSpan(place, from, items.length))
    return undefined;
  // With nothing better, the order is what follows the last pause.
  const paused = bare.findLast((at) => isPause(items[at - 1]) && !opensClause(items, at));
  const guesses = paused === undefined || bare.some(ordering) ? bare.slice(0, 6) : [paused];
  for (const end of marked.length > 0 ? marked.slice(0, 2) : guesses) {
    const condition = readSpan(place, from, end);
    if (condition) return { end, condition };
  }
  const end = marked.at(0) ?? bare.find((at) => isPause(items[at - 1]));
  return end === undefined ? undefined : { end, condition: undefined };
}

export function readSpan(place: Place, from: number, to: number): Condition | undefined {
  const { items, thread, order, joined } = place;
  const words = withAntecedent(
    items.slice(from, Math.min(to, from + LONGEST + 1)),
    items.slice(Math.max(0, from - LONGEST), from),
  );
  const governed = joined && to < items.length ? items.slice(to, to + 4) : (order?.items ?? []);
  const options = optionsOf(governed.find((item) => optionsOf(item) !== 0)) || thread.note;
  return readGuard(withOwner(words, options), order, thread);
}
