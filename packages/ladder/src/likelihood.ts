/** Stands in for a count of zero, so that an outcome not yet seen is unlikely rather than impossible. */
const UNSEEN = 0.001;
const HALVINGS = 40;

/** Where `isPast` turns true, going from `from` to `to`; `to` if it never does. */
export function bisect(from: number, to: number, isPast: (x: number) => boolean): number {
  let near = from;
  let far = to;
  for (let i = 0; i < HALVINGS; i++) {
    const middle = (near + far) / 2;
    if (isPast(middle)) far = middle;
    else near = middle;
  }
  return far;
}

/**
 * How much log-likelihood is lost by supposing that the true mean is `mean`, for counts of outcomes that are
 * evenly spaced from 0 to 1. The generalised SPRT's log-likelihood ratio is the difference of two of these.
 */
export function evidenceAgainst(counts: readonly number[], mean: number): number {
  const sum = (term: (gap: number) => number): number =>
    counts.reduce((total, count, i) => total + (count || UNSEEN) * term(i / (counts.length - 1) - mean), 0);
  const tilt = bisect(-1 / (1 - mean), 1 / mean, (t) => sum((gap) => gap / (1 + t * gap)) < 0);
  return sum((gap) => Math.log1p(tilt * gap));
}

/** The evidence that chance alone passes, in any of `tries` measurements, at most one time in twenty. */
export function evidenceNeeded(tries: number): number {
  // Twice the evidence is χ² with one degree of freedom, whose tail is just under exp(−x) / √(πx).
  return bisect(1, 100, (x) => Math.exp(-x) / Math.sqrt(Math.PI * x) < 0.05 / tries);
}
