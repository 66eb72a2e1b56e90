import type { Arena, Pillar } from './arena.ts';
import type { BySide } from './terms.ts';

/** A pillar, prepared for a body of a given size. */
export interface Obstacle {
  x: number;
  y: number;
  r: number;
  /** The nearest that a body's centre can come to the pillar's. */
  clearance: number;
  /** A body passes with this point on one hand. Pillars too close to walk between share one. */
  pivotX: number;
  pivotY: number;
}

interface Prepared {
  radius: number;
  obstacles: BySide<Obstacle[]>;
}

const prepared = new WeakMap<Arena, Prepared>();

/**
 * Blue's list is red's turned by 180°. In a symmetric arena both hold the same pillars, but each side
 * meets them in its own order, so that even ties and rounding are the same for both.
 */
export function obstaclesOf(arena: Arena, radius: number): BySide<Obstacle[]> {
  const known = prepared.get(arena);
  if (known?.radius === radius) return known.obstacles;
  const red = clusters(arena.pillars, radius).flatMap((cluster) => prepare(cluster, arena, radius));
  const blue = red.map((o) => ({ ...o, x: -o.x, y: -o.y, pivotX: -o.pivotX, pivotY: -o.pivotY }));
  prepared.set(arena, { radius, obstacles: { red, blue } });
  return { red, blue };
}

function clusters(pillars: Pillar[], radius: number): Pillar[][] {
  const left = new Set(pillars);
  const found: Pillar[][] = [];
  for (const first of left) {
    left.delete(first);
    const cluster = [first];
    for (const a of cluster) {
      for (const b of left) {
        const gap = Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y)) - a.r - b.r;
        if (gap >= 2 * radius) continue;
        left.delete(b);
        cluster.push(b);
      }
    }
    found.push(cluster);
  }
  return found;
}

function prepare(cluster: Pillar[], arena: Arena, radius: number): Obstacle[] {
  let pivotX = cluster.reduce((sum, p) => sum + p.x, 0) / cluster.length;
  let pivotY = cluster.reduce((sum, p) => sum + p.y, 0) / cluster.length;
  // A cluster joined to a wall has one open end. A pivot far beyond that wall sends everyone round it.
  for (const { x, y, r } of cluster) {
    if (Math.abs(x) + r + 2 * radius > arena.width / 2) pivotX = Math.sign(x) * arena.width * 100;
    if (Math.abs(y) + r + 2 * radius > arena.height / 2) pivotY = Math.sign(y) * arena.height * 100;
  }
  return cluster.map(({ x, y, r }) => ({ x, y, r, clearance: r + radius, pivotX, pivotY }));
}
