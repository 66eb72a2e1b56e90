import type { Arena, Pillar, Point } from './arena.ts';
import { length } from './geometry.ts';

/** Metres of open ground between a pillar's edge and a point. */
export function gapToPoint(pillar: Pillar, { x, y }: Point): number {
  return length(pillar.x - x, pillar.y - y) - pillar.r;
}

/** Likewise to the nearest place where blue can start. */
export function gapToStart(pillar: Pillar, { x, y, dx, dy }: Arena['start']): number {
  return (
    length(Math.max(0, Math.abs(pillar.x - x) - dx), Math.max(0, Math.abs(pillar.y - y) - dy)) - pillar.r
  );
}

/** The same thing turned by 180° about the centre. Subtracting keeps 0 from becoming -0. */
export function twinOf<T extends Point>(thing: T): T {
  return { ...thing, x: 0 - thing.x, y: 0 - thing.y };
}
