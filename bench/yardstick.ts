const ROUNDS = 200_000_000;

/** Square roots of a linear congruential sequence: fixed work, with no memory traffic. */
function grind(): number {
  let total = 0;
  for (let round = 0, state = 1; round < ROUNDS; round++) {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) | 0;
    total += Math.sqrt(state >>> 8);
  }
  return total;
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

export function cpuSeconds(work: () => unknown): number {
  const before = process.cpuUsage();
  work();
  const spent = process.cpuUsage(before);
  return (spent.user + spent.system) / 1e6;
}

/** The CPU seconds that this machine takes over the fixed work. Speeds per yardstick compare across machines. */
export function yardstick(): number {
  grind();
  return median(Array.from({ length: 3 }, () => cpuSeconds(grind)));
}
