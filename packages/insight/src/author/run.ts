import { randomStream, type Side } from '@jev-arena/engine';
import type { Entrant } from '@jev-arena/fighter';
import { headerOf, isBrainDown, isCounted, scoreOf, type Setup } from '@jev-arena/match';
import { isRemote } from '@jev-arena/mind';
import type { Fought, Ground } from './ground.ts';
import { type MeasuredOn, measuredOn } from './terms.ts';

export interface RunOptions {
  /** The most fights to play in all. */
  games?: number;
  /** The first seed. */
  seed?: number;
  onProgress?(played: number, most: number): void;
}

/** How a run of fights went, apart from what it found. */
export interface RunSummary {
  /** The fights that count. */
  games: number;
  /** Fights spoilt by a brain's failures. They count for nothing, and nor do those paired with them. */
  voided: number;
  /** Why play ended before its time, with the remedy. */
  stopped: string | null;
  seed: number;
}

/** One version of a fighter against one opponent on one seed, from both sides. */
export interface Pair {
  index: number;
  fighter: Entrant;
}

export interface PlayedPair<P extends Pair> {
  pair: P;
  opponent: Entrant;
  /** From 0 to 2; null if either fight was void. */
  points: number | null;
  legs: (Fought & { side: Side })[];
}

/** Plays numbered pairs. The number settles the opponent and the seed, so every version meets the same ones. */
export class Run {
  readonly seed: number;
  /** Once a remote brain has answered, this names every version that did. */
  readonly terms: MeasuredOn;
  readonly paid: boolean;
  /** The most fights that it is meant to play. */
  readonly most: number;
  played = 0;
  voided = 0;
  stopped: string | null = null;
  private readonly models = { brain: new Set<string>(), opponentBrain: new Set<string>() };
  private readonly order: Entrant[];

  constructor(
    private readonly ground: Ground,
    fighter: Entrant,
    field: readonly Entrant[],
    private readonly options: RunOptions,
    usual: { free: number; paid: number },
  ) {
    this.seed = options.seed ?? 1;
    this.terms = measuredOn(headerOf(ground.setup(fighter, field[0], this.seed)), 'red');
    this.paid = isRemote(this.terms.brain) || isRemote(this.terms.opponentBrain);
    this.most = options.games ?? (this.paid ? usual.paid : usual.free);
    // Shuffled, so that a run too short to meet all of a large field meets a fair sample of it.
    const random = randomStream(this.seed, 'opponents');
    this.order = field
      .map((opponent) => ({ opponent, lot: random() }))
      .sort((a, b) => a.lot - b.lot)
      .map(({ opponent }) => opponent);
  }

  /** The most pairs that fit in `games` fights, in whole rounds of the field if there is room for one. */
  pairsIn(games: number): number {
    const pairs = Math.max(1, Math.floor(games / 2));
    return pairs < this.order.length ? pairs : pairs - (pairs % this.order.length);
  }

  /**
   * Yields the pairs in their order, whichever ends first: short fights are no fair sample of all.
   * Once play has stopped, it yields those that were finished.
   */
  async *play<P extends Pair>(pairs: Iterable<P>, record: boolean): AsyncGenerator<PlayedPair<P>> {
    if (this.stopped !== null) return;
    const queue: PlayedPair<P>[] = [];
    const places = new Map<Setup, { entry: PlayedPair<P>; side: Side }>();
    const { ground, order, seed } = this;
    let dealtAll = false;
    function* setups(): Generator<Setup> {
      for (const pair of pairs) {
        const opponent = order[pair.index % order.length];
        const entry: PlayedPair<P> = { pair, opponent, points: 0, legs: [] };
        const red = ground.setup(pair.fighter, opponent, seed + pair.index);
        const blue = { ...red, red: red.blue, blue: red.red };
        queue.push(entry);
        places.set(red, { entry, side: 'red' }).set(blue, { entry, side: 'blue' });
        yield* [red, blue];
      }
      dealtAll = true;
    }
    for await (const fought of ground.play(setups(), record)) {
      const { setup, result } = fought;
      const { entry, side } = places.get(setup)!;
      places.delete(setup);
      if (result.reason === 'stopped') {
        this.stopped ??= result.note ?? 'A fight was stopped.';
        continue;
      }
      entry.legs.push({ ...fought, side });
      entry.points = entry.points !== null && isCounted(result) ? entry.points + scoreOf(result, side) : null;
      if (this.paid && fought.replay && isCounted(result)) this.noteModels(measuredOn(fought.replay, side));
      this.played++;
      this.options.onProgress?.(this.played, this.most);
      if (!isCounted(result) && isBrainDown(++this.voided, this.played - this.voided)) {
        this.stopped = result.note ?? 'Most fights were void.';
        break;
      }
      while (queue.at(0)?.legs.length === 2) yield queue.shift()!;
    }
    if (!dealtAll || places.size > 0) this.stopped ??= 'Play was interrupted.';
    yield* queue.filter(({ legs }) => legs.length === 2);
  }

  private noteModels(answered: MeasuredOn): void {
    for (const who of ['brain', 'opponentBrain'] as const)
      this.terms[who].model = [...this.models[who].add(answered[who].model)].join(' and ');
  }

  summary(games: number): RunSummary {
    return { games, voided: this.voided, stopped: this.stopped, seed: this.seed };
  }
}

/** Pairs `from` up to `to`, each played by every version in turn. */
export function* pairsOf<V extends { fighter: Entrant }>(
  versions: readonly V[],
  from: number,
  to: number,
): Generator<V & Pair> {
  for (let index = from; index < to; index++) for (const version of versions) yield { ...version, index };
}

/** Whether both fights of two pairs ended in the very same world. */
export function wentAlike(first: PlayedPair<Pair>, second: PlayedPair<Pair>): boolean {
  return first.legs.every(({ result }) => second.legs.some((leg) => leg.result.hash === result.hash));
}
