import { otherSide, type Side, SIDES, TICKS_PER_SECOND, toTicks } from '@jev-arena/engine';
import { type Art, art, fill, type Put, slab, stroke } from '../art/art.ts';
import { fade, mix, PALETTE } from '../art/palette.ts';
import { badge } from '../art/props.ts';
import { eyes, head } from '../art/robot-parts.ts';
import { caption, smallPrint } from '../art/text.ts';
import { moodOf } from './fighters.ts';
import { STAGE_HEIGHT, STAGE_WIDTH } from './painter.ts';
import { easing, lerp, type Moment, since, waning } from './scene.ts';
import { box } from './shapes.ts';
import { words } from './words.ts';

const { ink, gold, white, cream, line } = PALETTE;
const MIDDLE = STAGE_WIDTH / 2;
/** A health bar runs outward from beside the clock. */
const BAR = { from: 66, length: 470, top: 40, height: 25 };
const ENERGY_LENGTH = 300;

const SHADE = art('shade', 8, 124, (brush) => {
  const gradient = brush.createLinearGradient(0, -62, 0, 62);
  gradient.addColorStop(0, fade(ink, 0.85));
  gradient.addColorStop(0.65, fade(ink, 0.7));
  gradient.addColorStop(1, fade(ink, 0));
  fill(brush, slab(-8, -62, 16, 124, 0), gradient);
});

function plaque(color: string): Art {
  return art(`plaque ${color}`, 116, 84, (brush) => {
    const shape = 'M-52-34H52L40 28L32 35H-32L-40 28Z';
    stroke(brush, shape, ink, 10);
    fill(brush, shape, mix(color, ink, 0.84));
    stroke(brush, shape, color, 3);
  });
}

export function drawHud(put: Put, moment: Moment): void {
  const { world, time } = moment;
  put(SHADE, MIDDLE, SHADE.height / 2, { scaleX: STAGE_WIDTH / SHADE.width });
  for (const side of SIDES) drawCorner(put, moment, side);
  const left = Math.ceil((toTicks(world.rules.duration) - world.tick) / TICKS_PER_SECOND);
  put(plaque(gold), MIDDLE, 47);
  put(caption(String(left), 36, left <= 10 ? gold : cream), MIDDLE, 46);

  const t = words();
  const toZone = toTicks(world.rules.zone.start) - time;
  if (!world.ending && toZone <= toTicks(world.rules.zone.warning) && toZone > -50) {
    const text = toZone > 0 ? t.zoneIn(Math.ceil(toZone / TICKS_PER_SECOND)) : t.zoneClosing;
    put(
      caption(text, moment.small ? 32 : 19, mix(PALETTE.zone, white, 0.35)),
      MIDDLE,
      moment.small ? 120 : 112,
    );
  }
  drawBanner(put, moment);
}

