/** Standard errors on either side of a 95% interval. */
export const Z95 = 1.959964;

/** Elo points in one unit of log-odds. */
export const ELO_SCALE = 400 / Math.LN10;

/** The score expected of a fighter who is this many Elo ahead. */
export function scoreFromElo(elo: number): number {
  return 1 / (1 + Math.exp(-elo / ELO_SCALE));
}

/** The lead that a mean score stands for. A sweep gives ±1200 rather than infinity. */
export function eloFromScore(score: number): number {
  const bounded = Math.min(0.999, Math.max(0.001, score));
  return ELO_SCALE * Math.log(bounded / (1 - bounded));
}

export interface Interval {
  low: number;
  high: number;
}

/** Wilson's 95% interval for a mean score. It keeps a width after a sweep, and errs wide where there are draws. */
export function scoreInterval(points: number, games: number): Interval {
  if (games === 0) return { low: 0, high: 1 };
  const square = Z95 * Z95;
  const middle = (points + square / 2) / (games + square);
  const half = (Z95 * Math.sqrt((points * (games - points)) / games + square / 4)) / (games + square);
  return { low: Math.max(0, middle - half), high: Math.min(1, middle + half) };
}

/** The lead that `points` out of `games` stand for, with its 95% interval. */
export function eloInterval(points: number, games: number): Interval & { elo: number } {
  const { low, high } = scoreInterval(points, games);
  return {
    elo: games === 0 ? 0 : eloFromScore(points / games),
    low: eloFromScore(low),
    high: eloFromScore(high),
  };
}
