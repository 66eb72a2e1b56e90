import { scoreOf } from '@jev-arena/match';
import type { Score } from './bradley-terry.ts';
import { type Fixture, fixturesOf, shortDigest } from './identity.ts';
import type { Contender, Contest } from './leaderboard.ts';
import type { LadderResult } from './result.ts';

/** Two places in the field, the lower first, with their fights and the result of each so far. */
export interface Pairing {
  a: number;
  b: number;
  fixtures: Fixture[];
  results: (LadderResult | undefined)[];
}

/** The results that one contest counts, picked out of a log that may hold many others. */
export class Book {
  /** In order of id, so that nothing depends on the order of files. */
  readonly field: Contender[];
  readonly terms: string;
  private readonly places: Map<string, number>;
  private readonly met = new Map<number, Pairing>();

  constructor(
    readonly contest: Contest,
    field: readonly Contender[],
    results: Iterable<LadderResult> = [],
  ) {
    this.field = field.toSorted((a, b) => (a.id < b.id ? -1 : 1));
    this.terms = shortDigest(contest.terms);
    this.places = new Map(this.field.map(({ id }, place) => [id, place]));
    for (const result of results) this.add(result);
  }

  add(result: LadderResult): void {
    const red = this.placeOf(result.red);
    const blue = this.placeOf(result.blue);
    if (result.terms !== this.terms || red === undefined || blue === undefined || red === blue) return;
    const pairing = this.pairing(red, blue);
    const slot = pairing.fixtures.findIndex(
      (fixture) =>
        fixture.number === result.number &&
        fixture.red.id === result.red.id &&
        this.contest.arenas[fixture.arena].digest === result.arena.digest,
    );
    if (slot < 0) return;
    // Two machines may have played one fight. Which counts depends neither on the order nor on who won.
    const rival = pairing.results[slot];
    if (!rival || result.digest < rival.digest) pairing.results[slot] = result;
    this.met.set(pairing.a * this.field.length + pairing.b, pairing);
  }

  private placeOf({ id, text }: LadderResult['red']): number | undefined {
    const place = this.places.get(id);
    return place !== undefined && this.field[place].text === text ? place : undefined;
  }

  pairing(one: number, other: number): Pairing {
    const [a, b] = one < other ? [one, other] : [other, one];
    return (
      this.met.get(a * this.field.length + b) ?? {
        a,
        b,
        fixtures: fixturesOf(this.contest, this.field[a], this.field[b]),
        results: [],
      }
    );
  }

  /** Those with a result, in an order that does not depend on the log's. */
  pairings(): Pairing[] {
    return [...this.met.values()].sort((x, y) => x.a - y.a || x.b - y.b);
  }

  results(): LadderResult[] {
    return this.pairings().flatMap(playedIn);
  }

  scores(): Score[] {
    return this.pairings().map((pairing) => {
      const { id } = this.field[pairing.a];
      const played = playedIn(pairing);
      const points = played.reduce(
        (sum, each) => sum + scoreOf(each, each.red.id === id ? 'red' : 'blue'),
        0,
      );
      return { a: pairing.a, b: pairing.b, games: played.length, points };
    });
  }

  /** For each fighter, the places of those that it has met. */
  opponents(): Set<number>[] {
    const opponents = this.field.map(() => new Set<number>());
    for (const { a, b } of this.met.values()) {
      opponents[a].add(b);
      opponents[b].add(a);
    }
    return opponents;
  }

  /** The fights still to play: exact in a round robin, and in Swiss the least that it can be. */
  missing(): number {
    const { games, rounds } = this.contest;
    const seats = this.opponents().map((met) => Math.max(0, rounds - met.size));
    const shared = Math.ceil(seats.reduce((sum, count) => sum + count, 0) / 2);
    const needy = seats.filter((count) => count > 0);
    // Those who need opponents can meet each other only once.
    const apart = needy.reduce((sum, count) => sum + count, 0) - (needy.length * (needy.length - 1)) / 2;
    const unfinished = this.met.size * games - this.results().length;
    return unfinished + games * Math.max(shared, apart, ...needy);
  }
}

function playedIn({ results }: Pairing): LadderResult[] {
  return results.filter((result) => result !== undefined);
}
