import { BrainStop } from '@jev-arena/mind';

export const DEFAULT_BUDGET_USD = 1;
export const DEFAULT_UNPRICED_CALLS = 20_000;

export interface Limits {
  budget?: number;
  maxCalls?: number;
  /** Where `maxCalls` is not given, the most calls at an unknown price. */
  unpricedCalls?: number;
}

export interface Spent {
  calls: number;
  costUsd: number;
  inputTokens: number;
}

export class LimitReached extends BrainStop {}

/** Holds a command's calls to its budget. Money is set aside before a call is sent. */
export class Meter {
  readonly spent: Spent = { calls: 0, costUsd: 0, inputTokens: 0 };
  /** For calls in flight, and for those that ended with no bill and may yet have been charged. */
  private heldUsd = 0;
  private unpricedCalls = 0;

  constructor(private readonly limits: Limits) {}

  /** Throws LimitReached if the call may not be made. */
  reserve(mostUsd: number, priced: boolean): void {
    const { budget = DEFAULT_BUDGET_USD, maxCalls, unpricedCalls = DEFAULT_UNPRICED_CALLS } = this.limits;
    if (maxCalls !== undefined && this.spent.calls >= maxCalls)
      throw new LimitReached(`The limit of ${maxCalls} calls is reached. Raise --max-calls to go on.`);
    if (maxCalls === undefined && !priced && this.unpricedCalls >= unpricedCalls) {
      throw new LimitReached(
        `${unpricedCalls} calls were made at an unknown price. Raise --max-calls to go on, or give the brain a price in brains.yaml.`,
      );
    }
    if (mostUsd > 0 && this.spent.costUsd + this.heldUsd + mostUsd > budget)
      throw new LimitReached(
        `The budget of $${budget} does not cover another call. Raise --budget to go on.`,
      );
    this.spent.calls++;
    if (!priced) this.unpricedCalls++;
    this.heldUsd += mostUsd;
  }

  /** Swaps what was set aside for the real bill. */
  settle(reservedUsd: number, bill: Omit<Spent, 'calls'>): void {
    this.heldUsd -= reservedUsd;
    this.spent.costUsd += bill.costUsd;
    this.spent.inputTokens += bill.inputTokens;
  }
}
