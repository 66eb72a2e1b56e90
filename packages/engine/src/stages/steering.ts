import type { Point } from '../arena.ts';
import { findCover, length, nearestPowerup, Scratch } from '../geometry.ts';
import { LOOK_AHEAD, type Obstacle, pillarsNear } from '../terrain.ts';
import { Opt, TICKS_PER_SECOND } from '../terms.ts';
import type { Body, World } from '../world.ts';

/** The berth that a body gives a pillar, in metres. */
const BERTH = 0.05;
/** A row of pillars can need one turn for each that comes into view. */
const MOST_TURNS = 4;

const CENTRE: Point = { x: 0, y: 0 };
const spot = new Scratch();

/** Writes the step that the body means to take on this tick into `out`. It reads the world only. */
export function planStep(world: World, body: Body, enemy: Body, out: Point): void {
  const { rules, tick } = world;
  out.x = out.y = 0;
  if (tick < body.stunUntil || body.move === null || body.move === Opt.recharge) return;

  let x = enemy.x - body.x;
  let y = enemy.y - body.y;
  let pace: number;
  let goal: Point | null = null;
  switch (body.move) {
    case Opt.advance:
      pace = rules.pace.advance;
      break;
    case Opt.retreat:
      pace = rules.pace.retreat;
      x = -x;
      y = -y;
      break;
    case Opt.strafe_left:
    case Opt.strafe_right: {
      const left = body.move === Opt.strafe_left ? 1 : -1;
      pace = rules.pace.strafe;
      x = -left * y;
      y = left * (enemy.x - body.x);
      break;
    }
    case Opt.take_cover:
      pace = rules.pace.cover;
      if (!findCover(world, body, enemy, spot)) return;
      goal = spot;
      break;
    case Opt.grab_powerup:
      pace = rules.pace.powerup;
      goal = nearestPowerup(world, body);
      if (!goal) return;
      break;
    default:
      pace = rules.pace.center;
      goal = CENTRE;
  }
  if (goal) {
    x = goal.x - body.x;
    y = goal.y - body.y;
  }
  const size = length(x, y);
  if (size === 0) return;
  const way = goal ? size : body.move === Opt.advance ? size - 2 * rules.body.radius : Infinity;
  if (way <= 0) return;

  if (tick < body.chargeUntil) pace *= rules.charge.pace;
  if (tick < body.shieldUntil) pace *= rules.shield.pace;
  const stride = Math.min(way, (pace * rules.body.speed) / TICKS_PER_SECOND);
  out.x = x / size;
  out.y = y / size;
  followWalls(world, body, out);
  const near = pillarsNear(body.terrain, body.x, body.y);
  if (near.length > 0) roundPillars(body, near, Math.min(way, LOOK_AHEAD), out);
  out.x *= stride;
  out.y *= stride;
}

/** Turns a heading that meets a wall along it. In a corner it is left alone, and the body is stuck. */
function followWalls(world: World, body: Body, heading: Point): void {
  const intoSide = Math.abs(body.x) >= world.maxX && heading.x * body.x > 0;
  const intoEnd = Math.abs(body.y) >= world.maxY && heading.y * body.y > 0;
  if (intoSide === intoEnd) return;
  heading.x = intoSide ? 0 : heading.x === 0 ? body.hand : Math.sign(heading.x);
  heading.y = intoEnd ? 0 : heading.y === 0 ? body.hand : Math.sign(heading.y);
}

/** Turns a heading to the tangent of the pillar in its way, keeping to one hand along a row. */
function roundPillars(body: Body, near: readonly Obstacle[], range: number, heading: Point): void {
  let hand = 0;
  let passed: Obstacle | null = null;
  let toTangent = 0;
  for (let turn = 0; turn < MOST_TURNS; turn++) {
    const pillar = pillarAhead(body, near, range, heading, passed);
    if (!pillar) return;
    const x = pillar.x - body.x;
    const y = pillar.y - body.y;
    if (!passed) {
      hand = heading.x * (pillar.pivotY - body.y) - heading.y * (pillar.pivotX - body.x) > 0 ? -1 : 1;
    } else if (pillar.pivotX !== passed.pivotX || pillar.pivotY !== passed.pivotY) {
      // There is room between the two. Going round both would lead back to where the first is out of sight.
      if (x * heading.x + y * heading.y > toTangent) return;
      hand = -hand;
    }
    const distance = length(x, y);
    const sine = Math.min(1, (pillar.clearance + BERTH) / distance);
    const cosine = Math.sqrt(1 - sine * sine);
    heading.x = (x * cosine - hand * y * sine) / distance;
    heading.y = (y * cosine + hand * x * sine) / distance;
    passed = pillar;
    toTangent = distance * cosine;
  }
}

function pillarAhead(
  body: Body,
  pillars: readonly Obstacle[],
  range: number,
  heading: Point,
  passed: Obstacle | null,
): Obstacle | null {
  let first: Obstacle | null = null;
  let nearest = range;
  for (let i = 0; i < pillars.length; i++) {
    const pillar = pillars[i];
    const x = pillar.x - body.x;
    const y = pillar.y - body.y;
    const across = x * heading.y - y * heading.x;
    const depth = pillar.clearance * pillar.clearance - across * across;
    if (depth <= 0 || pillar === passed) continue;
    const along = x * heading.x + y * heading.y;
    if (along > 0 && along - Math.sqrt(depth) < nearest) {
      nearest = along - Math.sqrt(depth);
      first = pillar;
    }
  }
  return first;
}
