import { setMaxListeners } from 'node:events';
import { availableParallelism } from 'node:os';
import { type BySide, bySide, RULES, type Side, SIDES } from '@jev-arena/engine';
import type { Entrant } from '@jev-arena/fighter';
import {
  type FightResult,
  type LiveOptions,
  playLive,
  type ReplayFile,
  type Setup,
  writeReplay,
} from '@jev-arena/match';
import { type Aids, type Brain, isRemote, type OfflineBrain } from '@jev-arena/mind';
import { interruptSignal, UsageError } from '../exit.ts';
import type { PlayOptions } from '../program/options.ts';
import { plural, tell } from '../terminal.ts';
import { loadArena } from './arenas.ts';
import { BrainPool, defaultBrainId } from './brain-pool.ts';
import type { Wish } from './remotes.ts';
import { Threads } from './threads.ts';

export interface Played {
  setup: Setup;
  result: FightResult;
  /** The versions that answered. */
  models: BySide<string>;
  /** Present when replays were asked for, and always for a remote brain. */
  file: ReplayFile | null;
}

/** Where a command plays its fights: the brains, the threads, and the terms that its flags set. */
export class Venue {
  /** Aborted by Ctrl-C. */
  readonly signal = interruptSignal();
  readonly threads: Threads;

  private constructor(
    readonly options: PlayOptions,
    readonly pool: BrainPool,
  ) {
    // Every call in flight listens to it.
    setMaxListeners(0, this.signal);
    this.threads = new Threads(options.jobs ?? availableParallelism());
  }

  /** Runs `use`, and closes connections and the log however it ends. */
  static async open<T>(options: PlayOptions, use: (venue: Venue) => Promise<T>): Promise<T> {
    const venue = new Venue(options, await BrainPool.open(options));
    try {
      return await use(venue);
    } finally {
      await venue.pool.close();
    }
  }

  /** Reads the flags once, and returns what makes a fight on those terms. */
  async terms(options: PlayOptions = this.options, wish?: Wish): Promise<Terms> {
    if (options.mode === 'lockstep' && options.latency !== undefined) {
      throw new UsageError(
        '--latency has no effect in lockstep, where the world waits. Leave out one of the two.',
      );
    }
    const arena = loadArena(options.arena);
    const brain = (side: Side): Promise<Brain> =>
      this.pool.get(options[side] ?? options.brain ?? defaultBrainId(), wish);
    const brains = { red: await brain('red'), blue: await brain('blue') };
    const aids = bySide((side) => aidsFor(options, side));
    const mode = options.mode ?? 'realtime';
    const latencyMs = options.latency ?? null;
    return {
      brains,
      aids,
      remote: isRemote(brains.red) || isRemote(brains.blue),
      setup: (red, blue, seed) => ({
        rules: RULES,
        arena,
        seed,
        mode,
        latencyMs,
        red: { id: red.id, fighter: red.fighter, brain: brains.red, aids: aids.red },
        blue: { id: blue.id, fighter: blue.fighter, brain: brains.blue, aids: aids.blue },
      }),
    };
  }

  /** Plays fights between offline brains on every thread, and yields them in order. */
  async *playOffline(setups: Iterable<Setup>, replays: boolean): AsyncGenerator<Played> {
    for await (const batch of this.threads.play(
      setups as Iterable<Setup<OfflineBrain>>,
      replays || this.pool.log !== null,
      this.signal,
    )) {
      for (const [i, setup] of batch.setups.entries()) {
        const { result, file } = batch.outcomes[i];
        if (file) this.pool.log?.writeOffline(file);
        yield { setup, result, file, models: { red: setup.red.brain.model, blue: setup.blue.brain.model } };
      }
    }
  }

  /**
   * Plays `--concurrency` fights at once, and yields each as it ends. After a stopped fight no new one starts.
   * Leaving the loop early stops those in flight.
   */
  async *playRemote(setups: Iterable<Setup>): AsyncGenerator<Played> {
    const source = setups[Symbol.iterator]();
    const leaving = new AbortController();
    const signal = AbortSignal.any([this.signal, leaving.signal]);
    setMaxListeners(0, signal);
    const running = new Map<Setup, Promise<Played>>();
    let stopped = false;
    try {
      for (;;) {
        while (!stopped && !signal.aborted && running.size < this.pool.concurrency) {
          const next = source.next();
          if (next.done) break;
          running.set(next.value, this.playOne(next.value, { signal }));
        }
        if (running.size === 0) return;
        const played = await Promise.race(running.values());
        running.delete(played.setup);
        stopped ||= played.result.reason === 'stopped';
        yield played;
      }
    } finally {
      leaving.abort();
      await Promise.allSettled(running.values());
    }
  }

  async playOne(setup: Setup, options: LiveOptions): Promise<Played> {
    const replay = await playLive(setup, options);
    const file = writeReplay(replay);
    this.pool.log?.writeOffline(file);
    return { setup, result: replay.result, models: bySide((side) => replay[side].brain.model), file };
  }

  /** Before a batch of `fights` fights like `setup`: says what it will take, if any brain is remote. */
  announce(setup: Setup, fights: number): void {
    if (fights === 0 || !SIDES.some((side) => isRemote(setup[side].brain))) return;
    tell(`Estimate for ${plural(fights, 'fight')}: ${this.pool.describe(this.pool.estimate(setup, fights))}`);
  }

  /** `remote` says whether any of the fights has a remote brain. Ctrl-C ends the loop early. */
  play(
    setups: Iterable<Setup>,
    { remote, replays }: { remote: boolean; replays: boolean },
  ): AsyncGenerator<Played> {
    return remote ? this.playRemote(setups) : this.playOffline(setups, replays);
  }
}

export interface Terms {
  brains: BySide<Brain>;
  aids: BySide<Aids>;
  remote: boolean;
  setup(red: Entrant, blue: Entrant, seed: number): Setup;
}

function aidsFor(options: PlayOptions, side: Side): Aids {
  const own = side === 'red' ? options.redAids : options.blueAids;
  const on = (aid: 'assist' | 'guard' | 'danger'): boolean => own?.includes(aid) ?? options[aid] ?? false;
  return { assist: on('assist'), guard: on('guard'), danger: on('danger'), hide: [] };
}
