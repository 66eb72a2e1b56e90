import { type Arena, clamp, type Point } from '@jev-arena/engine';
import { METRE, type Put } from '../art/art.ts';
import { STAGE_HEIGHT, STAGE_WIDTH } from './painter.ts';
import { easing, isBurn, lerp, type Moment, placeAt, waning } from './scene.ts';

export const CLOSEST = 1.7;
/** Where the arena's centre is on the stage in the widest shot: below the middle, clear of the health bars. */
const CENTRE = { x: STAGE_WIDTH / 2, y: 410 };
/** The camera follows the last second or so. */
const LAG = 22;
/** How much further past the side walls a close shot may look, so that a cornered fighter is not at the very edge. */
const WINGS = 80;

/** The zoom at which the whole arena shows. */
function widest(arena: Arena): number {
  return Math.min(1200 / (arena.width * METRE), 14 / arena.height, CLOSEST - 0.15);
}

/** The size of a backdrop that fills the widest shot, with some to spare for shaking. */
export function backdropSize(arena: Arena): [width: number, height: number] {
  return [(STAGE_WIDTH + 32) / widest(arena) + 2 * WINGS, (2 * CENTRE.y + 32) / widest(arena)];
}

interface Shot extends Point {
  zoom: number;
}

function framing({ scene, time, over, world }: Moment): Shot {
  const shot = { x: 0, y: 0, zoom: 0 };
  let total = 0;
  // The fight opens on the whole arena, and ends a little closer, with room below for the verdict.
  const ending = easing(Math.max(0, over), 20);
  for (let back = 0; back < LAG; back++) {
    const [red, blue] = [placeAt(scene, 'red', time - back), placeAt(scene, 'blue', time - back)];
    const weight = Math.min(back + 1, LAG - back);
    const fit = Math.min(
      STAGE_WIDTH / (Math.abs(red.x - blue.x) + 480),
      lerp(620, 540, ending) / (Math.abs(red.y - blue.y) + 290),
    );
    shot.x += (weight * (red.x + blue.x)) / 2;
    shot.y += weight * ((red.y + blue.y) / 2 - 30 + 40 * ending);
    shot.zoom += weight * Math.min(fit, CLOSEST - 0.15 * (1 - ending));
    total += weight;
  }
  const zoom = lerp(widest(world.arena), shot.zoom / total, 1 - waning(time, 30) ** 2);
  return { x: shot.x / total, y: shot.y / total, zoom };
}

function tremor({ recent }: Moment): number {
  let strength = 0;
  for (const { event, age } of recent) {
    if (event.type === 'knockout') strength += 11 * waning(age, 12);
    if (event.type === 'hit' && !isBurn(event)) strength += event.damage * 0.33 * waning(age, 6);
  }
  return Math.min(13, strength);
}

/** A `put` that takes points on the floor. */
export function throughCamera(put: Put, moment: Moment): Put {
  const { arena } = moment.world;
  const wide = widest(arena);
  const shot = moment.calm ? { x: 0, y: 0, zoom: wide } : framing(moment);
  const zoom = Math.max(wide, shot.zoom);
  const slack = 1 / wide - 1 / zoom;
  const shake = moment.calm ? 0 : tremor(moment);

  const pan = CENTRE.x * slack + Math.min(WINGS, CENTRE.x * slack);
  const x = clamp(shot.x, -pan, pan);
  // At the end it may sink further, to lift the fighters clear of the verdict.
  const sink = moment.calm ? 0 : (100 / wide) * easing(Math.max(0, moment.over), 30);
  const y = clamp(shot.y, -CENTRE.y * slack, (STAGE_HEIGHT - CENTRE.y) * slack + sink);
  const left = CENTRE.x - x * zoom + Math.sin(moment.time * 4.1) * shake;
  const top = CENTRE.y - y * zoom + Math.cos(moment.time * 5.3) * shake * 0.7;
  return (art, atX, atY, placing) =>
    put(art, left + atX * zoom, top + atY * zoom, { ...placing, scale: (placing?.scale ?? 1) * zoom });
}
