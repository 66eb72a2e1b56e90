import { TEMPERATURES, temperYes } from '@jev-arena/brains';
import { bisect, type Interval, Z95 } from '@jev-arena/ladder';
import { STATEMENT_KINDS, type StatementKind } from './statements.ts';

/** A sample with the P(yes) that it was given. */
export interface Scored {
  kind: StatementKind;
  truth: boolean;
  fitting: boolean;
  p: number;
}

export interface Scores {
  samples: number;
  /** An answer of exactly 0.5 is half right. */
  accuracy: number;
  brier: number;
  /** Expected calibration error: the gap between what was said and what was true, over the bins. */
  ece: number;
}

export interface Bin extends Interval {
  samples: number;
  /** The mean P(yes), and the share that was true. */
  said: number;
  observed: number;
}

export interface Calibration extends Scores {
  /** Above 1 for a brain that is too sure of itself: p ∝ p^(1/T) corrects it. */
  temperature: number;
  /** Its 95% interval. */
  temperatureInterval: Interval;
  /** On the half that the temperature was not fitted on. */
  heldOut: { before: Scores; after: Scores };
  byKind: Record<StatementKind, Scores>;
  /** Those of the ten that hold an answer. */
  bins: Bin[];
}

const BINS = 10;

const sum = <T>(items: readonly T[], value: (item: T) => number): number =>
  items.reduce((total, item) => total + value(item), 0);

const logit = (p: number): number => Math.log(p / (1 - p));

function binsOf(answers: readonly Scored[]): Bin[] {
  const groups = Array.from({ length: BINS }, (): Scored[] => []);
  for (const answer of answers) groups[Math.min(BINS - 1, Math.floor(answer.p * BINS))].push(answer);
  return [...groups.entries()]
    .filter(([, group]) => group.length > 0)
    .map(([i, group]) => ({
      low: i / BINS,
      high: (i + 1) / BINS,
      samples: group.length,
      said: sum(group, ({ p }) => p) / group.length,
      observed: sum(group, ({ truth }) => +truth) / group.length,
    }));
}

function scoresOf(answers: readonly Scored[]): Scores {
  const count = answers.length || 1;
  return {
    samples: answers.length,
    accuracy: sum(answers, ({ p, truth }) => (p === 0.5 ? 0.5 : +(p > 0.5 === truth))) / count,
    brier: sum(answers, ({ p, truth }) => (p - +truth) ** 2) / count,
    ece: sum(binsOf(answers), (bin) => bin.samples * Math.abs(bin.said - bin.observed)) / count,
  };
}

/** The temperature with the least log loss, and those whose loss is not significantly more. */
function fitTemperature(answers: readonly Scored[]): Interval & { best: number } {
  // No temperature moves 0, 0.5 or 1, so these say nothing about it.
  const margins = answers
    .filter(({ p }) => p > 0 && p < 1 && p !== 0.5)
    .map(({ p, truth }) => (truth ? logit(p) : -logit(p)));
  if (margins.length === 0) return { best: 1, low: TEMPERATURES.min, high: TEMPERATURES.max };
  const loss = (t: number): number =>
    sum(margins, (m) => Math.max(0, -m / t) + Math.log1p(Math.exp(-Math.abs(m / t))));
  // The loss is convex in 1/T, so its slope changes sign once.
  const tooHigh = (t: number): boolean => sum(margins, (m) => m / (1 + Math.exp(m / t))) >= 0;
  const best = bisect(TEMPERATURES.min, TEMPERATURES.max, tooHigh);
  const limit = loss(best) + (Z95 * Z95) / 2;
  const end = (bound: number): number => bisect(best, bound, (t) => loss(t) > limit);
  return { best, low: end(TEMPERATURES.min), high: end(TEMPERATURES.max) };
}

const rounded = (temperature: number): number => Number(temperature.toPrecision(3));

export function calibrate(answers: readonly Scored[]): Calibration {
  const { best, low, high } = fitTemperature(answers.filter(({ fitting }) => fitting));
  const temperature = rounded(best);
  const heldOut = answers.filter(({ fitting }) => !fitting);
  const byKind = STATEMENT_KINDS.map((kind) => [
    kind,
    scoresOf(answers.filter((answer) => answer.kind === kind)),
  ]);
  return {
    ...scoresOf(answers),
    temperature,
    temperatureInterval: { low: rounded(low), high: rounded(high) },
    heldOut: {
      before: scoresOf(heldOut),
      after: scoresOf(heldOut.map((answer) => ({ ...answer, p: temperYes(answer.p, temperature) }))),
    },
    byKind: Object.fromEntries(byKind) as Calibration['byKind'],
    bins: binsOf(answers),
  };
}
