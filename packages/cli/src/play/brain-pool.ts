import { offlineBrain } from '@jev-arena/brains';
import type { Spent } from '@jev-arena/brains/remote';
import type { Setup } from '@jev-arena/match';
import type { Brain, BrainRequest, RemoteBrain } from '@jev-arena/mind';
import type { PlayOptions } from '../program/options.ts';
import { dollars, duration, plural } from '../terminal.ts';
import type { CallLog } from './call-log.ts';
import { type Estimate, estimate, USUAL_LATENCY_MS } from './estimate.ts';
import type { Remotes, Wish } from './remotes.ts';

export const DEFAULT_CONCURRENCY = 2;

export function defaultBrainId(): string {
  return process.env.TYPESAFE_API_KEY?.trim() ? 'jev' : 'mock';
}

/** The brains of one command. Remote ones share its budget, its log and its connections. */
export class BrainPool {
  /** Remote fights at once. */
  readonly concurrency: number;
  private loaded: Remotes | undefined;

  private constructor(
    readonly options: PlayOptions,
    readonly log: CallLog | null,
  ) {
    this.concurrency = options.concurrency ?? DEFAULT_CONCURRENCY;
  }

  static async open(options: PlayOptions): Promise<BrainPool> {
    if (options.log === undefined) return new BrainPool(options, null);
    const { CallLog } = await import('./call-log.ts');
    return new BrainPool(options, new CallLog(options.log));
  }

  /** Throws UsageError for an unknown id or a bad file, and BrainStop for a missing key. */
  async get(id: string, wish?: Wish): Promise<Brain> {
    return offlineBrain(id) ?? (await this.remotes()).get(id, wish);
  }

  async remotes(): Promise<Remotes> {
    const { Remotes } = await import('./remotes.ts');
    return (this.loaded ??= new Remotes(this.options, this.log));
  }

  /** So far, warm-ups and retries included. */
  get spent(): Spent {
    return this.loaded?.session.spent ?? { calls: 0, costUsd: 0, inputTokens: 0 };
  }

  /** For `fights` fights like `setup`, whose brains came from this pool. */
  estimate(setup: Setup, fights: number): Estimate {
    const session = this.loaded?.session;
    if (!session) return { calls: 0, costUsd: 0, seconds: 0 };
    return estimate(setup, fights, this.concurrency, (brain, request) => session.likelyCost(brain, request));
  }

  /** For `calls` calls like `request`, outside any fight. */
  estimateCalls(brain: RemoteBrain, request: BrainRequest, calls: number): Estimate {
    const each = this.loaded?.session.likelyCost(brain, request) ?? null;
    const seconds = (Math.ceil(calls / this.concurrency) * USUAL_LATENCY_MS[brain.kind]) / 1000;
    return { calls, costUsd: each === null ? null : each * calls, seconds };
  }

  /** "about 900 calls, $0.03 and 2 min", and the limit that will stop it short, if one will. */
  describe({ calls, costUsd, seconds }: Estimate): string {
    const about = `about ${plural(Number(calls.toPrecision(2)), 'call')}`;
    const { budget = Infinity, unpricedCalls } = this.loaded?.limits ?? {};
    if (costUsd === null)
      return `${about} and ${duration(seconds)}, at an unknown price. It stops at ${unpricedCalls} calls (--max-calls).`;
    let limit = '';
    if (costUsd > budget) limit = ` It stops early, at ${dollars(budget)}, unless you raise --budget.`;
    if (calls > (this.options.maxCalls ?? Infinity))
      limit += ` It stops at ${unpricedCalls} calls (--max-calls).`;
    return `${about}, ${dollars(costUsd)} and ${duration(seconds)}.${limit}`;
  }

  async close(): Promise<void> {
    await this.loaded?.session.close();
    this.log?.close();
  }
}
