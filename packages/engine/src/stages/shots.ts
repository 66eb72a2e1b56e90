import type { Dice } from '../dice.ts';
import { clamp, FRACTION, freeRange, length } from '../geometry.ts';
import { damageFactor, hurt, report } from '../harm.ts';
import { TICKS_PER_SECOND } from '../terms.ts';
import type { Body, Shot, World } from '../world.ts';

export function fire(world: World, dice: Dice, body: Body, enemy: Body, kind: Shot['kind']): void {
  const rules = kind === 'bolt' ? world.rules.shoot : world.rules.charge;
  const dx = enemy.x - body.x;
  const dy = enemy.y - body.y;
  const lead = (rules.lead * length(dx, dy)) / rules.speed;
  const aimX = dx + enemy.vx * lead;
  const aimY = dy + enemy.vy * lead;
  const stray = (2 * dice.spread[body.side]() - 1) * rules.spread;
  const x = aimX - aimY * stray;
  const y = aimY + aimX * stray;
  const size = length(x, y);
  const ux = size > 0 ? x / size : body.hand;
  const uy = size > 0 ? y / size : 0;
  const range = freeRange(world, body, ux, uy, rules.radius);
  const muzzle = Math.min(range, world.rules.body.radius + rules.radius);
  const shot: Shot = {
    owner: body.side,
    kind,
    firedAt: world.tick,
    x: body.x + ux * muzzle,
    y: body.y + uy * muzzle,
    ux,
    uy,
    speed: rules.speed,
    radius: rules.radius,
    damage: FRACTION,
    range: range - muzzle,
  };
  shot.damage = rules.damage * damageFactor(world, body);
  world.shots.push(shot);
  report(world, body, kind);
}

/** A charge fires on its last tick, whether or not the enemy is in sight. */
export function releaseCharges(world: World, dice: Dice): void {
  const { red, blue, tick } = world;
  if (red.chargeUntil === tick + 1) fire(world, dice, red, blue, 'heavy');
  if (blue.chargeUntil === tick + 1) fire(world, dice, blue, red, 'heavy');
}

export function flyShots(world: World): void {
  const shots = world.shots;
  let kept = 0;
  for (let i = 0; i < shots.length; i++) {
    if (fly(world, shots[i])) shots[kept++] = shots[i];
  }
  while (shots.length > kept) shots.pop();
}

/** Sweeps the whole of this tick's path, so no speed is too high to hit. Returns whether it flies on. */
function fly(world: World, shot: Shot): boolean {
  const target = shot.owner === 'red' ? world.blue : world.red;
  const travel = Math.min(shot.speed / TICKS_PER_SECOND, shot.range);
  const dx = target.x - shot.x;
  const dy = target.y - shot.y;
  const along = dx * shot.ux + dy * shot.uy;
  const nearest = clamp(along, 0, travel);
  const missX = dx - shot.ux * nearest;
  const missY = dy - shot.uy * nearest;
  const reach = shot.radius + world.rules.body.radius;
  if (missX * missX + missY * missY <= reach * reach) {
    if (world.tick >= target.dashUntil) {
      const shielded = world.tick < target.shieldUntil;
      hurt(world, target, shot.kind, shot.damage * (shielded ? 1 - world.rules.shield.blocks : 1), shielded);
      return false;
    }
    report(world, target, 'dodged');
  }
  shot.x += shot.ux * travel;
  shot.y += shot.uy * travel;
  shot.range -= travel;
  if (shot.range > 0) return true;
  world.events?.push({ type: 'shot-stopped', tick: world.tick, x: shot.x, y: shot.y, kind: shot.kind });
  return false;
}
