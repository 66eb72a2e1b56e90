import type { Side } from '@jev-arena/engine';
import type { Replay } from '@jev-arena/match';

/** A fight as one side lived it. */
export interface Bout {
  replay: Replay;
  side: Side;
  /** Where the replay is stored, if it is. */
  file?: string;
}

export interface Moment extends Bout {
  tick: number;
}

/** Keeps the most telling of the moments that it is offered. */
export class Example {
  moment: Moment | null = null;
  private weight = -Infinity;

  offer(weight: number, bout: Bout, tick: number): void {
    if (weight <= this.weight) return;
    this.weight = weight;
    this.moment = { ...bout, tick };
  }
}

/** What the fighter lost and dealt on one tick. */
export interface Beat {
  bout: Bout;
  tick: number;
  taken: number;
  dealt: number;
  /** The part of `taken` that the zone did. */
  zone: number;
}

/** The time spent in some state, what it cost, and the middle of its costliest stretch. */
export class Stretches extends Example {
  ticks = 0;
  taken = 0;
  dealt = 0;
  zone = 0;
  private last: Bout | null = null;
  private from = 0;
  private to = 0;
  private hurt = 0;

  add({ bout, tick, taken, dealt, zone }: Beat): void {
    if (bout !== this.last || tick !== this.to + 1) {
      this.last = bout;
      this.from = tick;
      this.hurt = 0;
    }
    this.to = tick;
    this.ticks++;
    this.taken += taken;
    this.dealt += dealt;
    this.zone += zone;
    // Among stretches that cost the same, the longest tells most.
    this.hurt += taken + 0.001;
    this.offer(this.hurt, bout, (this.from + tick) >> 1);
  }
}
