import { type DamageSource, toTicks } from './terms.ts';
import type { Body, BodyEventType, World } from './world.ts';

/** Health is kept to thousandths, so that equal damage in a different order leaves equal health. */
export function roundHealth(health: number): number {
  return Math.round(health * 1000) / 1000;
}

export function hurt(
  world: World,
  body: Body,
  source: DamageSource,
  damage: number,
  shielded: boolean,
): void {
  const health = Math.max(0, roundHealth(body.health - damage));
  const lost = body.health - health;
  body.health = health;
  // Spelt out, since a lookup by a changing key is slow on this path.
  if (source === 'zone') body.taken.zone += lost;
  else if (source === 'bolt') body.taken.bolt += lost;
  else if (source === 'heavy') body.taken.heavy += lost;
  else body.taken.melee += lost;
  if (source !== 'zone') body.hitAt = world.tick;
  world.events?.push({
    type: 'hit',
    tick: world.tick,
    x: body.x,
    y: body.y,
    side: body.side,
    source,
    damage: lost,
    shielded,
  });
}

export function damageFactor(world: World, body: Body): number {
  return world.tick < body.overdriveUntil ? world.rules.powerups.overdrive : 1;
}

/** Ends a charge without its shot. The energy is lost, and the cooldown runs from now. */
export function cancelCharge(world: World, body: Body): void {
  if (world.tick >= body.chargeUntil) return;
  body.chargeUntil = 0;
  body.chargeReadyAt = world.tick + toTicks(world.rules.charge.cooldown);
  report(world, body, 'charge-lost');
}

export function report(world: World, body: Body, type: BodyEventType): void {
  world.events?.push({ type, tick: world.tick, x: body.x, y: body.y, side: body.side });
}
