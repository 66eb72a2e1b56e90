import { Opt, otherSide, type Point, type Side, toTicks, zoneMargin } from '@jev-arena/engine';
import { METRE, noise, type Put, TILT, TURN } from '../art/art.ts';
import { PALETTE } from '../art/palette.ts';
import { badge, bubble, burst, glow, orb, puff, ring, spark } from '../art/props.ts';
import type { Mood } from '../art/robot-parts.ts';
import { BARREL, drawRobot, type Pose, SHOULDER } from '../art/robot.ts';
import { easing, type Moment, placeAt, since, waning } from './scene.ts';

const WEAK = 0.3;

export function moodOf(moment: Moment, side: Side): Mood {
  const { world, time } = moment;
  const body = world[side];
  if (body.health === 0) return 'out';
  if (world.ending) return world.ending.winner === side ? 'happy' : 'weary';
  if (time < body.stunUntil) return 'dizzy';
  if (since(moment, side, 'hit') < 6 && time >= body.shieldUntil) return 'hurt';
  if (since(moment, side, 'pickup', 'dodged') < 12) return 'happy';
  if (time < body.chargeUntil || since(moment, side, 'bolt', 'heavy', 'melee') < 8) return 'fierce';
  if (time < world[otherSide(side)].chargeUntil) return 'wide';
  if (body.move === Opt.recharge) return 'calm';
  if ((time + 20 + body.hand * 13) % 64 < 2) return 'blink';
  return body.health < WEAK * world.rules.body.health ? 'weary' : 'keen';
}

function poseOf(moment: Moment, side: Side): Pose {
  const { scene, time, world, over } = moment;
  const body = world[side];
  const here = placeAt(scene, side, time);
  const before = placeAt(scene, side, time - 2);
  const enemy = placeAt(scene, otherSide(side), time);
  const aim = Math.atan2(enemy.y - here.y, enemy.x - here.x);
  const facing = enemy.x < here.x ? -1 : 1;
  const swing = since(moment, side, 'melee');
  const hit = since(moment, side, 'hit');
  const guarded = time < body.shieldUntil;
  const pose: Pose = {
    ...here,
    aim,
    time,
    scale: world.rules.body.radius * 2,
    mood: moodOf(moment, side),
    pace: Math.min(1, Math.hypot(here.x - before.x, here.y - before.y) / 13),
    lean: Math.tanh((here.x - before.x) / 60) * 0.4 - (guarded ? 0 : facing * 0.3 * waning(hit, 5)),
    recoil: waning(since(moment, side, 'bolt'), 4) + 1.8 * waning(since(moment, side, 'heavy'), 8),
    punch: Math.min(swing, 1.5 * waning(swing - 1, 6), 1),
    crouch: time < body.chargeUntil || guarded ? 0.7 : body.move === Opt.recharge ? 1 : 0,
  };
  if (time < body.stunUntil) pose.lean = Math.sin(time * 0.9) * 0.2;
  if (over < 0) return pose;
  if (body.health === 0) return fallen(pose, over, facing);
  if (world.ending?.winner !== side)
    return { ...pose, crouch: easing(over, 10), aim: facing > 0 ? 0.7 : 2.44 };
  const cheer = Math.max(0, over - 12);
  const hop = Math.abs(Math.sin((cheer * Math.PI) / 8)) * 16;
  return { ...pose, crouch: 0, y: pose.y - hop, aim: cheer > 0 ? -Math.PI / 2 + facing * 1.1 : aim };
}

/** It topples backwards, and its head comes off. */
function fallen(pose: Pose, over: number, facing: number): Pose {
  const tip = easing(over, 14);
  const flight = Math.min(1, over / 22);
  const arc = Math.abs(Math.sin(flight ** 1.5 * TURN)) * (1 - flight) * 85;
  return {
    ...pose,
    time: 0,
    pace: 0,
    aim: facing > 0 ? 0.5 : Math.PI - 0.5,
    y: pose.y - Math.sin(tip * Math.PI) * 22 - 14 * tip,
    lean: (-facing * tip * Math.PI) / 2,
    loose: { x: arc, y: -30 * easing(over, 22), turn: -5.1 * easing(over, 24) },
  };
}

/** What lies on the floor under a fighter. */
export function drawFooting(put: Put, moment: Moment, side: Side): void {
  const { x, y } = placeAt(moment.scene, side, moment.time);
  const size = (moment.world.rules.body.radius * METRE) / 50;
  const { trim } = moment.looks[side];
  put(puff(PALETTE.ink), x, y, { scale: size * 1.15, scaleY: 0.55, alpha: 0.45 });
  if (moment.world[side].health === 0) return;
  put(glow(trim), x, y, { scale: size * 2.8, scaleY: 0.6, alpha: 0.45, shine: true });
  put(ring(trim), x, y, { scale: size * 1.35, scaleY: 0.55 });
}

