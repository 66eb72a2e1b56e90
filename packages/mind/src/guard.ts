import {
  ALL_ACTIONS,
  ALL_MOVES,
  enemyOf,
  forecast,
  legalOptions,
  type Opt,
  optsIn,
  type Side,
  type World,
  zoneMargin,
} from '@jev-arena/engine';
import { worth } from './worth.ts';

/** Harm this near cannot wait for the brain. */
const HORIZON = 8;
/** The damage within the horizon that counts as serious: a bolt, say. */
const SERIOUS = 6.5;
/** The zone hurts slowly and for long, so leaving it is judged over a longer run. */
const ZONE_HORIZON = 30;
/** An override must avoid at least this share of the harm. */
const AVOIDS = 0.5;

/** A legal pair that avoids serious harm which `move` and `action` lead to, or null to leave them be. */
export function guard(world: World, side: Side, move: Opt, action: Opt): { move: Opt; action: Opt } | null {
  const me = world[side];
  const shotAt =
    world.shots.some((shot) => shot.owner !== side) || world.tick < enemyOf(world, me).chargeUntil;
  const outside = zoneMargin(world, me.x, me.y) < 0;
  if (!shotAt && !outside) return null;
  return (
    (shotAt ? escape(world, side, move, action, HORIZON) : null) ??
    (outside ? escape(world, side, move, action, ZONE_HORIZON) : null)
  );
}

function escape(world: World, side: Side, move: Opt, action: Opt, horizon: number): ReturnType<typeof guard> {
  const course = forecast(world, side, move, action, horizon);
  if (course.taken < Math.min(SERIOUS, world[side].health)) return null;
  const legal = legalOptions(world, world[side]);
  let best: ReturnType<typeof guard> = null;
  let bestWorth = worth(world, side, course);
  for (const otherAction of optsIn(legal & ALL_ACTIONS).toReversed()) {
    for (const otherMove of optsIn(legal & ALL_MOVES)) {
      const ahead = forecast(world, side, otherMove, otherAction, horizon);
      if (ahead.taken > course.taken * (1 - AVOIDS) || worth(world, side, ahead) <= bestWorth) continue;
      bestWorth = worth(world, side, ahead);
      best = { move: otherMove, action: otherAction };
    }
  }
  return best;
}
