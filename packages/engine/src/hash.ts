import { POWERUPS } from './terms.ts';
import type { Body, World } from './world.ts';

const bits = new DataView(new ArrayBuffer(8));

/** FNV-1a over the two halves of a double, with a shift so that high bits reach low ones. */
function mix(hash: number, value: number): number {
  bits.setFloat64(0, value + 0, true); // Adding zero turns −0 into 0.
  const low = Math.imul(hash ^ bits.getInt32(0, true), 16777619);
  const high = Math.imul(low ^ bits.getInt32(4, true), 16777619);
  return high ^ (high >>> 15);
}

function mixBody(hash: number, b: Body): number {
  const state = [b.x, b.y, b.vx, b.vy, b.health, b.energy, b.move ?? -1];
  const ready = [b.shootReadyAt, b.chargeReadyAt, b.shieldReadyAt, b.dashReadyAt, b.meleeReadyAt];
  const timers = [b.chargeUntil, b.shieldUntil, b.dashUntil, b.stunUntil, b.overdriveUntil, b.slideUntil];
  return timers.reduce(mix, ready.reduce(mix, state.reduce(mix, hash)));
}

/** Eight hex digits that tell two worlds apart. It finds drift; it is no defence against forgery. */
export function hashWorld(world: World): string {
  let hash = mixBody(mixBody(mix(0x811c9dc5, world.tick), world.red), world.blue);
  for (const shot of world.shots) hash = mix(mix(mix(hash, shot.x), shot.y), shot.damage);
  for (const { x, y, kind } of world.powerups) hash = mix(mix(mix(hash, x), y), POWERUPS.indexOf(kind));
  return (hash >>> 0).toString(16).padStart(8, '0');
}
