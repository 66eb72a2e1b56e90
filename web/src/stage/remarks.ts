import { otherSide, type Point, type Side, TICKS_PER_SECOND, type WorldEvent } from '@jev-arena/engine';
import type { Put } from '../art/art.ts';
import { PALETTE } from '../art/palette.ts';
import { caption } from '../art/text.ts';
import { easing, isBurn, type Moment, placeAt, waning } from './scene.ts';
import { words } from './words.ts';

const { gold, white, shield, muted, zone } = PALETTE;
/** In ticks. */
const LIFE = 19;

function remarkOn(event: WorldEvent, { world }: Moment): [text: string, color: string] | null {
  const t = words();
  if (event.type === 'hit' && event.shielded) return [t.blocked, shield];
  if (event.type === 'dodged') return [t.dodged, white];
  if (event.type === 'shield-broken') return [t.shieldBroken, shield];
  if (event.type === 'charge-lost') return [t.chargeLost, muted];
  if (event.type !== 'pickup') return null;
  const gain = event.kind === 'overdrive' ? '' : ` +${world.rules.powerups[event.kind]}`;
  return [t.powerups[event.kind] + gain, PALETTE[event.kind]];
}

/** The numbers and words around one fighter. Numbers rise behind its back and a word overhead, clear of its face. */
export function drawRemarks(put: Put, moment: Moment, side: Side): void {
  const { scene, time, world } = moment;
  const { x, y } = placeAt(scene, side, time);
  const float = (text: string, size: number, color: string, from: Point, age: number, rise: number): void => {
    if (age >= LIFE) return;
    const placing = { scale: 1 + 0.6 * waning(age, 3), alpha: 3 * waning(age, LIFE) };
    put(
      caption(text, moment.small ? Math.max(26, size) : size, color),
      from.x,
      from.y - rise * easing(age, LIFE),
      placing,
    );
  };
  const behind = (tick: number): Point => {
    const away = placeAt(scene, side, tick).x < placeAt(scene, otherSide(side), tick).x ? -1 : 1;
    return { x: x + away * 62, y: y - 40 };
  };

  const own = moment.recent.filter(({ event }) => 'side' in event && event.side === side && !isBurn(event));
  for (const { event, age } of own) {
    if (event.type !== 'hit') continue;
    const damage = Math.max(1, Math.round(event.damage));
    const color = event.shielded ? shield : event.source === 'bolt' ? white : gold;
    float(`-${damage}`, Math.min(36, 16 + damage), color, behind(event.tick), age, 48);
  }
  // The zone takes a little on every tick: its toll is shown once a second, added up.
  const second = world.tick - (world.tick % TICKS_PER_SECOND);
  const burnt = (tick: number): number => scene.frames[Math.max(0, tick)][side].taken.zone;
  const toll = Math.round(burnt(second) - burnt(second - TICKS_PER_SECOND));
  if (toll > 0) float(`-${toll}`, 19, zone, { ...behind(second), y: y - 8 }, time - second, 20);

  const latest = own.findLast(({ event }) => remarkOn(event, moment));
  if (!latest) return;
  const [text, color] = remarkOn(latest.event, moment)!;
  float(text, 16, color, { x, y: y - 114 }, latest.age, 16);
}
