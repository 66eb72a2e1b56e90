import type { Fact, Facts } from '@jev-arena/engine';
import type { Condition, Test } from './condition.ts';

/** A sharp edge is a ramp too, but one far narrower than the difference between any two facts. */
const HAIR = 1e-7;
const FAR = 1e9;

/** A test as arithmetic, in one shape for all. A class, so that its numbers are stored in place. */
class Ramp {
  readonly fact: Fact;
  readonly minus: Fact;
  readonly times: number = 0.5;
  readonly low: number = 0.5;
  readonly high: number = 0.5;
  readonly slope: number = 0.5;

  constructor(test: Test) {
    this.fact = test.fact;
    this.minus = test.minus ?? test.fact;
    this.times = test.minus === null ? 0 : (test.times ?? 1);
    [this.low, this.high, this.slope] = rampOf(test);
  }
}

/** A condition made quick to judge. "And" is the least truth of its parts, and "or" the greatest. */
export class Judge {
  /** 1 for "and". It is −1 for "or", since the greatest of some numbers is the least of their negatives. */
  private readonly sign: number;
  private readonly ramps: Ramp[] = [];
  private readonly groups: Judge[] = [];

  constructor(condition: Condition) {
    this.sign = condition.type === 'any' ? -1 : 1;
    for (const part of condition.type === 'test' ? [condition] : condition.of) {
      if (part.type === 'test') this.ramps.push(new Ramp(part));
      else this.groups.push(new Judge(part));
    }
  }

  /** From 0 to 1. It stops at the first part that settles the matter. */
  truth(facts: Facts): number {
    const { sign, ramps, groups } = this;
    const settled = sign > 0 ? 0 : -1;
    let least = settled + 1;
    for (let i = 0; i < ramps.length; i++) {
      const { fact, minus, times, low, high, slope } = ramps[i];
      const x = facts[fact] - facts[minus] * times;
      const inside = x - low < high - x ? x - low : high - x;
      const truth = sign * (inside * slope + 0.5);
      if (truth <= settled) return sign > 0 ? 0 : 1;
      if (truth < least) least = truth;
    }
    for (let i = 0; i < groups.length && least > settled; i++)
      least = Math.min(least, sign * groups[i].truth(facts));
    return Math.abs(least);
  }
}

/** The low and high ends of the true stretch, and how steeply truth rises inside them. */
function rampOf({ op, value, soft }: Test): [low: number, high: number, slope: number] {
  const slope = 0.5 / (soft || HAIR / 2);
  if (op === '=' || op === '!=') {
    const half = soft * 2 || HAIR;
    return [value - half, value + half, op === '=' ? slope : -slope];
  }
  const edge = soft > 0 ? value : op === '<' || op === '>=' ? value - HAIR : value + HAIR;
  return op === '<' || op === '<=' ? [-FAR, edge, slope] : [edge, FAR, slope];
}
