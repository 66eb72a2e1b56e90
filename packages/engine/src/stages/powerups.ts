import type { Dice, Random } from '../dice.ts';
import { length } from '../geometry.ts';
import { roundHealth } from '../harm.ts';
import { POWERUPS, toTicks } from '../terms.ts';
import type { Body, Powerup, World } from '../world.ts';

export function tendPowerups(world: World, dice: Dice): void {
  const lying = world.powerups;
  for (let i = 0; i < lying.length; i++) collect(world, lying[i]);
  if (world.tick + 1 < world.nextPowerupAt) return;
  world.nextPowerupAt += toTicks(world.rules.powerups.every);
  if (dice.powerups) spawn(world, dice.powerups);
}

/** The nearer fighter takes it; at exactly the same distance, both do. */
function collect(world: World, powerup: Powerup): void {
  const { red, blue } = world;
  const fromRed = reachFrom(red, powerup);
  const fromBlue = reachFrom(blue, powerup);
  const taken = Math.min(fromRed, fromBlue) <= world.rules.powerups.reach;
  if (taken && fromRed <= fromBlue) grant(world, red, powerup);
  if (taken && fromBlue <= fromRed) grant(world, blue, powerup);
  if (taken || world.tick + 1 >= powerup.until) remove(world, powerup);
}

/** A fighter knocked out on this tick is not revived by a repair at its feet. */
function reachFrom(body: Body, powerup: Powerup): number {
  return body.health > 0 ? length(powerup.x - body.x, powerup.y - body.y) : Infinity;
}

function remove(world: World, powerup: Powerup): void {
  world.powerups = world.powerups.filter((other) => other !== powerup);
}

function grant(world: World, body: Body, { kind, x, y }: Powerup): void {
  const { body: most, powerups } = world.rules;
  if (kind === 'repair') body.health = Math.min(most.health, roundHealth(body.health + powerups.repair));
  else if (kind === 'battery') body.energy = Math.min(most.energy, body.energy + powerups.battery);
  else body.overdriveUntil = world.tick + 1 + toTicks(powerups.overdriveLasts);
  world.events?.push({ type: 'pickup', tick: world.tick, x, y, side: body.side, kind });
}

function spawn(world: World, random: Random): void {
  // Drawn even when nothing appears, so that a seed's later power-ups do not depend on the play.
  const kind = POWERUPS[Math.floor(random() * POWERUPS.length)];
  const roll = random();
  const { most, lasts } = world.rules.powerups;
  const free = world.arena.pads.filter((pad) => !world.powerups.some((p) => p.x === pad.x && p.y === pad.y));
  if (world.powerups.length >= most || free.length === 0) return;
  const { x, y } = free[Math.floor(roll * free.length)];
  world.powerups = [...world.powerups, { kind, x, y, until: world.tick + 1 + toTicks(lasts) }];
  world.events?.push({ type: 'powerup', tick: world.tick, x, y, kind });
}
