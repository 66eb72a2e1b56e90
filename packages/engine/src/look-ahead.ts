import { NO_LUCK } from './dice.ts';
import { separation, zoneMargin } from './geometry.ts';
import { command } from './legal.ts';
import { step } from './step.ts';
import type { Opt, Side } from './terms.ts';
import { type Body, cloneWorld, type World, type WorldEvent } from './world.ts';

/** What follows from a pick if it is held, and the enemy keeps its move and starts nothing new. */
export interface Forecast {
  /** The damage to the side that picks, from every source. */
  taken: number;
  /** Ticks until a body that is outside the zone is back inside, or −1. */
  backInZone: number;
  /** Between the fighters, over the run. */
  meanDistance: number;
  /** The world at the end of the run. */
  world: World;
}

/** A copy of the world, `ticks` on, with both keeping their course. It has no dice, so it foresees no luck. */
export function runAhead(world: World, ticks: number): World {
  const ahead = cloneWorld(world);
  for (let i = 0; i < ticks && !ahead.ending; i++) step(ahead, NO_LUCK);
  return ahead;
}

/** All the damage that a fighter's enemy has done to it. */
export function wounds({ taken }: Body): number {
  return taken.bolt + taken.heavy + taken.melee;
}

/** Runs a copy of the world with one side given a pick. What happens is added to `events`. */
export function forecast(
  from: World,
  side: Side,
  move: Opt,
  action: Opt,
  ticks: number,
  events: WorldEvent[] | null = null,
): Forecast {
  const world = cloneWorld(from);
  const me = side === 'red' ? world.red : world.blue;
  const before = wounds(me) + me.taken.zone;
  let outside = zoneMargin(world, me.x, me.y) < 0;
  let backInZone = -1;
  let distances = separation(world);
  let run = 0;
  world.events = events;
  command(world, me, move, action);
  while (run < ticks && !world.ending) {
    step(world, NO_LUCK);
    run++;
    distances += separation(world);
    if (outside && zoneMargin(world, me.x, me.y) >= 0) {
      outside = false;
      backInZone = run;
    }
  }
  return {
    taken: wounds(me) + me.taken.zone - before,
    backInZone,
    meanDistance: distances / (run + 1),
    world,
  };
}
