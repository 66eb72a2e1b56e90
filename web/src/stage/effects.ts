import { type Point, otherSide, type WorldEvent } from '@jev-arena/engine';
import { type Put, TILT } from '../art/art.ts';
import { PALETTE } from '../art/palette.ts';
import { burst, glow, puff, ring, shard, spark, wave } from '../art/props.ts';
import { SHOULDER } from '../art/robot.ts';
import { easing, isBurn, type Moment, onFloor, waning } from './scene.ts';
import { spray } from './shapes.ts';

const { gold, white, steel, shield, cream } = PALETTE;

export function drawEffects(put: Put, moment: Moment): void {
  for (const { event, age } of moment.recent) if (!isBurn(event)) drawEffect(put, moment, event, age);
}

function shockwave(put: Put, color: string, at: Point, size: number, age: number, life: number): void {
  put(wave(color), at.x, at.y, {
    scale: (size / 4) * easing(age + 0.5, life),
    scaleY: TILT,
    alpha: waning(age, life),
  });
}

function drawEffect(put: Put, moment: Moment, event: WorldEvent, age: number): void {
  const ground = onFloor(event);
  const chest = { x: ground.x, y: ground.y - SHOULDER };
  const base = { seed: event.tick, age };
  switch (event.type) {
    case 'hit': {
      const color = event.shielded
        ? shield
        : event.source === 'melee'
          ? gold
          : moment.looks[otherSide(event.side)].trim;
      const size = event.shielded ? 0.6 : { bolt: 0.7, melee: 1.2, heavy: 1.8, zone: 0 }[event.source];
      put(glow(color), chest.x, chest.y, { scale: 1.8 * size, alpha: waning(age, 6), shine: true });
      put(burst(color), chest.x, chest.y, { scale: size * waning(age, 4) ** 0.6, rotation: event.tick });
      spray(put, spark(event.shielded ? shield : gold), chest, {
        ...base,
        count: 10,
        reach: 95 * size,
        life: 8,
      });
      if (size < 1) break;
      shockwave(put, color, ground, 1.6 * size, age, 9);
      const chip = shard(moment.looks[event.side].paint);
      spray(put, chip, chest, { ...base, count: 5, reach: 90, life: 14, fall: 40, size: 0.7, tumble: true });
      break;
    }
    case 'shot-stopped': {
      const size = event.kind === 'heavy' ? 2 : 1;
      put(burst(gold), chest.x, chest.y, { scale: 0.35 * size * waning(age, 4), rotation: event.tick });
      spray(put, spark(cream), chest, { ...base, count: 5 * size, reach: 36 * size, life: 6, size: 0.6 });
      break;
    }
    case 'dash':
      spray(put, puff(steel), ground, { ...base, count: 6, reach: 40, life: 9, size: 0.16, fall: -14 });
      break;
    case 'shield-broken': {
      const centre = { x: ground.x, y: ground.y - 42 };
      put(ring(shield), centre.x, centre.y, { scale: 1.2 + easing(age, 6), alpha: waning(age, 6) });
      spray(put, shard(shield), centre, {
        ...base,
        count: 16,
        reach: 150,
        life: 18,
        fall: 60,
        size: 1.3,
        tumble: true,
      });
      break;
    }
    case 'charge-lost':
      spray(put, puff(moment.looks[event.side].trim), chest, {
        ...base,
        count: 8,
        reach: 60,
        life: 10,
        size: 0.12,
      });
      break;
    case 'powerup':
      put(glow(PALETTE[event.kind]), ground.x, ground.y - 90, {
        scaleX: 0.7,
        scaleY: 3.4,
        alpha: waning(age, 14),
        shine: true,
      });
      shockwave(put, PALETTE[event.kind], ground, 2.2, age, 14);
      break;
    case 'pickup':
      shockwave(put, PALETTE[event.kind], ground, 1.8, age, 10);
      spray(put, spark(PALETTE[event.kind]), chest, { ...base, count: 12, reach: 80, life: 12, fall: -50 });
      break;
    case 'knockout': {
      const { paint } = moment.looks[event.side];
      put(glow(PALETTE.overdrive), chest.x, chest.y, { scale: 5, alpha: waning(age, 22), shine: true });
      shockwave(put, white, ground, 6, age, 18);
      spray(put, puff(PALETTE.overdrive), chest, {
        ...base,
        count: 9,
        reach: 85,
        life: 13,
        size: 0.5,
        fall: -40,
      });
      spray(put, puff(gold), chest, { ...base, count: 7, reach: 55, life: 10, size: 0.42, fall: -30 });
      put(burst(gold), chest.x, chest.y, { scale: 2.8 * waning(age, 6) });
      spray(put, spark(gold), chest, { ...base, count: 20, reach: 290, life: 20, size: 1.6 });
      spray(put, shard(paint), chest, { ...base, count: 11, reach: 190, life: 28, fall: 70, tumble: true });
      break;
    }
  }
}
