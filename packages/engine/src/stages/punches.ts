import { lineOfSight, separation } from '../geometry.ts';
import { cancelCharge, damageFactor, hurt, report } from '../harm.ts';
import { place } from '../place.ts';
import { Opt, toTicks } from '../terms.ts';
import type { Body, World } from '../world.ts';

/** Both lunge, and only then does either land, so two punches on one tick both count. */
export function punch(world: World): void {
  const { red, blue, rules } = world;
  const redPunches = red.action === Opt.melee;
  const bluePunches = blue.action === Opt.melee;
  if (!redPunches && !bluePunches) return;

  const distance = separation(world);
  const ux = distance > 0 ? (blue.x - red.x) / distance : 1;
  const uy = distance > 0 ? (blue.y - red.y) / distance : 0;
  const room = Math.max(0, distance - 2 * rules.body.radius) / (redPunches && bluePunches ? 2 : 1);
  const lunge = Math.min(rules.melee.lunge, room);
  if (redPunches) lungeBy(world, red, ux * lunge, uy * lunge);
  if (bluePunches) lungeBy(world, blue, -ux * lunge, -uy * lunge);

  if (separation(world) > rules.melee.reach || !lineOfSight(world)) return;
  if (redPunches) land(world, red, blue, ux, uy);
  if (bluePunches) land(world, blue, red, -ux, -uy);
}

function lungeBy(world: World, body: Body, dx: number, dy: number): void {
  place(world, body, body.x + dx, body.y + dy);
  report(world, body, 'melee');
}

function land(world: World, attacker: Body, target: Body, ux: number, uy: number): void {
  const { tick } = world;
  const melee = world.rules.melee;
  if (tick < target.dashUntil) {
    report(world, target, 'dodged');
    return;
  }
  const shielded = tick < target.shieldUntil;
  if (shielded) {
    target.shieldUntil = 0;
    report(world, target, 'shield-broken');
  }
  cancelCharge(world, target);
  hurt(world, target, 'melee', melee.damage * damageFactor(world, attacker), false);
  const slideTicks = toTicks(melee.stun);
  target.stunUntil = Math.max(target.stunUntil, tick + (shielded ? toTicks(melee.shieldStun) : slideTicks));
  target.slideUntil = tick + slideTicks;
  target.slideX = (ux * melee.knockback) / slideTicks;
  target.slideY = (uy * melee.knockback) / slideTicks;
}
