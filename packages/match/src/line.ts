import { TICK_MS, toTicks } from '@jev-arena/engine';
import { BrainStop, type RemoteBrain, sleep } from '@jev-arena/mind';
import type { Fight } from './fight.ts';
import type { Unlanded } from './replay.ts';
import type { Seat } from './seat.ts';
import { delayOf } from './setup.ts';
import { VOID_SHARE } from './tally.ts';

/** Carries one seat's questions to its remote brain, and the replies back. */
export class Line {
  settled: Promise<void> = Promise.resolve();
  stop: BrainStop | null = null;
  private crash: { error: unknown } | null = null;
  private waiting = false;
  private hopeless = false;
  private lastFailure = '';
  private readonly models = new Set<string>();

  constructor(
    private readonly fight: Fight,
    readonly seat: Seat,
    private readonly brain: RemoteBrain,
    /** Whether answers land when they really arrive. Otherwise the world waits for them. */
    readonly racing: boolean,
    private readonly signal: AbortSignal | undefined,
  ) {}

  get halted(): boolean {
    // A void fight ends once the failure that sealed it is in the record.
    return this.stop !== null || this.crash !== null || (this.hopeless && !this.seat.thinking);
  }

  warmUp(): Promise<void> {
    return this.brain.warmUp(this.signal).catch((error: unknown) => this.fail(error));
  }

  send(): void {
    const { seat, fight, signal } = this;
    if (!seat.request) return;
    this.waiting = true;
    this.settled = this.brain
      .ask(seat.request, { patient: fight.header.mode === 'lockstep', signal })
      .then(async (reply) => {
        const backoffMs = reply.ok ? 0 : reply.backoffMs;
        const mostLost = VOID_SHARE * toTicks(fight.header.rules.duration);
        const restTicks = this.racing ? Math.ceil(backoffMs / TICK_MS) : 0;
        seat.receive(reply, restTicks);
        if (reply.ok) {
          this.noteModel(reply.model);
        } else {
          this.lastFailure = reply.failure.detail;
          this.hopeless = seat.tally.ticksLost(seat.decision.askedTick) > mostLost;
          if (!this.racing && !this.hopeless) await sleep(backoffMs, signal);
        }
      })
      .catch((error: unknown) => this.fail(error))
      .finally(() => (this.waiting = false));
    seat.request = null;
  }

  holdsTheWorld(): boolean {
    const { decision, timing } = this.seat;
    return this.waiting && !this.racing && this.fight.world.tick >= decision.askedTick + delayOf(timing, 0);
  }

  async close(): Promise<void> {
    await this.settled;
    if (this.crash) throw this.crash.error;
  }

  unlanded(): Unlanded {
    const { inputTokens, nanoUsd, failure, askedTick } = this.seat.decision;
    if (!this.seat.thinking) return { inputTokens: 0, nanoUsd: 0 };
    const failed = this.fight.world.ending && (failure || this.stop);
    return { inputTokens, nanoUsd, ...(failed && { failedFrom: askedTick }) };
  }

  complaint(): string {
    if (!this.seat.tally.isVoid(this.fight.world.tick)) return '';
    return `Brain ${this.brain.id} failed for over ${VOID_SHARE * 100}% of the fight, last with: ${this.lastFailure}`;
  }

  /** A server that changes model in mid-fight is recorded as all of them. */
  private noteModel(model: string): void {
    this.models.add(model);
    this.fight.header[this.seat.side].brain.model = [...this.models].join(' + ').slice(0, 200);
  }

  private fail(error: unknown): void {
    if (error instanceof BrainStop) this.stop = error;
    else if (!this.signal?.aborted) this.crash = { error };
  }
}
