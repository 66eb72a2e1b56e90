import { type Powerup, type Shot, TICKS_PER_SECOND, toTicks } from '@jev-arena/engine';
import { METRE, type Put, TILT } from '../art/art.ts';
import { PALETTE } from '../art/palette.ts';
import { badge, bolt, glow, orb, powerup, puff, ring } from '../art/props.ts';
import { SHOULDER } from '../art/robot.ts';
import { caption } from '../art/text.ts';
import { easing, lerp, type Moment, onFloor } from './scene.ts';
import { box } from './shapes.ts';
import { words } from './words.ts';

export function drawZone(put: Put, { world, next, blend, time, calm }: Moment): void {
  const { arena, rules } = world;
  if (time < toTicks(rules.zone.start - rules.zone.warning)) return;
  const wall = onFloor({ x: arena.width / 2, y: -arena.height / 2 });
  const { x, y } = onFloor({
    x: lerp(world.zoneX, next.zoneX, blend),
    y: -lerp(world.zoneY, next.zoneY, blend),
  });
  const pulse = calm ? 1 : 0.8 + 0.2 * Math.sin(time * 0.4);
  for (const hand of [-1, 1]) {
    box(put, '#5c0a6e', [hand * x, -wall.y, hand * (wall.x - x), 2 * wall.y], { alpha: 0.62 });
    box(put, '#5c0a6e', [-x, hand * y, 2 * x, hand * (wall.y - y)], { alpha: 0.62 });
  }
  const edges = [
    { color: PALETTE.zone, width: 16, alpha: 0.25 * pulse },
    { color: PALETTE.zone, width: 6, alpha: pulse },
    { color: PALETTE.white, width: 1.6, alpha: pulse },
  ];
  for (const { color, width, alpha } of edges) {
    for (const hand of [-1, 1]) {
      box(put, color, [hand * x - width / 2, -y + width / 2, width, 2 * y - width], { alpha });
      box(put, color, [-x - width / 2, hand * y - width / 2, 2 * x + width, width], { alpha });
    }
  }
  // Arrows march in from outside.
  const march = calm ? 0.5 : (time / 16) % 1;
  const out = 52 - 32 * march;
  const arrow = (atX: number, atY: number, rotation: number): void => {
    if (Math.abs(atX) > wall.x - 8 || Math.abs(atY) > wall.y - 8) return;
    put(badge('advance', PALETTE.zone), atX, atY, { rotation, scale: 1.3, alpha: Math.sin(march * Math.PI) });
  };
  for (const hand of [-1, 1]) {
    for (const along of [-0.66, 0, 0.66]) arrow(hand * (x + out), along * y, hand > 0 ? Math.PI : 0);
    for (const along of [-0.8, -0.4, 0, 0.4, 0.8]) arrow(along * x, hand * (y + out), (-hand * Math.PI) / 2);
  }
}

export function drawPowerup(put: Put, { time, world, small }: Moment, lying: Powerup): void {
  const { x, y } = onFloor(lying);
  const color = PALETTE[lying.kind];
  const left = lying.until - time;
  const scale = easing(toTicks(world.rules.powerups.lasts) - left, 8);
  const alpha = left < 50 ? 0.65 + 0.35 * Math.cos(left * 0.7) : 1;
  const ripple = (time / 24) % 1;
  put(glow(color), x, y, { scale: 1.3, scaleY: TILT, alpha: 0.6 * alpha, shine: true });
  put(ring(color), x, y, { scale: 0.35 + 0.55 * ripple, scaleY: TILT, alpha: (1 - ripple) * alpha });
  put(powerup(lying.kind), x, y - 26 + Math.sin(time * 0.2) * 4, {
    scale,
    alpha,
    rotation: Math.sin(time * 0.13) * 0.1,
  });
  put(caption(words().powerups[lying.kind], small ? 20 : 11, color), x, y + (small ? 25 : 20), {
    scale,
    alpha,
  });
}

export function drawShots(put: Put, moment: Moment): void {
  const { world, next, blend, over } = moment;
  if (over >= 0) return;
  for (const shot of world.shots) drawShot(put, moment, shot, blend);
  for (const shot of next.shots) if (shot.firedAt === world.tick) drawShot(put, moment, shot, blend - 1);
}

function drawShot(put: Put, { time, looks }: Moment, shot: Shot, ticksOn: number): void {
  const perTick = shot.speed / TICKS_PER_SECOND;
  const at = (back: number): { x: number; y: number } => {
    const along = Math.min(shot.range, ticksOn * perTick) - back;
    return onFloor({ x: shot.x + shot.ux * along, y: shot.y + shot.uy * along });
  };
  const flown = (time - shot.firedAt) * perTick;
  // It sets out from the robot's centre, and is hidden until it has cleared the barrel.
  if (flown < 0.6) return;
  const { x, y } = at(0);
  const color = looks[shot.owner].trim;
  if (shot.kind === 'bolt') {
    put(glow(color), x, y, { scale: 0.6, scaleY: 0.5, alpha: 0.45, shine: true });
    const rotation = Math.atan2(-shot.uy * TILT, shot.ux);
    put(bolt(color), x, y - SHOULDER, { rotation, scaleX: Math.min(1, flown / 1.8) });
    return;
  }
  const size = (shot.radius * METRE) / 50;
  put(glow(color), x, y, { scale: 1.7, scaleY: 0.6, alpha: 0.6, shine: true });
  for (let i = 8; i > 0; i--) {
    if (i * 0.33 > flown - 0.6) continue;
    const tail = at(i * 0.33);
    const wobble = Math.sin(time * 2 + i * 1.9) * i * 0.7;
    put(puff(color), tail.x, tail.y - SHOULDER + wobble, {
      scale: size * (1 - i / 10),
      alpha: 0.7 - i * 0.06,
    });
  }
  put(glow(color), x, y - SHOULDER, { scale: size * 3.6, shine: true });
  put(orb(color), x, y - SHOULDER, { scale: size * 1.1, rotation: time * 1.3 });
}
