import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import type { Setup } from '@jev-arena/match';
import type { OfflineBrain } from '@jev-arena/mind';
import { type Job, jobOf, type Outcome, playOffline } from './offline-job.ts';

/** A new thread slows this one while it starts and warms up, which shorter work never repays. */
const THREADS_AFTER_MS = 250;
/** Fights that are sure to repay it. */
const MANY_FIGHTS = 1500;
/** Batches are sized to take about this long: short enough for Ctrl-C, long enough to hide the messages. */
const BATCH_MS = 25;
const MOST_IN_BATCH = 256;
/** Batches that a thread holds at once, so that it has the next while this one is busy playing. */
const QUEUE = 3;
/** Fights keep almost nothing, and without a limit each thread's heap grows to twice the size. */
const HEAP = { maxYoungGenerationSizeMb: 8 };

export interface Batch {
  setups: Setup<OfflineBrain>[];
  outcomes: Outcome[];
}

class Helper {
  readonly waiting: { resolve(outcomes: Outcome[]): void; reject(error: unknown): void }[] = [];
  /** Until it has started, a batch given to it would hold up every later one. */
  ready = false;
  private readonly worker = new Worker(join(import.meta.dirname, 'worker.cjs'), { resourceLimits: HEAP })
    .on('message', (outcomes: Outcome[]) => this.waiting.shift()?.resolve(outcomes))
    .on('error', (error) => this.waiting.splice(0).forEach((job) => job.reject(error)));

  constructor() {
    this.worker.unref();
    this.run({ setups: [], replays: false }).then(
      () => (this.ready = true),
      () => {}, // A thread that cannot start leaves the work to the others.
    );
  }

  run(job: Job): Promise<Outcome[]> {
    this.worker.postMessage(job);
    return new Promise((resolve, reject) => this.waiting.push({ resolve, reject }));
  }

  /** An idle thread must not keep the process alive, and a busy one must. */
  hold(busy: boolean): void {
    if (busy) this.worker.ref();
    else this.worker.unref();
  }
}

/** Plays offline fights on this thread and `count - 1` more, which start once there is enough to do. */
export class Threads {
  private readonly helpers: Helper[] = [];
  private workedMs = 0;

  constructor(private readonly count: number) {}

  /** Yields the fights in their order, a batch at a time. It draws only a little ahead from `setups`. */
  async *play(
    setups: Iterable<Setup<OfflineBrain>>,
    replays: boolean,
    signal: AbortSignal,
  ): AsyncGenerator<Batch> {
    const source = setups[Symbol.iterator]();
    const queue: { setups: Batch['setups']; outcomes: Outcome[] | null; done: Promise<unknown> | null }[] =
      [];
    let size = 1;
    const take = (): Batch['setups'] => {
      const taken: Batch['setups'] = [];
      while (taken.length < size) {
        const next = source.next();
        if (next.done) break;
        taken.push(next.value);
      }
      return taken;
    };
    const lend = (helper: Helper): boolean => {
      const lent: (typeof queue)[number] = { setups: take(), outcomes: null, done: null };
      if (lent.setups.length === 0) return false;
      lent.done = helper.run(jobOf(lent.setups, replays)).then((outcomes) => (lent.outcomes = outcomes));
      return queue.push(lent) > 0;
    };

    try {
      for (const helper of this.helpers) helper.hold(true);
      while (!signal.aborted) {
        const own = queue.length < 4 * QUEUE * this.count ? take() : [];
        const start = performance.now();
        const entry = { setups: own, outcomes: [] as Outcome[], done: null };
        if (own.length > 0) {
          queue.push(entry);
          this.recruit();
        }
        for (const helper of this.helpers)
          while (helper.ready && helper.waiting.length < QUEUE && lend(helper));
        if (queue.length === 0) return;

        entry.outcomes = own.map((setup) => playOffline(setup, replays));
        const took = performance.now() - start;
        if (own.length > 0)
          size = Math.max(1, Math.min(MOST_IN_BATCH, 2 * size, Math.floor((own.length * BATCH_MS) / took)));
        this.workedMs += took;
        await (own.length > 0 ? setImmediate() : queue[0].done);
        for (let head = queue.at(0); head?.outcomes; head = queue.at(0)) {
          queue.shift();
          yield { setups: head.setups, outcomes: head.outcomes };
        }
      }
    } finally {
      for (const helper of this.helpers) helper.hold(false);
    }
  }

  /** Starts the threads with the first fight, if this many are worth it. */
  expect(fights: number): void {
    if (fights >= MANY_FIGHTS) this.workedMs = Infinity;
  }

  private recruit(): void {
    while (this.workedMs > THREADS_AFTER_MS && this.helpers.length < this.count - 1) {
      const helper = new Helper();
      helper.hold(true);
      this.helpers.push(helper);
    }
  }
}
