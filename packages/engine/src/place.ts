import { clamp, length, Scratch } from './geometry.ts';
import { pillarsNear } from './terrain.ts';
import type { Body, World } from './world.ts';

/** Keeps rounding from leaving a body a hair inside the pillar that it was pushed out of. */
const SKIN = 1e-9;
const TRIES = 4;

/** Numbers passed to a function too large to inline would each be allocated. */
const to = new Scratch();

/** The only way that a body moves: to (x, y), or as near as walls and pillars allow, or not at all. */
export function place(world: World, body: Body, toX: number, toY: number): void {
  to.x = toX;
  to.y = toY;
  settleInto(world, body);
}

function settleInto(world: World, body: Body): void {
  const { maxX, maxY } = world;
  let { x, y } = to;
  for (let attempt = 0; attempt < TRIES; attempt++) {
    x = clamp(x, -maxX, maxX);
    y = clamp(y, -maxY, maxY);
    const pillars = pillarsNear(body.terrain, x, y);
    let free = true;
    for (let i = 0; i < pillars.length; i++) {
      const pillar = pillars[i];
      const dx = x - pillar.x;
      const dy = y - pillar.y;
      if (dx * dx + dy * dy >= pillar.clearance * pillar.clearance) continue;
      free = false;
      if (dx === 0 && dy === 0) return;
      const scale = (pillar.clearance + SKIN) / length(dx, dy);
      x = pillar.x + dx * scale;
      y = pillar.y + dy * scale;
    }
    if (free) {
      body.x = x;
      body.y = y;
      return;
    }
  }
}
