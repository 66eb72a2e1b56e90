import type { Point } from '@jev-arena/engine';
import { type Art, noise, type Placing, type Put, TURN } from '../art/art.ts';
import { swatch } from '../art/props.ts';
import { easing, waning } from './scene.ts';

type Rectangle = [left: number, top: number, width: number, height: number];

export function box(
  put: Put,
  color: string,
  [left, top, width, height]: Rectangle,
  placing: Placing = {},
): void {
  const art = swatch(color);
  const scaleY = height / art.height / Math.cos(placing.skew ?? 0);
  put(art, left + width / 2, top + height / 2, { ...placing, scaleX: width / art.width, scaleY });
}

export interface Spray {
  /** Tells one spray from another. */
  seed: number;
  count: number;
  reach: number;
  /** In ticks, as is `age`. */
  life: number;
  age: number;
  size?: number;
  /** How far the pieces have fallen by the end; negative to rise. */
  fall?: number;
  tumble?: boolean;
}

/** Pieces flying out from a point. */
export function spray(put: Put, art: Art, from: Point, options: Spray): void {
  const { seed, count, reach, life, age, size = 1, fall = 0 } = options;
  if (age >= life) return;
  for (let i = 0; i < count; i++) {
    const angle = ((i + noise(seed, i)) / count) * TURN;
    const far = reach * (0.45 + 0.55 * noise(i, seed)) * easing(age + 0.3, life);
    const drop = fall * (age / life) ** 2;
    put(art, from.x + Math.cos(angle) * far, from.y + Math.sin(angle) * far * 0.85 + drop, {
      rotation: angle + (options.tumble ? age * (noise(i, i) - 0.5) : 0),
      scale: size * (0.6 + 0.6 * noise(seed + i)) * Math.sqrt(waning(age, life)),
    });
  }
}
