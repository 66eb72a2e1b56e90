import type { Arena, Pillar } from './arena.ts';
import { gapToPoint, gapToStart, twinOf } from './clearance.ts';
import { randomStream } from './dice.ts';

/** How to add pillars from the seed. */
export interface Scatter {
  pairs: number;
  /** The range of their radii. */
  smallest: number;
  largest: number;
  /** The least open ground between a new pillar and a wall or another pillar. */
  gap: number;
}

const TRIES_PER_PAIR = 500;

/**
 * The arena's own pillars, and more in twins. Each new one has room to walk all round it, so it cannot
 * cut off any ground, and no layout needs checking.
 */
export function scatterPillars(
  arena: Arena,
  { pairs, smallest, largest, gap }: Scatter,
  seed: number,
): Pillar[] {
  const random = randomStream(seed, 'arena');
  const centimetres = (metres: number): number => Math.round(metres * 100) / 100 + 0;
  const pillars = [...arena.pillars];
  const wanted = pillars.length + 2 * pairs;
  const isClear = (pillar: Pillar): boolean =>
    Math.abs(pillar.x) + pillar.r + gap <= arena.width / 2 &&
    Math.abs(pillar.y) + pillar.r + gap <= arena.height / 2 &&
    gapToStart(pillar, arena.start) >= gap / 2 &&
    arena.pads.every((pad) => gapToPoint(pillar, pad) >= gap / 2) &&
    pillars.every((other) => gapToPoint(pillar, other) - other.r >= gap);

  for (let tries = TRIES_PER_PAIR * pairs; tries > 0 && pillars.length < wanted; tries--) {
    const pillar = {
      x: centimetres((random() - 0.5) * arena.width),
      y: centimetres((random() - 0.5) * arena.height),
      r: centimetres(smallest + random() * (largest - smallest)),
    };
    const twin = twinOf(pillar);
    if (gapToPoint(pillar, twin) - twin.r >= gap && isClear(pillar) && isClear(twin))
      pillars.push(pillar, twin);
  }
  return pillars;
}