export function drawFighter(put: Put, moment: Moment, side: Side): void {
  const { world, time, scene } = moment;
  const body = world[side];
  const look = moment.looks[side];
  const pose = poseOf(moment, side);
  const fighting = moment.over < 0;

  const dash = since(moment, side, 'dash');
  const dashTicks = toTicks(world.rules.dash.duration);
  for (let ghost = 0; ghost < Math.min(dash, dashTicks); ghost++) {
    const alpha = 0.55 * waning(dash - ghost, 8);
    if (alpha > 0)
      drawRobot(put, look, { ...pose, ...placeAt(scene, side, time - dash + ghost), flat: look.trim, alpha });
  }
  if (fighting && time < body.overdriveUntil) {
    put(glow(PALETTE.overdrive), pose.x, pose.y - 42, { scale: 1.9, shine: true });
    drawRobot(put, look, { ...pose, y: pose.y + 4, scale: pose.scale! * 1.14, flat: PALETTE.overdrive });
    rising(pose, time, 8, (x, y, life) => put(puff(PALETTE.overdrive), x, y, { scale: 0.16 * life }));
  }
  drawRobot(put, look, pose);
  const struck = waning(since(moment, side, 'hit'), 2.5);
  if (struck > 0 && time >= body.shieldUntil && !moment.calm)
    drawRobot(put, look, { ...pose, flat: PALETTE.white, alpha: 0.7 * struck });

  if (body.health < WEAK * world.rules.body.health) {
    const source = body.health > 0 ? { x: pose.x, y: pose.y - 50 } : pose;
    rising(source, time * 0.6, 4, (x, y, life) =>
      put(puff(PALETTE.steel), x, y, { scale: 0.3 - 0.2 * life, alpha: 0.45 * life }),
    );
  }
  if (!fighting) return;
  if (time < body.chargeUntil) drawCharge(put, moment, side, pose);
  else if (body.move === Opt.recharge) {
    rising(pose, time, 4, (x, y, life) =>
      put(badge('reflex', PALETTE.battery), x, y, { scale: 0.9 * Math.sqrt(life) }),
    );
  }
  if (zoneMargin(world, body.x, body.y) < 0) {
    put(glow(PALETTE.zone), pose.x, pose.y - 36, { scale: 1.3, alpha: 0.6, shine: true });
    rising(pose, time * 1.6, 7, (x, y, life) =>
      put(spark(PALETTE.zone), x, y, { scale: life, rotation: -TURN / 4 }),
    );
  }
  if (time < body.shieldUntil) {
    const scale =
      1.22 * easing(since(moment, side, 'shield') + 0.5, 3) + 0.12 * waning(since(moment, side, 'hit'), 4);
    put(bubble(), pose.x, pose.y - 42, { scale, alpha: Math.min(1, (body.shieldUntil - time) / 2) });
  }
  if (time < body.stunUntil) {
    for (let i = 0; i < 4; i++) {
      const angle = time * 0.5 + (i * TURN) / 4;
      const scale = 1 + 0.25 * Math.sin(angle);
      put(badge('star', PALETTE.gold), pose.x + Math.cos(angle) * 32, pose.y - 92 + Math.sin(angle) * 9, {
        scale,
      });
    }
  }
  const flash = waning(since(moment, side, 'bolt'), 2.5) * 0.42 + waning(since(moment, side, 'heavy'), 4);
  const tip = muzzle(pose);
  put(burst(look.trim), tip.x, tip.y, { scale: flash, rotation: pose.aim });
}

function muzzle({ x, y, aim }: Pose): Point {
  return { x: x + Math.cos(aim) * (BARREL + 6), y: y - SHOULDER + Math.sin(aim) * BARREL };
}

/** A ball grows at the muzzle, a ring closes on it, and a line of dots reaches for the target. */
function drawCharge(put: Put, moment: Moment, side: Side, pose: Pose): void {
  const { world, time, scene } = moment;
  const { trim } = moment.looks[side];
  const progress = waning(world[side].chargeUntil - time, toTicks(world.rules.charge.duration));
  const tip = muzzle(pose);
  const target = placeAt(scene, otherSide(side), time);
  const [dx, dy] = [target.x - tip.x, target.y - SHOULDER - tip.y];
  const far = Math.hypot(dx, dy);
  for (let along = 30 + ((time * 4) % 26); along < far - 30; along += 26) {
    const placing = { scale: 0.5, rotation: pose.aim, alpha: 0.25 + 0.65 * progress };
    put(spark(trim), tip.x + (dx * along) / far, tip.y + (dy * along) / far, placing);
  }
  put(ring(trim), target.x, target.y, {
    scale: 1.7 - 0.85 * progress,
    scaleY: TILT * 0.7,
    alpha: progress * 0.8,
  });
  put(glow(trim), tip.x, tip.y, { scale: 0.6 + 1.2 * progress, shine: true });
  put(ring(PALETTE.white), tip.x, tip.y, { scale: 1.1 - 0.65 * progress, alpha: 0.2 + 0.7 * progress });
  for (let i = 0; i < 8; i++) {
    const phase = (time / 7 + noise(i)) % 1;
    const angle = (i * TURN) / 8;
    const out = 62 * (1 - phase);
    const placing = { rotation: angle + Math.PI, scale: 0.8, alpha: phase };
    put(spark(PALETTE.white), tip.x + Math.cos(angle) * out, tip.y + Math.sin(angle) * out, placing);
  }
  put(orb(trim), tip.x, tip.y, { scale: 0.08 + 0.36 * progress, rotation: time });
}

/** An endless stream of motes that drift up around a body; `life` falls from 1 to 0. */
function rising(
  from: Point,
  time: number,
  count: number,
  mote: (x: number, y: number, life: number) => void,
): void {
  for (let i = 0; i < count; i++) {
    const cycle = time / 16 + i / count;
    const phase = cycle % 1;
    mote(from.x + (noise(i, Math.floor(cycle)) - 0.5) * 66, from.y - 14 - phase * 80, 1 - phase);
  }
}
