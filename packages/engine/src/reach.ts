import type { Arena, Point } from './arena.ts';
import { gapToPoint } from './clearance.ts';

/**
 * Whether a body that needs gaps of `passage` metres can walk between two open points.
 *
 * Pillars and walls too close to pass between are joined by fences. The points are cut off just when a
 * loop of fences crosses the line between them an odd number of times. So every post is marked odd or
 * even by the crossings on the way to it, and a post that is both shows such a loop. No grid is needed.
 */
export function canWalk(arena: Arena, passage: number, from: Point, to: Point): boolean {
  const { pillars, width, height } = arena;
  const odd = new Map<Point, boolean>();

  function mark(pillar: Arena['pillars'][number], parity: boolean): boolean {
    if (odd.has(pillar)) return odd.get(pillar) === parity;
    odd.set(pillar, parity);
    return pillars.every(
      (other) =>
        other === pillar ||
        gapToPoint(pillar, other) - other.r >= passage ||
        mark(other, parity !== crosses(pillar, other, from, to)),
    );
  }

  // All that lies beyond the walls counts as one even post.
  for (const pillar of pillars) {
    const { x, y, r } = pillar;
    for (const side of [1, -1]) {
      const beyond: Point[] = [];
      if (width / 2 - side * x - r < passage) beyond.push({ x: side * width, y });
      if (height / 2 - side * y - r < passage) beyond.push({ x, y: side * height });
      if (!beyond.every((post) => mark(pillar, crosses(post, pillar, from, to)))) return false;
    }
  }
  return pillars.every((pillar) => odd.has(pillar) || mark(pillar, false));
}

function isLeft(a: Point, b: Point, { x, y }: Point): boolean {
  return (b.x - a.x) * (y - a.y) > (b.y - a.y) * (x - a.x);
}

/** A post exactly on the line counts as being to its right, for every fence that meets it alike. */
function crosses(a: Point, b: Point, from: Point, to: Point): boolean {
  return isLeft(from, to, a) !== isLeft(from, to, b) && isLeft(a, b, from) !== isLeft(a, b, to);
}
