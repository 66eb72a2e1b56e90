import type { Arena, Point } from './arena.ts';
import { randomStream } from './dice.ts';
import { type Terrain, terrainOf } from './terrain.ts';
import { clamp, FRACTION } from './geometry.ts';
import type { Rules } from './rules.ts';
import { type DamageSource, Opt, type PowerupKind, type Side, toTicks } from './terms.ts';

/** Every timer is the tick on which it runs out: a state holds while `world.tick` is below it. */
export interface Body {
  readonly side: Side;
  /** +1 for red and −1 for blue. Ties are broken by it, so they fall the same way for both. */
  readonly hand: number;
  readonly terrain: Terrain;
  x: number;
  y: number;
  /** The last tick's walking velocity, in metres a second. Zero during a dash or a knockback. */
  vx: number;
  vy: number;
  health: number;
  energy: number;
  /** Null until the first decision lands. */
  move: Opt | null;
  /** What it does on this tick; `wait` again once done. */
  action: Opt;
  shootReadyAt: number;
  chargeReadyAt: number;
  shieldReadyAt: number;
  dashReadyAt: number;
  meleeReadyAt: number;
  chargeUntil: number;
  shieldUntil: number;
  dashUntil: number;
  stunUntil: number;
  overdriveUntil: number;
  /** A dash or a knockback carries it this far each tick. */
  slideUntil: number;
  slideX: number;
  slideY: number;
  /** Ticks in a row that it has tried to walk and got nowhere. */
  blockedTicks: number;
  /** Its last three actions, newest first; `wait` where there was none. */
  recent: Opt[];
  /** −1 until it first acts, as is `hitAt` until it is first hit. */
  actedAt: number;
  /** When a shot or a punch last hurt it. */
  hitAt: number;
  taken: Record<DamageSource, number>;
}

/** A class for the reason that `Scratch` is one. */
class Ledger implements Record<DamageSource, number> {
  bolt = FRACTION;
  heavy = FRACTION;
  melee = FRACTION;
  zone = FRACTION;

  constructor(from?: Ledger) {
    this.bolt = from?.bolt ?? 0;
    this.heavy = from?.heavy ?? 0;
    this.melee = from?.melee ?? 0;
    this.zone = from?.zone ?? 0;
  }
}

export interface Shot {
  readonly owner: Side;
  readonly kind: 'bolt' | 'heavy';
  readonly firedAt: number;
  x: number;
  y: number;
  /** Its direction, of length 1. */
  readonly ux: number;
  readonly uy: number;
  readonly speed: number;
  readonly radius: number;
  damage: number;
  /** Metres left before it meets a pillar or a wall. */
  range: number;
}

export interface Powerup extends Point {
  readonly kind: PowerupKind;
  readonly until: number;
}

export type BodyEventType =
  | 'bolt'
  | 'heavy'
  | 'charge'
  | 'shield'
  | 'dash'
  | 'melee'
  | 'shield-broken'
  | 'charge-lost'
  | 'dodged'
  | 'knockout';

/** Something worth drawing or telling. `side` is whom it happened to, or who did it for an action. */
export type WorldEvent = Point & { tick: number } & (
    | { type: BodyEventType; side: Side }
    | { type: 'hit'; side: Side; source: DamageSource; damage: number; shielded: boolean }
    | { type: 'shot-stopped'; kind: Shot['kind'] }
    | { type: 'powerup'; kind: PowerupKind }
    | { type: 'pickup'; side: Side; kind: PowerupKind }
  );

export interface Ending {
  winner: Side | null;
  reason: 'ko' | 'time';
}

export interface World {
  readonly rules: Rules;
  readonly arena: Arena;
  tick: number;
  readonly red: Body;
  readonly blue: Body;
  readonly shots: Shot[];
  powerups: readonly Powerup[];
  /** The furthest that a body's centre can be from the arena's. */
  readonly maxX: number;
  readonly maxY: number;
  /** The rules' moments, as ticks. */
  readonly zoneWarnsAt: number;
  readonly zoneStartsAt: number;
  readonly endsAt: number;
  nextPowerupAt: number;
  /** Half the safe zone's width and height. */
  zoneX: number;
  zoneY: number;
  ending: Ending | null;
  /** Set to an array to collect events. */
  events: WorldEvent[] | null;
}

export function createWorld(rules: Rules, arena: Arena, seed: number): World {
  const random = randomStream(seed, 'start');
  const maxX = arena.width / 2 - rules.body.radius;
  const maxY = arena.height / 2 - rules.body.radius;
  // A replay's arena may be anything, and the tick relies on bodies being within the walls.
  const x = clamp(arena.start.x + (2 * random() - 1) * arena.start.dx, -maxX, maxX);
  const y = clamp(arena.start.y + (2 * random() - 1) * arena.start.dy, -maxY, maxY);
  const world: World = {
    rules,
    arena,
    tick: 0,
    red: createBody(rules, arena, 'red', -x, -y),
    blue: createBody(rules, arena, 'blue', x, y),
    shots: [],
    powerups: [],
    maxX,
    maxY,
    zoneWarnsAt: toTicks(rules.zone.start - rules.zone.warning),
    zoneStartsAt: toTicks(rules.zone.start),
    endsAt: toTicks(rules.duration),
    nextPowerupAt: toTicks(rules.powerups.first),
    zoneX: FRACTION,
    zoneY: FRACTION,
    ending: null,
    events: null,
  };
  world.zoneX = arena.width / 2;
  world.zoneY = arena.height / 2;
  return world;
}

function createBody(rules: Rules, arena: Arena, side: Side, x: number, y: number): Body {
  const body: Body = {
    side,
    hand: side === 'red' ? 1 : -1,
    terrain: terrainOf(arena, rules.body.radius)[side],
    x,
    y,
    vx: FRACTION,
    vy: FRACTION,
    health: FRACTION,
    energy: FRACTION,
    move: null,
    action: Opt.wait,
    shootReadyAt: 0,
    chargeReadyAt: 0,
    shieldReadyAt: 0,
    dashReadyAt: 0,
    meleeReadyAt: 0,
    chargeUntil: 0,
    shieldUntil: 0,
    dashUntil: 0,
    stunUntil: 0,
    overdriveUntil: 0,
    slideUntil: 0,
    slideX: FRACTION,
    slideY: FRACTION,
    blockedTicks: 0,
    recent: [Opt.wait, Opt.wait, Opt.wait],
    actedAt: -1,
    hitAt: -1,
    taken: new Ledger(),
  };
  body.vx = body.vy = body.slideX = body.slideY = 0;
  body.health = rules.body.health;
  body.energy = rules.body.energy;
  return body;
}

/** The one way to branch. The copy collects no events. */
export function cloneWorld(world: World): World {
  return {
    ...world,
    red: cloneBody(world.red),
    blue: cloneBody(world.blue),
    shots: world.shots.map((shot) => ({ ...shot })),
    events: null,
  };
}

function cloneBody(body: Body): Body {
  return { ...body, recent: body.recent.slice(), taken: new Ledger(body.taken) };
}

export function enemyOf(world: World, body: Body): Body {
  return body === world.red ? world.blue : world.red;
}
