import { findCover, lineOfSight, Scratch, separation } from './geometry.ts';
import { has, Opt, type OptionSet } from './terms.ts';
import { type Body, enemyOf, type World } from './world.ts';

const ALWAYS: OptionSet =
  (1 << Opt.advance) |
  (1 << Opt.retreat) |
  (1 << Opt.strafe_left) |
  (1 << Opt.strafe_right) |
  (1 << Opt.wait);

const spot = new Scratch();

/** What a body may pick now. A caller that has already looked for sight and cover passes what it found. */
export function legalOptions(
  world: World,
  body: Body,
  sight: boolean = lineOfSight(world),
  cover: boolean = findCover(world, body, enemyOf(world, body), spot),
): OptionSet {
  const { rules, tick } = world;
  let legal = ALWAYS | legalActions(world, body, sight);
  if (cover) legal |= 1 << Opt.take_cover;
  if (world.powerups.length > 0) legal |= 1 << Opt.grab_powerup;
  if (tick >= world.zoneWarnsAt) legal |= 1 << Opt.go_center;
  if (body.energy < rules.body.energy && tick >= body.chargeUntil) legal |= 1 << Opt.recharge;
  return legal;
}

function legalActions(world: World, body: Body, sight: boolean): OptionSet {
  const { rules, tick } = world;
  if (tick < body.stunUntil || tick < body.dashUntil) return 0;
  const energy = body.energy;
  let legal = 0;
  if (tick >= body.shieldReadyAt && energy >= rules.shield.energy) legal |= 1 << Opt.shield;
  if (tick >= body.dashReadyAt && energy >= rules.dash.energy) legal |= 1 << Opt.dash;
  if (tick < body.chargeUntil) return legal;
  if (sight && tick >= body.shootReadyAt && energy >= rules.shoot.energy) legal |= 1 << Opt.shoot;
  if (tick >= body.chargeReadyAt && energy >= rules.charge.energy) legal |= 1 << Opt.charge;
  if (
    tick >= body.meleeReadyAt &&
    energy >= rules.melee.energy &&
    separation(world) <= rules.melee.offeredWithin
  ) {
    legal |= 1 << Opt.melee;
  }
  return legal;
}

/**
 * Hands a body its orders for the next `step`. Returns false if the action fizzles, being no longer legal.
 * Nothing that legality reads is changed, so the order in which the sides are commanded does not matter.
 */
export function command(world: World, body: Body, move: Opt, action: Opt): boolean {
  const legal =
    action === Opt.wait || has(legalActions(world, body, action === Opt.shoot && lineOfSight(world)), action);
  body.move = move;
  body.action = legal ? action : Opt.wait;
  return legal;
}
