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
  /** Whether another pillar could take up a hiding place behind this one. */
  crowded: boolean;
}

/** How far ahead a body looks for pillars, in metres. */
export const LOOK_AHEAD = 1.5;
/** How far behind a pillar a body takes cover. */
export const COVER_GAP = 0.15;

/** One side's view of an arena's pillars. */
export interface Terrain {
  readonly pillars: readonly Obstacle[];
  /** For each square metre, the pillars that a body anywhere in it could touch or see ahead. */
  readonly cells: readonly (readonly Obstacle[])[];
  readonly columns: number;
  readonly rows: number;
}

/** Mostly none or one, which spares the tick a look at all the rest. (x, y) is inside the walls. */
export function pillarsNear({ cells, columns, rows }: Terrain, x: number, y: number): readonly Obstacle[] {
  return cells[((y + rows / 2) | 0) * columns + ((x + columns / 2) | 0)];
}

const prepared = new WeakMap<Arena, { radius: number; terrain: BySide<Terrain> }>();

/**
 * Blue's list is red's turned by 180°. In a symmetric arena both hold the same pillars, but each side
 * meets them in its own order, so that even ties and rounding are the same for both.
 */
export function terrainOf(arena: Arena, radius: number): BySide<Terrain> {
  const known = prepared.get(arena);
  if (known?.radius === radius) return known.terrain;
  const grouped = clusters(arena.pillars, radius);
  const view = (hand: number): Terrain =>
    index(
      arena,
      grouped.flatMap((cluster) => prepare(cluster, arena, radius, hand)),
    );
  const terrain = { red: view(1), blue: view(-1) };
  prepared.set(arena, { radius, terrain });
  return terrain;
}

function index(arena: Arena, pillars: Obstacle[]): Terrain {
  // A spare square on each side keeps a body that touches a wall within the grid.
  const columns = Math.ceil(arena.width) + 2;
  const rows = Math.ceil(arena.height) + 2;
  const none = pillars.slice(0, 0);
  const cells = Array<Obstacle[]>(columns * rows).fill(none);
  for (const pillar of pillars) {
    const reach = pillar.clearance + LOOK_AHEAD + 0.01;
    const x = pillar.x + columns / 2;
    const y = pillar.y + rows / 2;
    const alone = [pillar];
    for (let row = Math.max(0, Math.floor(y - reach)); row < Math.min(rows, y + reach); row++) {
      for (let column = Math.max(0, Math.floor(x - reach)); column < Math.min(columns, x + reach); column++) {
        const dx = Math.max(0, column - x, x - column - 1);
        const dy = Math.max(0, row - y, y - row - 1);
        const at = row * columns + column;
        if (dx * dx + dy * dy < reach * reach)
          cells[at] = cells[at] === none ? alone : [...cells[at], pillar];
      }
    }
  }
  return { pillars, cells, columns, rows };
}

function gap(a: Pillar, b: Pillar): number {
  return Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y)) - a.r - b.r;
}

function clusters(pillars: Pillar[], radius: number): Pillar[][] {
  const left = new Set(pillars);
  const found: Pillar[][] = [];
  for (const first of left) {
    left.delete(first);
    const cluster = [first];
    for (const a of cluster) {
      for (const b of left) {
        if (gap(a, b) >= 2 * radius) continue;
        left.delete(b);
        cluster.push(b);
      }
    }
    found.push(cluster);
  }
  return found;
}

function prepare(cluster: Pillar[], arena: Arena, radius: number, hand: number): Obstacle[] {
  let pivotX = cluster.reduce((sum, p) => sum + p.x, 0) / cluster.length;
  let pivotY = cluster.reduce((sum, p) => sum + p.y, 0) / cluster.length;
  // A cluster joined to a wall has one open end. A pivot far beyond that wall sends everyone round it.
  for (const { x, y, r } of cluster) {
    if (Math.abs(x) + r + 2 * radius > arena.width / 2) pivotX = Math.sign(x) * arena.width * 100;
    if (Math.abs(y) + r + 2 * radius > arena.height / 2) pivotY = Math.sign(y) * arena.height * 100;
  }
  return cluster.map(({ x, y, r }) => ({
    r,
    clearance: r + radius,
    x: hand * x,
    y: hand * y,
    pivotX: hand * pivotX,
    pivotY: hand * pivotY,
    crowded: arena.pillars.filter((other) => gap({ x, y, r }, other) < 2 * (radius + COVER_GAP)).length > 1,
  }));
}
