import { type DamageSource, otherSide, type Side, toTicks, type WorldEvent } from '@jev-arena/engine';
import type { Film } from '@jev-arena/match';

/** A stretch of a fight in which one side gained on the other. */
export interface TurningPoint {
  tick: number;
  endTick: number;
  /** Who gained. */
  side: Side;
  /** The change in its lead, in health. */
  swing: number;
  /** What did most of it. */
  cause: DamageSource | 'repair';
  /** The one that brought the winner back from behind for good; failing that, the winner's largest. */
  decisive: boolean;
}

const WINDOW = toTicks(2.5);
const LEAST_SWING = 5;
/** By more than a single bolt or punch. */
const CLEARLY_BEHIND = 12;
const MOST_POINTS = 6;

/** The largest swings in the lead that do not overlap, in the order in which they came. */
export function turningPoints(film: Film): TurningPoint[] {
  const lead = film.frames.map(({ red, blue }) => red.health - blue.health);
  const swings = lead.slice(0, -1).flatMap((from, tick) => {
    const endTick = Math.min(tick + WINDOW, film.lastTick);
    const swing = lead[endTick] - from;
    // A stretch opens with a blow for the side that it favours.
    return (lead[tick + 1] - from) * swing > 0 && Math.abs(swing) >= LEAST_SWING
      ? [{ tick, endTick, swing }]
      : [];
  });
  const chosen: typeof swings = [];
  for (const next of swings.sort((a, b) => Math.abs(b.swing) - Math.abs(a.swing))) {
    const apart = chosen.every((other) => next.endTick <= other.tick || next.tick >= other.endTick);
    if (apart && chosen.length < MOST_POINTS) chosen.push(next);
  }
  const points = chosen.map(({ tick, endTick, swing }): TurningPoint => {
    const side = swing > 0 ? 'red' : 'blue';
    return {
      tick,
      endTick,
      side,
      swing: Math.abs(swing),
      cause: mainCause(film, side, tick, endTick),
      decisive: false,
    };
  });

  const winner = film.frames[film.lastTick].ending?.winner;
  const lastBehind = lead.findLastIndex((gap) => (winner === 'red' ? gap : -gap) <= -CLEARLY_BEHIND);
  // `points` has the largest first.
  const own = winner ? points.filter((point) => point.side === winner) : points;
  const comeback = own.filter((point) => point.endTick > lastBehind).sort((a, b) => a.tick - b.tick);
  const decisive = (winner && lastBehind >= 0 ? comeback.at(0) : undefined) ?? own.at(0);
  if (decisive) decisive.decisive = true;
  return points.sort((a, b) => a.tick - b.tick);
}

export function eventsBetween(film: Film, tick: number, endTick: number): WorldEvent[] {
  return film.events.filter((event) => event.tick >= tick && event.tick < endTick);
}

function mainCause(film: Film, side: Side, tick: number, endTick: number): TurningPoint['cause'] {
  const sums: Record<TurningPoint['cause'], number> = { bolt: 0, heavy: 0, melee: 0, zone: 0, repair: 0 };
  for (const event of eventsBetween(film, tick, endTick)) {
    if (event.type === 'hit' && event.side === otherSide(side)) sums[event.source] += event.damage;
    if (event.type === 'pickup' && event.side === side && event.kind === 'repair') {
      sums.repair += film.frames[event.tick + 1][side].health - film.frames[event.tick][side].health;
    }
  }
  return (Object.keys(sums) as TurningPoint['cause'][]).reduce((a, b) => (sums[b] > sums[a] ? b : a));
}
