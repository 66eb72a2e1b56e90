export const TEMPERATURES = { min: 0.05, max: 20 } as const;

/** Probabilities that total 1: flatter than `weights` above a temperature of 1, sharper below. A zero stays zero. */
export function temper(weights: readonly number[], temperature: number): number[] {
  const top = Math.max(...weights);
  const powers = weights.map((weight) => (weight / top) ** (1 / temperature));
  const total = powers.reduce((sum, power) => sum + power, 0);
  return powers.map((power) => power / total);
}

/** The same for the probability of a yes. */
export function temperYes(yes: number, temperature: number): number {
  return temper([yes, 1 - yes], temperature)[0];
}
