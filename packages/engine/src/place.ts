import { clamp, isFree, length } from './geometry.ts';
import type { Body, World } from './world.ts';

/** Keeps rounding from leaving a body a hair inside the pillar that it was pushed out of. */
const SKIN = 1e-9;
const TRIES = 4;

/** The only way that a body moves: to (x, y), or as near as walls and pillars allow, or not at all. */
export function place(world: World, body: Body, toX: number, toY: number): void {
  const radius = world.rules.body.radius;
  const maxX = world.arena.width / 2 - radius;
  const maxY = world.arena.height / 2 - radius;
  let x = toX;
  let y = toY;
  for (let attempt = 0; attempt < TRIES; attempt++) {
    x = clamp(x, -maxX, maxX);
    y = clamp(y, -maxY, maxY);
    if (isFree(body, x, y)) {
      body.x = x;
      body.y = y;
      return;
    }
    for (const pillar of body.terrain.pillars) {
      const distance = length(x - pillar.x, y - pillar.y);
      if (distance >= pillar.clearance + SKIN || distance === 0) continue;
      const scale = (pillar.clearance + SKIN) / distance;
      x = pillar.x + (x - pillar.x) * scale;
      y = pillar.y + (y - pillar.y) * scale;
    }
  }
}
