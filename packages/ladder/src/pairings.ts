import { randomStream } from '@jev-arena/engine';
import { Book, type Pairing } from './book.ts';
import { fitRatings } from './bradley-terry.ts';
import { type Fixture, shortDigest } from './identity.ts';
import type { Contest } from './leaderboard.ts';
import type { LadderResult } from './result.ts';

const LARGEST_ROUND_ROBIN = 16;
/**
 * Swiss adds up to this much at random to each rating before it pairs neighbours. With strict neighbours, early luck
 * is never undone: a winner meets only winners, and the intervals of a close field miss the truth a third of the time.
 */
const BLUR_ELO = 1600;

/** What `format` and `rounds` mean for a field of this size. */
export function formatFor(
  fighters: number,
  format: Contest['pairing'] | 'auto',
  rounds: number | undefined,
): Pick<Contest, 'pairing' | 'rounds'> {
  const pairing = format === 'auto' ? (fighters > LARGEST_ROUND_ROBIN ? 'swiss' : 'roundrobin') : format;
  const wanted = pairing === 'swiss' ? (rounds ?? Math.ceil(Math.log2(fighters)) + 2) : Infinity;
  return { pairing, rounds: Math.min(wanted, fighters - 1) };
}

/** `index` runs from 1. */
export interface Shard {
  index: number;
  count: number;
}

/** Fights that can be played in any order: a whole round robin, or one round of Swiss. */
export interface Stage {
  fixtures: Fixture[];
  round: LadderResult['round'];
}

/** What to play next. Without a shard, it is empty just when the contest is complete. */
export function nextStage(book: Book, shard: Shard = { index: 1, count: 1 }): Stage {
  if (book.missing() === 0) return { fixtures: [], round: undefined };
  const { pairings, round } =
    book.contest.pairing === 'swiss'
      ? currentRound(book)
      : { pairings: everyPairing(book), round: undefined };
  // Played fights are dealt too, so that a shard's share does not depend on how far the others have come.
  let dealt = 0;
  // Every pairing gets two games before any gets four, so that a run which stops early leaves a fair table.
  const laps = Array.from({ length: Math.ceil(book.contest.games / 2) }, (): Fixture[] => []);
  for (const { fixtures, results } of pairings) {
    for (const [slot, fixture] of fixtures.entries())
      if (dealt++ % shard.count === shard.index - 1 && !results[slot]) laps[slot >> 1].push(fixture);
  }
  return { fixtures: laps.flat(), round };
}

/** In rounds, so that a run that stops early has played everybody about as often. */
function everyPairing(book: Book): Pairing[] {
  const size = book.field.length;
  const pairings: Pairing[] = [];
  for (let sum = 0; sum < size; sum++) {
    for (let a = 0; a < size; a++) {
      const b = (sum - a + size) % size;
      if (a < b) pairings.push(book.pairing(a, b));
    }
  }
  return pairings;
}

const isUnfinished = ({ fixtures, results }: Pairing): boolean => fixtures.some((_, slot) => !results[slot]);

/** A round is paired from the results before it, so one that was cut short is found again and finished. */
function currentRound(book: Book): { pairings: Pairing[]; round: Stage['round'] } {
  const draw = shortDigest([book.contest, book.field.map(({ id, text }) => [id, text])]);
  const results = book.results();
  const last = results.reduce((most, { round }) => Math.max(most, round?.number ?? 0), 0);
  if (results.some(({ round }) => round?.number === last && round.draw === draw)) {
    const earlier = results.filter(({ round }) => round?.number !== last);
    const pairings = pairRound(new Book(book.contest, book.field, earlier), last).map(({ a, b }) =>
      book.pairing(a, b),
    );
    if (pairings.some(isUnfinished)) return { pairings, round: { number: last, draw } };
  }
  return { pairings: pairRound(book, last + 1), round: { number: last + 1, draw } };
}

/** Finishes any pairings that were begun. Otherwise pairs neighbours in rating, the least played first. */
function pairRound(book: Book, round: number): Pairing[] {
  const begun = book.pairings().filter(isUnfinished);
  if (begun.length > 0) return begun;

  const { field, contest } = book;
  const met = book.opponents();
  const { ratings } = fitRatings(field.length, book.scores());
  // Rounded, since the last digits differ between versions of Node.
  const marks = field.map(
    ({ id }, place) => Math.round(ratings[place]) + BLUR_ELO * randomStream(id, `round ${round}`)(),
  );
  const order = [...field.keys()].sort((a, b) => marks[b] - marks[a]);
  const free = new Set(order);
  const needs = (place: number): boolean => met[place].size < contest.rounds;
  const nearest = (place: number, suits: (other: number) => boolean): number | undefined => {
    const at = order.indexOf(place);
    for (let gap = 1; gap < order.length; gap++) {
      for (const other of [order[at + gap], order[at - gap]])
        if (free.has(other) && !met[place].has(other) && suits(other)) return other;
    }
    return undefined;
  };

  const pairings: Pairing[] = [];
  for (const place of order.filter(needs).sort((a, b) => met[a].size - met[b].size)) {
    if (!free.has(place)) continue;
    const other = nearest(place, needs) ?? nearest(place, () => true);
    if (other === undefined) continue;
    free.delete(place);
    free.delete(other);
    pairings.push(book.pairing(place, other));
  }
  return pairings;
}
