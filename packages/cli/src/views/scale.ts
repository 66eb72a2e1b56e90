const WIDTH = 40;

/** Labels for a column of `scale`s. */
export const SCALE_HEAD = `${'0%'.padEnd(WIDTH / 2 - 1)}${'50%'.padEnd(WIDTH / 2 - 2)}100%`;

/** A line from 0 to 1, with a dot at `value`, a bar over its interval, and a mark at `reference`. */
export function scale(
  value: number,
  { low, high }: { low: number; high: number },
  reference: number,
): string {
  const at = (share: number): number => Math.round(share * WIDTH);
  const cells = Array.from({ length: WIDTH + 1 }, () => '·').fill('─', at(low), at(high) + 1);
  cells[at(reference)] = cells[at(reference)] === '─' ? '┼' : '│';
  cells[at(value)] = '●';
  return cells.join('');
}
