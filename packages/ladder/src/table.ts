import { type Side, SIDES } from '@jev-arena/engine';
import type { Book } from './book.ts';
import { fitRatings } from './bradley-terry.ts';
import { Z95 } from './elo.ts';
import {
  type FightRow,
  type Leaderboard,
  LEADERBOARD_FORMAT,
  LEADERBOARD_VERSION,
  type Standing,
} from './leaderboard.ts';
import type { LadderResult } from './result.ts';

const MEAN_RATING = 1000;

type Appearance = [result: LadderResult, side: Side];
type Rated = Pick<Standing, 'rank' | 'rating' | 'low' | 'high' | 'tooCloseToCall'>;

const tenths = (value: number): number => Math.round(value * 10) / 10;
const nanos = (value: number): number => Math.round(value * 1e9) / 1e9;

/** Each fighter's place in the field and its rating, best first. */
function rate(book: Book): [place: number, rated: Rated][] {
  const fit = fitRatings(book.field.length, book.scores());
  const shown = fit.ratings.map((rating) => tenths(MEAN_RATING + rating));
  const order = [...book.field.keys()].sort((a, b) => shown[b] - shown[a]);
  const rows: [number, Rated][] = [];
  let varianceAbove = 0;
  for (const [i, place] of order.entries()) {
    const covariance = fit.covariance(place);
    const margin = Z95 * Math.sqrt(covariance[place]);
    const rating = shown[place];
    let rank = i + 1;
    if (i > 0) {
      const [above, rated] = rows[i - 1];
      const error = Math.sqrt(varianceAbove + covariance[place] - 2 * covariance[above]);
      rated.tooCloseToCall = rated.rating - rating < Z95 * error;
      if (rated.rating === rating) rank = rated.rank;
    }
    varianceAbove = covariance[place];
    rows.push([
      place,
      { rank, rating, low: tenths(rating - margin), high: tenths(rating + margin), tooCloseToCall: false },
    ]);
  }
  return rows;
}

function record(fights: Appearance[]): Omit<Standing, keyof Rated | 'id' | 'text' | 'fighter'> {
  const total = (value: (own: LadderResult[Side]) => number): number =>
    fights.reduce((sum, [result, side]) => sum + value(result[side]), 0);
  const wins = fights.filter(([{ winner }, side]) => winner === side);
  const draws = fights.filter(([{ winner }]) => winner === null).length;
  const decisions = total((own) => own.decisions);
  return {
    wins: wins.length,
    draws,
    losses: fights.length - wins.length - draws,
    knockouts: wins.filter(([{ reason }]) => reason === 'ko').length,
    damageDealt: tenths(total((own) => own.dealt) / (fights.length || 1)),
    damageTaken: tenths(total((own) => own.taken) / (fights.length || 1)),
    latencyMs: Math.round(total((own) => own.latencyMs * own.decisions) / (decisions || 1)),
    decisions,
    failures: total((own) => own.failures),
    costUsd: nanos(total((own) => own.costUsd)),
  };
}

export function leaderboardOf(book: Book): Leaderboard {
  const results = book.results();
  const appearances = new Map(book.field.map(({ id }) => [id, [] as Appearance[]]));
  for (const result of results)
    for (const side of SIDES) appearances.get(result[side].id)!.push([result, side]);

  const standings = rate(book).map(([place, rated]): Standing => {
    const { id, text, fighter } = book.field[place];
    return { id, ...rated, ...record(appearances.get(id)!), text, fighter };
  });
  const places = new Map(standings.map(({ id }, place) => [id, place]));
  const fights = results
    .map(({ red, blue, winner, reason, ticks, replay }): FightRow => {
      return [places.get(red.id)!, places.get(blue.id)!, winner, reason, ticks, replay];
    })
    .sort(([a, b], [c, d]) => Math.min(a, b) - Math.min(c, d) || Math.max(a, b) - Math.max(c, d));
  const { terms, arenas, games, pairing, rounds } = book.contest;
  return {
    format: LEADERBOARD_FORMAT,
    version: LEADERBOARD_VERSION,
    terms,
    arenas,
    games,
    pairing,
    rounds,
    complete: book.missing() === 0,
    costUsd: nanos(standings.reduce((sum, { costUsd }) => sum + costUsd, 0)),
    standings,
    fights,
  };
}

/** JSON with a line for each fighter and each fight, so that git shows what changed. */
export function writeLeaderboard({ standings, fights, ...head }: Leaderboard): string {
  const list = (items: unknown[]): string => `[\n${items.map((item) => JSON.stringify(item)).join(',\n')}\n]`;
  return `${JSON.stringify(head).slice(0, -1)},\n"standings":${list(standings)},\n"fights":${list(fights)}}\n`;
}
