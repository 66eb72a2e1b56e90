import type { Dice } from './dice.ts';
import { startActions } from './stages/actions.ts';
import { moveBodies, partBodies } from './stages/movement.ts';
import { tendPowerups } from './stages/powerups.ts';
import { punch } from './stages/punches.ts';
import { flyShots, releaseCharges } from './stages/shots.ts';
import { closeZone, endTick, returnEnergy } from './stages/upkeep.ts';
import type { World } from './world.ts';

/**
 * Advances the world one tick, in place. Within a stage neither side sees what the other did in it.
 * Stored replays depend on every detail of this: a new mechanic must be a rule that is off when absent.
 */
export function step(world: World, dice: Dice): void {
  startActions(world, dice);
  punch(world);
  moveBodies(world);
  partBodies(world);
  releaseCharges(world, dice);
  flyShots(world);
  closeZone(world);
  tendPowerups(world, dice);
  returnEnergy(world);
  endTick(world);
}
