import {
  ALL_MOVES,
  type Body,
  enemyOf,
  forecast,
  has,
  legalOptions,
  Opt,
  type OptionSet,
  optsIn,
  type Side,
  type World,
  wounds,
  zoneMargin,
} from '@jev-arena/engine';
import { HORIZON } from './advice.ts';
import { worth } from './worth.ts';

export interface Override {
  move: Opt;
  action: Opt;
}

interface Threat {
  /** A cheap test, which spares most ticks a forecast. */
  looms(world: World, me: Body): boolean;
  /** Its running total of damage. */
  harm(me: Body): number;
  /** Serious harm within this many ticks cannot wait for the brain. */
  within: number;
  /** A way out is judged over more ticks than that, so that putting harm off does not pass for avoiding it. */
  judgedOver: number;
}

const THREATS: Threat[] = [
  {
    looms: (world, me) =>
      world.shots.some((shot) => shot.owner !== me.side) || world.tick < enemyOf(world, me).chargeUntil,
    harm: wounds,
    within: 8,
    judgedOver: HORIZON,
  },
  {
    looms: (world, me) => zoneMargin(world, me.x, me.y) < 0,
    harm: (me) => me.taken.zone,
    within: HORIZON,
    judgedOver: 3 * HORIZON,
  },
];

/** Harm is serious from a little under a bolt, or where it would kill. */
const SERIOUS = 6.5;
/** An override must avoid at least this share of the harm. */
const AVOIDS = 0.5;
/** The guard starts no attack, but for the punch that cancels a charge. */
const DEFENCES: OptionSet = (1 << Opt.shield) | (1 << Opt.dash) | (1 << Opt.wait);
/** In points of health: of two ways out that are about as good, it takes the one nearer to the brain's pick. */
const CHANGE = 1;

/** A legal pair that avoids serious harm which `move` and `action` lead to, or null to leave them be. */
export function guard(world: World, side: Side, move: Opt, action: Opt): Override | null {
  const me = world[side];
  for (const threat of THREATS) {
    if (!threat.looms(world, me)) continue;
    const soon = forecast(world, side, move, action, threat.within).world[side];
    const harm = threat.harm(soon) - threat.harm(me);
    if (harm < SERIOUS && !(harm > 0 && soon.health === 0)) continue;
    const override = escape(world, side, { move, action }, threat);
    if (override) return override;
  }
  return null;
}

function escape(world: World, side: Side, pick: Override, { judgedOver }: Threat): Override | null {
  const me = world[side];
  const course = forecast(world, side, pick.move, pick.action, judgedOver);
  const legal = legalOptions(world, me);
  const punch = world.tick < enemyOf(world, me).chargeUntil ? 1 << Opt.melee : 0;
  const actions = optsIn(legal & (DEFENCES | punch | (1 << pick.action)));
  // An action that is about to fizzle is no change from waiting.
  const kept = has(legal, pick.action) ? pick.action : Opt.wait;
  let best: Override | null = null;
  let most = -Infinity;
  for (const move of optsIn(legal & ALL_MOVES)) {
    for (const action of actions) {
      const ahead = forecast(world, side, move, action, judgedOver);
      if (ahead.taken > course.taken * (1 - AVOIDS)) continue;
      const value = worth(world, side, action, ahead) - CHANGE * (+(move !== pick.move) + +(action !== kept));
      if (value <= most) continue;
      most = value;
      best = { move, action };
    }
  }
  return best;
}
