import {
  type BrainRequest,
  BrainStop,
  CHECK_REQUEST,
  type RemoteBrain,
  type Reply,
  sleep,
  SAMPLE_REQUEST,
} from '@jev-arena/mind';
import { Caller, type Miss, type Shared } from './caller.ts';
import { type Endpoint, publicAddress } from './endpoint.ts';
import { KEEP_ALIVE_MS } from './http.ts';
import { LimitReached } from './meter.ts';

const TIMEOUTS_MS = {
  decision: { racing: 5000, patient: 10_000 },
  chat: { racing: 20_000, patient: 20_000 },
};
const MOST_TRIES = 6;
/** A server that has never answered is more likely not there than busy. */
const MOST_TRIES_UNHEARD = 3;
const PATIENCE_MS = 25_000;
const FIRST_BACKOFF_MS = 200;
const MOST_BACKOFF_MS = 5000;
const MOST_RETRY_AFTER_MS = 120_000;

/** A brain behind a URL. Every fight of a command shares it, and so backs off together. */
export class HttpBrain implements RemoteBrain {
  readonly id: string;
  readonly kind: RemoteBrain['kind'];
  readonly model: string;
  private caller: Caller | undefined;
  private warming: Promise<unknown> | undefined;
  private answeredAt = -Infinity;
  private quietUntil = 0;
  private failuresInARow = 0;
  private lastFailure: string | null = null;

  constructor(
    readonly endpoint: Endpoint,
    private readonly shared: Shared,
  ) {
    this.id = endpoint.id;
    this.kind = endpoint.protocol === 'chat' ? 'chat' : 'decision';
    this.model = endpoint.model;
  }

  /** Calls only if no connection is warm, and once for all the fights that wait. */
  async warmUp(signal?: AbortSignal): Promise<void> {
    while (performance.now() - this.answeredAt > KEEP_ALIVE_MS) {
      const own = !this.warming;
      this.warming ??= this.insist(SAMPLE_REQUEST, signal).finally(() => (this.warming = undefined));
      await this.warming.catch((error: unknown) => {
        // If the fight that made the call has left, another makes it again.
        if (own || error instanceof BrainStop || signal?.aborted) throw error;
      });
    }
  }

  async ask(request: BrainRequest, options: { patient: boolean; signal?: AbortSignal }): Promise<Reply> {
    if (options.patient) return this.insist(request, options.signal);
    if (this.quietMs > 0) {
      const failure = { kind: 'failed', detail: 'not sent: the server asked for a pause' } as const;
      return { ok: false, failure, backoffMs: this.quietMs, latencyMs: 0, inputTokens: 0, costUsd: 0 };
    }
    const timeoutMs = this.shared.timeoutMs ?? TIMEOUTS_MS[this.kind].racing;
    const reply = await this.call(request, timeoutMs, options.signal);
    if (reply.ok) return reply;
    // A lone failure costs one decision and no more.
    const backoffMs = this.failuresInARow < 2 ? 0 : FIRST_BACKOFF_MS * 2 ** (this.failuresInARow - 2);
    const { failure, latencyMs, inputTokens, costUsd } = reply;
    return {
      ok: false,
      failure,
      backoffMs: Math.max(this.quietMs, Math.min(MOST_BACKOFF_MS, backoffMs)),
      latencyMs,
      inputTokens,
      costUsd,
    };
  }

  /** One try, but for parameters that the server turns out not to take. */
  async check(signal?: AbortSignal): Promise<Reply & { ok: true }> {
    const timeoutMs = this.shared.timeoutMs ?? TIMEOUTS_MS[this.kind].patient;
    for (;;) {
      const reply = await this.call(CHECK_REQUEST, timeoutMs, signal);
      if (reply.ok) return reply;
      if (!reply.adapted) throw this.giveUp(reply, 1);
    }
  }

  get temperature(): number {
    return this.endpoint.temperature;
  }

  get priced(): boolean {
    return this.endpoint.price !== null;
  }

  private get quietMs(): number {
    return Math.max(0, this.quietUntil - performance.now());
  }

  private async insist(request: BrainRequest, signal?: AbortSignal): Promise<Reply> {
    const timeoutMs = this.shared.timeoutMs ?? TIMEOUTS_MS[this.kind].patient;
    let deadline = performance.now() + Math.max(PATIENCE_MS, 2.5 * (this.shared.timeoutMs ?? 0));
    const paid = { inputTokens: 0, costUsd: 0 };
    for (let tries = 0; ;) {
      for (let ms; (ms = this.quietMs) > 0 && !signal?.aborted; deadline += ms)
        await sleep(Math.ceil(ms), signal);
      const reply = await this.call(request, Math.min(timeoutMs, deadline - performance.now()), signal);
      paid.inputTokens += reply.inputTokens;
      paid.costUsd += reply.costUsd;
      if (reply.ok) return { ...reply, ...paid };
      if (reply.adapted) continue;
      tries++;
      // Rate limits are often counted by the minute, so they are waited out for longer.
      const growth = reply.status === 429 ? 3 : 2;
      const backoffMs = reply.retryAfterMs
        ? 0
        : FIRST_BACKOFF_MS * growth ** (tries - 1) * (1 - Math.random() / 4);
      const unheard = this.answeredAt < 0 && reply.status === undefined;
      if (tries >= (unheard ? MOST_TRIES_UNHEARD : MOST_TRIES) || performance.now() + backoffMs >= deadline)
        throw this.giveUp(reply, tries);
      await sleep(backoffMs, signal);
    }
  }

  private async call(...call: Parameters<Caller['call']>): ReturnType<Caller['call']> {
    const { endpoint, shared } = this;
    if (endpoint.obstacle) throw new BrainStop(`Brain ${this.id} is not ready. ${endpoint.obstacle.message}`);
    const reply = await (this.caller ??= new Caller(endpoint, shared))
      .call(...call)
      .catch((error: unknown) => {
        // Raising a limit is no remedy if failures used it up.
        if (error instanceof LimitReached && this.lastFailure)
          error.message += ` The last call to ${this.id} failed (${this.lastFailure}).`;
        throw error;
      });
    this.lastFailure = reply.ok ? null : reply.failure.detail;
    this.failuresInARow = reply.ok ? 0 : this.failuresInARow + 1;
    if (reply.ok) {
      this.answeredAt = performance.now();
    } else if (reply.retryAfterMs) {
      if (reply.retryAfterMs > MOST_RETRY_AFTER_MS) {
        throw new BrainStop(
          `Brain ${this.id} asks for a pause of ${Math.ceil(reply.retryAfterMs / 60_000)} minutes (${reply.failure.detail}). Try again after it.`,
        );
      }
      this.quietUntil = Math.max(this.quietUntil, performance.now() + reply.retryAfterMs);
    }
    return reply;
  }

  private giveUp({ failure, status }: Miss, tries: number): BrainStop {
    const { url, protocol } = this.endpoint;
    let remedy = `Check that the server at ${publicAddress(url)} is up and serves this model.`;
    if (status === 200)
      remedy = `Check that ${publicAddress(url)} speaks the ${protocol} protocol, or try another model.`;
    if (failure.kind === 'late') remedy = 'If the model is just slow, raise --timeout.';
    if (status === 429) remedy = 'Lower --concurrency, or try again later.';
    const count = tries > 1 ? ` ${tries} times in a row` : '';
    return new BrainStop(`Brain ${this.id} failed${count} (${failure.detail}). ${remedy}`);
  }
}
