import { NO_LUCK } from './dice.ts';
import { zoneMargin } from './geometry.ts';
import { command } from './legal.ts';
import { step } from './step.ts';
import type { Opt, Side } from './terms.ts';
import { type Body, cloneWorld, enemyOf, type World } from './world.ts';

/** What follows from a pick if the enemy keeps its move and starts nothing new. */
export interface Forecast {
  taken: number;
  dealt: number;
  /** Ticks until a body that is outside the zone is back inside, or −1. */
  backInZone: number;
  /** The world at the end of the run. */
  world: World;
}

/** A copy of the world, `ticks` on, with both keeping their course. It has no dice, so it foresees no luck. */
export function runAhead(world: World, ticks: number): World {
  const ahead = cloneWorld(world);
  for (let i = 0; i < ticks && !ahead.ending; i++) step(ahead, NO_LUCK);
  return ahead;
}

export function damageTaken(body: Body): number {
  return body.taken.bolt + body.taken.heavy + body.taken.melee + body.taken.zone;
}

export function forecast(from: World, side: Side, move: Opt, action: Opt, ticks: number): Forecast {
  const world = cloneWorld(from);
  const me = world[side];
  const outside = zoneMargin(world, me.x, me.y) < 0;
  let backInZone = -1;
  command(world, me, move, action);
  for (let i = 1; i <= ticks && !world.ending; i++) {
    step(world, NO_LUCK);
    if (outside && backInZone < 0 && zoneMargin(world, me.x, me.y) >= 0) backInZone = i;
  }
  const enemy = enemyOf(world, me);
  return {
    taken: damageTaken(me) - damageTaken(from[side]),
    dealt: damageTaken(enemy) - damageTaken(from[enemy.side]),
    backInZone,
    world,
  };
}
