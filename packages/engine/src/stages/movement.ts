import type { Point } from '../arena.ts';
import { Scratch } from '../geometry.ts';
import { place } from '../place.ts';
import { TICKS_PER_SECOND } from '../terms.ts';
import type { Body, World } from '../world.ts';
import { planStep } from './steering.ts';

/** A step that achieves under a quarter of its length counts as blocked. This is that share, squared. */
const BLOCKED = 1 / 16;

const redStep = new Scratch();
const blueStep = new Scratch();

/** Both plan from where both stand, and then both go. */
export function moveBodies(world: World): void {
  const { red, blue } = world;
  planStep(world, red, blue, redStep);
  planStep(world, blue, red, blueStep);
  walk(world, red, redStep);
  walk(world, blue, blueStep);
}

function walk(world: World, body: Body, step: Point): void {
  const { x, y } = body;
  const sliding = world.tick < body.slideUntil;
  if (sliding) place(world, body, x + body.slideX, y + body.slideY);
  if (sliding || (step.x === 0 && step.y === 0)) {
    body.vx = body.vy = body.blockedTicks = 0;
    return;
  }
  place(world, body, x + step.x, y + step.y);
  const dx = body.x - x;
  const dy = body.y - y;
  body.vx = dx * TICKS_PER_SECOND;
  body.vy = dy * TICKS_PER_SECOND;
  const blocked = dx * dx + dy * dy < BLOCKED * (step.x * step.x + step.y * step.y);
  body.blockedTicks = blocked ? body.blockedTicks + 1 : 0;
}

/** Overlapping bodies each give way by half. */
export function partBodies(world: World): void {
  const { red, blue } = world;
  const dx = blue.x - red.x;
  const dy = blue.y - red.y;
  const contact = 2 * world.rules.body.radius;
  if (dx * dx + dy * dy >= contact * contact) return;
  const distance = Math.sqrt(dx * dx + dy * dy);
  const push = (contact - distance) / 2;
  const pushX = distance > 0 ? (dx / distance) * push : push;
  const pushY = distance > 0 ? (dy / distance) * push : 0;
  place(world, red, red.x - pushX, red.y - pushY);
  place(world, blue, blue.x + pushX, blue.y + pushY);
}