function drawCorner(put: Put, moment: Moment, side: Side): void {
  const { world, next, blend, time, scene, small } = moment;
  const hand = side === 'red' ? -1 : 1;
  const look = moment.looks[side];
  const most = world.rules.body;
  const bar = (color: string, from: number, length: number, top: number, height: number): void => {
    const lean = (top + height / 2 - BAR.top) * 0.2;
    box(put, color, [MIDDLE + hand * (BAR.from + from - lean), top, hand * length, height], {
      skew: -hand * 0.2,
    });
  };
  const healthAt = (tick: number): number =>
    scene.frames[Math.min(world.tick, Math.max(0, Math.floor(tick)))][side].health / most.health;
  const health = healthAt(time);
  // What was just lost lingers in white, then drains.
  let lingering = 0;
  for (let back = 8; back < 16; back++)
    lingering += lerp(healthAt(time - back - 1), healthAt(time - back), time % 1) / 8;

  bar(ink, -4, BAR.length + 8, BAR.top - 4, BAR.height + 8);
  bar(line, 0, BAR.length, BAR.top, BAR.height);
  bar(white, 0, BAR.length * lingering, BAR.top, BAR.height);
  bar(look.trim, 0, BAR.length * health, BAR.top, BAR.height);
  bar(mix(look.trim, white, 0.4), 0, BAR.length * health, BAR.top, 6);
  bar(mix(look.trim, ink, 0.25), 0, BAR.length * health, BAR.top + BAR.height - 5, 5);
  const energy = lerp(world[side].energy, next[side].energy, blend) / most.energy;
  bar(ink, -4, ENERGY_LENGTH + 8, 68, 16);
  bar(line, 0, ENERGY_LENGTH, 71, 9);
  bar(PALETTE.battery, 0, ENERGY_LENGTH * energy, 71, 9);
  for (let cell = 1; cell < 10; cell++) bar(ink, (ENERGY_LENGTH * cell) / 10 - 1.5, 3, 70, 11);
  put(badge('reflex', PALETTE.battery), MIDDLE + hand * (BAR.from + ENERGY_LENGTH + 8), 78, { scale: 0.9 });
  put(
    caption(String(Math.ceil(world[side].health)), small ? 28 : 17, white),
    MIDDLE + hand * (BAR.from + (small ? 48 : 30)),
    BAR.top + 12,
  );

  const name = caption(scene.fighters[side].name, small ? 29 : 20, cream);
  const nameScale = Math.min(1, (small ? BAR.length : 290) / name.width);
  put(name, MIDDLE + hand * (BAR.from + BAR.length + 6 - (name.width * nameScale) / 2), 20, {
    scale: nameScale,
  });
  if (!small) {
    const pilot = smallPrint(scene.pilots[side], 15, PALETTE.muted);
    const scale = Math.min(1, (BAR.length - name.width * nameScale - 10) / pilot.width);
    put(pilot, MIDDLE + hand * (BAR.from + 4 + (pilot.width * scale) / 2), 22, { scale });
  }

  const jolt = moment.calm ? 0 : Math.sin(time * 3) * 4 * waning(since(moment, side, 'hit'), 6);
  const x = MIDDLE + hand * 588;
  put(plaque(look.trim), x, 47, { scaleX: 0.8 });
  put(head(look), x + jolt, 52, { scaleX: -hand });
  put(eyes(moodOf(moment, side), look.trim), x + jolt - hand * 4.5, 52.5);
}

function drawBanner(put: Put, { time, over, world, scene, looks, calm }: Moment): void {
  const t = words();
  const slam = (text: string, size: number, age: number, life: number, y: number): void => {
    const scale = calm ? 1 : 1 + 1.2 * (1 - easing(age, 4)) + age * 0.003;
    if (age >= 0 && age < life)
      put(caption(text, size, gold), MIDDLE, y, { scale, alpha: (life - age) / 4, rotation: -0.04 });
  };
  if (time === 0) put(caption(t.ready, 80, cream), MIDDLE, 380);
  else slam(t.fight, 110, time, 16, 380);
  if (!world.ending) return;

  const { winner, reason } = world.ending;
  if (reason === 'ko' && !calm)
    box(put, white, [0, 0, STAGE_WIDTH, STAGE_HEIGHT], { alpha: 0.55 * waning(over, 4) });
  // Clear of the loser, whose fall is the thing to watch.
  const high = winner === null || world[otherSide(winner)].y < Math.max(-2, world[winner].y - 2);
  slam(reason === 'ko' ? t.knockout : t.time, 120, over - 2, 28, high ? 200 : 620);
  if (over < 30) return;
  const arrival = calm ? 1 : easing(over - 30, 8);
  const color = winner ? looks[winner].trim : gold;
  const verdict = caption(winner ? t.wins(scene.fighters[winner].name) : t.draw, 50, white);
  const width = STAGE_WIDTH * arrival;
  box(put, ink, [MIDDLE - width / 2, 598, width, 104], { alpha: 0.9 });
  box(put, color, [MIDDLE - width / 2, 606, width, 88]);
  box(put, mix(color, ink, 0.25), [MIDDLE - width / 2, 680, width, 14]);
  put(verdict, MIDDLE + (1 - arrival) * 300, 647, {
    scale: Math.min(1, 1160 / verdict.width),
    alpha: arrival,
  });
}
