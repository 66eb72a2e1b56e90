import { ELO_SCALE } from './elo.ts';

/** All that two players did against each other. A draw is half a point. */
export interface Score {
  a: number;
  b: number;
  games: number;
  /** Those of `a`. */
  points: number;
}

/** The spread of the Gaussian prior, in Elo. It keeps the rating of a sweep finite. */
const PRIOR_ELO = 350;
const MOST_STEPS = 200;

export interface Fit {
  /** In Elo, with a mean of zero. */
  ratings: Float64Array;
  /** How one player's rating varies with each player's, all relative to the field's mean, in Elo squared. */
  covariance(player: number): Float64Array;
}

function dot(x: Float64Array, y: Float64Array): number {
  let sum = 0;
  for (let i = 0; i < x.length; i++) sum += x[i] * y[i];
  return sum;
}

/** It has an entry only for each pair that has met, so a large field needs no dense matrix. */
class Hessian {
  private readonly a: Int32Array;
  private readonly b: Int32Array;
  readonly weights: Float64Array;

  constructor(
    scores: readonly Score[],
    private readonly precision: number,
  ) {
    this.a = Int32Array.from(scores, (score) => score.a);
    this.b = Int32Array.from(scores, (score) => score.b);
    this.weights = new Float64Array(scores.length);
  }

  private multiply(x: Float64Array, out: Float64Array): void {
    const { a, b, weights, precision } = this;
    for (let i = 0; i < x.length; i++) out[i] = precision * x[i];
    for (let k = 0; k < weights.length; k++) {
      const pull = weights[k] * (x[a[k]] - x[b[k]]);
      out[a[k]] += pull;
      out[b[k]] -= pull;
    }
  }

  /** Conjugate gradients. */
  solve(target: Float64Array): Float64Array {
    const size = target.length;
    const [x, product] = [new Float64Array(size), new Float64Array(size)];
    const [residual, direction] = [target.slice(), target.slice()];
    let error = dot(residual, residual);
    const enough = Math.max(error * 1e-14, 1e-24);
    for (let step = 0; error > enough && step < 10 * size; step++) {
      this.multiply(direction, product);
      const stride = error / dot(direction, product);
      for (let i = 0; i < size; i++) {
        x[i] += stride * direction[i];
        residual[i] -= stride * product[i];
      }
      const before = error;
      error = dot(residual, residual);
      const carry = error / before;
      for (let i = 0; i < size; i++) direction[i] = residual[i] + carry * direction[i];
    }
    return x;
  }
}

/** Fits all results at once, by Newton's method. */
export function fitRatings(players: number, scores: readonly Score[], priorElo = PRIOR_ELO): Fit {
  const precision = (ELO_SCALE * ELO_SCALE) / (priorElo * priorElo);
  const hessian = new Hessian(scores, precision);
  const strengths = new Float64Array(players);
  for (let step = 0; step < MOST_STEPS; step++) {
    const gradient = strengths.map((strength) => -precision * strength);
    for (const [k, { a, b, games, points }] of scores.entries()) {
      const chance = 1 / (1 + Math.exp(strengths[b] - strengths[a]));
      gradient[a] += points - games * chance;
      gradient[b] -= points - games * chance;
      hessian.weights[k] = games * chance * (1 - chance);
    }
    const change = hessian.solve(gradient);
    const largest = change.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
    if (largest < 1e-10) break;
    // A full step from far away can overshoot.
    for (let i = 0; i < players; i++) strengths[i] += change[i] / Math.max(1, largest);
  }
  return {
    ratings: strengths.map((strength) => strength * ELO_SCALE),
    covariance(player) {
      const contrast = new Float64Array(players).fill(-1 / players);
      contrast[player] += 1;
      return hessian.solve(contrast).map((value) => value * ELO_SCALE * ELO_SCALE);
    },
  };
}
