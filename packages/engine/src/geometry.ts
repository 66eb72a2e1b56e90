import type { Point } from './arena.ts';
import { toSeconds } from './terms.ts';
import { COVER_GAP, pillarsNear } from './terrain.ts';
import type { Body, Powerup, Shot, World } from './world.ts';

/**
 * The first value of a field that may stay whole for many fights. V8 lays out such a field for integers, and
 * at its first fraction throws away all the code that it has compiled for the object.
 */
export const FRACTION = 0.5;

/**
 * A point that is written on every tick. V8 gives a plain `{x, y}` the same shape as any other, schemas
 * included, and then allocates for each number stored in it; a class has a shape of its own.
 */
export class Scratch implements Point {
  x = FRACTION;
  y = FRACTION;
}

export function length(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

export function clamp(value: number, low: number, high: number): number {
  return value < low ? low : value > high ? high : value;
}

export function separation(world: World): number {
  return length(world.blue.x - world.red.x, world.blue.y - world.red.y);
}

/**
 * Whether no pillar stands between the fighters, now or after some `ticks` on their present courses.
 * Measured from their midpoint, so both get one answer.
 */
export function lineOfSight(world: World, ticks = 0): boolean {
  const { red, blue } = world;
  const seconds = toSeconds(ticks);
  const midX = (red.x + blue.x + (red.vx + blue.vx) * seconds) / 2;
  const midY = (red.y + blue.y + (red.vy + blue.vy) * seconds) / 2;
  const halfX = (blue.x - red.x + (blue.vx - red.vx) * seconds) / 2;
  const halfY = (blue.y - red.y + (blue.vy - red.vy) * seconds) / 2;
  const halfSquared = halfX * halfX + halfY * halfY;
  const pillars = red.terrain.pillars;
  for (let i = 0; i < pillars.length; i++) {
    const pillar = pillars[i];
    const x = pillar.x - midX;
    const y = pillar.y - midY;
    const across = x * halfY - y * halfX;
    // Neither fighter is inside a pillar, so one that blocks has its centre between them.
    if (
      across * across < pillar.r * pillar.r * halfSquared &&
      Math.abs(x * halfX + y * halfY) < halfSquared
    ) {
      return false;
    }
  }
  return true;
}

/** How far a disc can travel from a body's centre along (ux, uy) before it meets a pillar or a wall. */
export function freeRange(world: World, from: Body, ux: number, uy: number, radius: number): number {
  const { width, height } = world.arena;
  let range = width + height;
  if (ux !== 0) range = Math.min(range, (width / 2 - Math.sign(ux) * from.x - radius) / Math.abs(ux));
  if (uy !== 0) range = Math.min(range, (height / 2 - Math.sign(uy) * from.y - radius) / Math.abs(uy));
  const pillars = from.terrain.pillars;
  for (let i = 0; i < pillars.length; i++) {
    const pillar = pillars[i];
    const x = pillar.x - from.x;
    const y = pillar.y - from.y;
    const along = x * ux + y * uy;
    const across = x * uy - y * ux;
    const depth = (pillar.r + radius) * (pillar.r + radius) - across * across;
    if (along > 0 && depth > 0) range = Math.min(range, along - Math.sqrt(depth));
  }
  return Math.max(0, range);
}

/** Metres inside the safe zone's nearest edge; negative outside it. */
export function zoneMargin(world: World, x: number, y: number): number {
  return Math.min(world.zoneX - Math.abs(x), world.zoneY - Math.abs(y));
}

/** Writes the nearest spot hidden from the enemy and safe from the zone into `spot`, if there is one. */
export function findCover(world: World, body: Body, enemy: Body, spot: Point): boolean {
  const safeX = Math.min(world.zoneX, world.maxX);
  const safeY = Math.min(world.zoneY, world.maxY);
  const { x: bodyX, y: bodyY } = body;
  const { x: enemyX, y: enemyY } = enemy;
  const pillars = body.terrain.pillars;
  let nearest = Infinity;
  for (let i = 0; i < pillars.length; i++) {
    const pillar = pillars[i];
    const awayX = pillar.x - enemyX;
    const awayY = pillar.y - enemyY;
    const scale = (pillar.clearance + COVER_GAP) / length(awayX, awayY);
    const x = pillar.x + awayX * scale;
    const y = pillar.y + awayY * scale;
    const squared = (x - bodyX) * (x - bodyX) + (y - bodyY) * (y - bodyY);
    if (squared >= nearest || Math.abs(x) > safeX || Math.abs(y) > safeY) continue;
    if (pillar.crowded && !isFree(body, x, y)) continue;
    nearest = squared;
    spot.x = x;
    spot.y = y;
  }
  return nearest < Infinity;
}

/** Whether the body, standing at (x, y), would be clear of every pillar. */
export function isFree(body: Body, x: number, y: number): boolean {
  const pillars = pillarsNear(body.terrain, x, y);
  for (let i = 0; i < pillars.length; i++) {
    const pillar = pillars[i];
    const dx = x - pillar.x;
    const dy = y - pillar.y;
    if (dx * dx + dy * dy < pillar.clearance * pillar.clearance) return false;
  }
  return true;
}

export function nearestPowerup(world: World, body: Body): Powerup | null {
  let nearest: Powerup | null = null;
  let least = Infinity;
  for (let i = 0; i < world.powerups.length; i++) {
    const powerup = world.powerups[i];
    const distance = length(powerup.x - body.x, powerup.y - body.y);
    if (distance < least) {
      least = distance;
      nearest = powerup;
    }
  }
  return nearest;
}

/** Seconds until an enemy shot draws level with the body; Infinity if it has passed or will be stopped. */
export function timeToImpact(world: World, shot: Shot, body: Body): number {
  if (shot.owner === body.side) return Infinity;
  const along = (body.x - shot.x) * shot.ux + (body.y - shot.y) * shot.uy;
  const gap = along - shot.radius - world.rules.body.radius;
  return along <= 0 || gap > shot.range ? Infinity : Math.max(0, gap) / shot.speed;
}
