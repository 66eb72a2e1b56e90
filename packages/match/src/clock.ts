import { TICK_MS } from '@jev-arena/engine';
import { sleep } from '@jev-arena/mind';

export interface Clock {
  /** Resolves when `tick` is due. */
  until(tick: number): Promise<void> | void;
  /** Counts from `tick` afresh, after the world has stood still. */
  resume(tick: number): void;
}

export const VIRTUAL_CLOCK: Clock = { until() {}, resume() {} };

/** After a longer stall the world slips, as racing through the missed ticks would leave the brains behind. */
const MOST_DEBT_MS = 2 * TICK_MS;

export function wallClock(): Clock {
  let start = -Infinity;
  return {
    until(tick) {
      start = Math.max(start, performance.now() - tick * TICK_MS - (tick === 0 ? 0 : MOST_DEBT_MS));
      return sleep(Math.max(0, start + tick * TICK_MS - performance.now()));
    },
    resume(tick) {
      start = Math.max(start, performance.now() - (tick + 1) * TICK_MS);
    },
  };
}
