import {
  findCover,
  length,
  lineOfSight,
  nearestPowerup,
  Scratch,
  separation,
  timeToImpact,
  zoneMargin,
} from './geometry.ts';
import { legalOptions } from './legal.ts';
import { has, Opt, type OptionSet, toSeconds, toTicks } from './terms.ts';
import { type Body, enemyOf, type World } from './world.ts';

/** Everything that a brain can know. The `mind` package's table gives each its unit, bands and English. */
export enum Fact {
  myHealth,
  myEnergy,
  myShieldUp,
  myStunned,
  myCharging,
  myChargeLeft,
  myOverdrive,
  mySpeed,
  myApproach,
  myRecharging,
  myDashing,
  myLastAction,
  mySecondLastAction,
  myThirdLastAction,
  sinceMyAction,
  sinceIWasHit,
  myShootReady,
  myChargeReady,
  myShieldReady,
  myDashReady,
  myMeleeReady,
  myWallDistance,
  myCornered,
  myZoneMargin,

  enemyHealth,
  enemyEnergy,
  enemyShieldUp,
  enemyStunned,
  enemyCharging,
  enemyChargeLeft,
  enemyOverdrive,
  enemySpeed,
  enemyApproach,
  enemyRecharging,
  enemyDashing,
  enemyLastAction,
  enemySecondLastAction,
  enemyThirdLastAction,
  sinceEnemyAction,
  sinceEnemyWasHit,
  enemyShootReady,
  enemyChargeReady,
  enemyShieldReady,
  enemyDashReady,
  enemyMeleeReady,
  enemyWallDistance,
  enemyCornered,
  enemyZoneMargin,

  distance,
  inMeleeRange,
  lineOfSight,
  losingSight,
  boltsIncoming,
  boltImpact,
  heavyIncoming,
  heavyImpact,
  shotOnTarget,
  coverAvailable,
  coverDistance,
  inCover,
  stuck,
  roomLeft,
  roomRight,
  roomBehind,
  myMove,
  powerups,
  powerupDistance,
  enemyPowerupDistance,
  powerupCloserToMe,
  repairDistance,
  enemyRepairDistance,
  batteryDistance,
  enemyBatteryDistance,
  overdriveDistance,
  enemyOverdriveDistance,
  outsideZone,
  enemyOutsideZone,
  zoneClosing,
  zoneStartsIn,
  centerDistance,
  enemyCenterDistance,
  secondsElapsed,
  secondsLeft,
  healthLead,
}

export type FactName = keyof typeof Fact;
export const FACT_COUNT = Fact.healthLead + 1;

/** Indexed by `Fact`. Yes and no are 1 and 0; an action or a move is its `Opt`. */
export type Facts = Float64Array;

/** The distance or time to something that is not there. */
export const NONE = 999;

/** Add this to a fact about me, up to `myZoneMargin`, for the same fact about the enemy. */
export const ENEMY_OFFSET = Fact.enemyHealth - Fact.myHealth;

const CORNER = 2;
const STUCK_TICKS = 5;
/** About as long as a quick model takes to answer. */
const SIGHT_TICKS = 5;
const spot = new Scratch();

export function createFacts(): Facts {
  return new Float64Array(FACT_COUNT);
}

/**
 * Fills `facts` as `me` sees the world, and returns its legal options, which need the same geometry.
 * `theirs` is what the enemy has just observed of this same world, if anything: half the work is then done.
 */
export function observe(world: World, me: Body, facts: Facts, theirs: Facts | null = null): OptionSet {
  const enemy = enemyOf(world, me);
  const { rules, tick } = world;
  const distance = separation(world);
  const inverse = distance > 0 ? 1 / distance : 0;
  const ux = (enemy.x - me.x) * inverse;
  const uy = (enemy.y - me.y) * inverse;
  const sight = theirs ? theirs[Fact.lineOfSight] === 1 : lineOfSight(world);
  const cover = findCover(world, me, enemy, spot);
  const legal = legalOptions(world, me, sight, cover);

  if (theirs) {
    for (let i = 0; i < ENEMY_OFFSET; i++) {
      facts[i] = theirs[i + ENEMY_OFFSET];
      facts[i + ENEMY_OFFSET] = theirs[i];
    }
  } else {
    observeBody(world, me, facts, 0);
    observeBody(world, enemy, facts, ENEMY_OFFSET);
  }
  facts[Fact.myApproach] = me.vx * ux + me.vy * uy;
  facts[Fact.enemyApproach] = -(enemy.vx * ux + enemy.vy * uy);
  observeShots(world, me, facts);
  observePowerups(world, me, enemy, facts);

  facts[Fact.distance] = distance;
  facts[Fact.inMeleeRange] = +(distance <= rules.melee.offeredWithin);
  facts[Fact.lineOfSight] = +sight;
  facts[Fact.losingSight] = theirs ? theirs[Fact.losingSight] : +(sight && !lineOfSight(world, SIGHT_TICKS));
  facts[Fact.coverAvailable] = +has(legal, Opt.take_cover);
  facts[Fact.coverDistance] = cover ? length(spot.x - me.x, spot.y - me.y) : NONE;
  facts[Fact.inCover] = +(!sight && facts[Fact.coverDistance] < CORNER);
  facts[Fact.stuck] = +(me.blockedTicks >= STUCK_TICKS);
  observeRoom(world, me, enemy, facts);
  facts[Fact.myMove] = me.move ?? Opt.wait;
  facts[Fact.outsideZone] = +(facts[Fact.myZoneMargin] < 0);
  facts[Fact.enemyOutsideZone] = +(facts[Fact.enemyZoneMargin] < 0);
  facts[Fact.zoneStartsIn] = secondsUntil(world, world.zoneStartsAt);
  facts[Fact.zoneClosing] = +(facts[Fact.zoneStartsIn] === 0);
  facts[Fact.centerDistance] = length(me.x, me.y);
  facts[Fact.enemyCenterDistance] = length(enemy.x, enemy.y);
  facts[Fact.secondsElapsed] = toSeconds(tick);
  facts[Fact.secondsLeft] = secondsUntil(world, world.endsAt);
  facts[Fact.healthLead] = me.health - enemy.health;
  return legal;
}

function observeBody(world: World, body: Body, facts: Facts, at: number): void {
  const { rules, tick } = world;
  const { energy } = body;
  const toSide = world.maxX - Math.abs(body.x);
  const toEnd = world.maxY - Math.abs(body.y);
  facts[at + Fact.myHealth] = body.health;
  facts[at + Fact.myEnergy] = energy;
  facts[at + Fact.myShieldUp] = +(tick < body.shieldUntil);
  facts[at + Fact.myStunned] = +(tick < body.stunUntil);
  facts[at + Fact.myCharging] = +(tick < body.chargeUntil);
  facts[at + Fact.myChargeLeft] = tick < body.chargeUntil ? toSeconds(body.chargeUntil - tick) : NONE;
  facts[at + Fact.myOverdrive] = +(tick < body.overdriveUntil);
  facts[at + Fact.mySpeed] =
    tick < body.slideUntil ? length(body.slideX, body.slideY) * toTicks(1) : length(body.vx, body.vy);
  facts[at + Fact.myRecharging] = +(body.move === Opt.recharge && tick >= body.chargeUntil);
  facts[at + Fact.myDashing] = +(tick < body.dashUntil);
  facts[at + Fact.myLastAction] = body.recent[0];
  facts[at + Fact.mySecondLastAction] = body.recent[1];
  facts[at + Fact.myThirdLastAction] = body.recent[2];
  facts[at + Fact.sinceMyAction] = body.actedAt < 0 ? NONE : toSeconds(tick - body.actedAt);
  facts[at + Fact.sinceIWasHit] = body.hitAt < 0 ? NONE : toSeconds(tick - body.hitAt);
  facts[at + Fact.myShootReady] = +(tick >= body.shootReadyAt && energy >= rules.shoot.energy);
  facts[at + Fact.myChargeReady] = +(tick >= body.chargeReadyAt && energy >= rules.charge.energy);
  facts[at + Fact.myShieldReady] = +(tick >= body.shieldReadyAt && energy >= rules.shield.energy);
  facts[at + Fact.myDashReady] = +(tick >= body.dashReadyAt && energy >= rules.dash.energy);
  facts[at + Fact.myMeleeReady] = +(tick >= body.meleeReadyAt && energy >= rules.melee.energy);
  facts[at + Fact.myWallDistance] = Math.min(toSide, toEnd);
  facts[at + Fact.myCornered] = +(toSide < CORNER && toEnd < CORNER);
  facts[at + Fact.myZoneMargin] = zoneMargin(world, body.x, body.y);
}

/** A shot is incoming while I could still be in its path when it arrives; on target if I keep my course. */
function observeShots(world: World, me: Body, facts: Facts): void {
  const { radius, speed } = world.rules.body;
  let bolts = 0;
  let boltImpact = NONE;
  let heavyImpact = NONE;
  let onTarget = false;
  for (let i = 0; i < world.shots.length; i++) {
    const shot = world.shots[i];
    const time = timeToImpact(world, shot, me);
    if (time === Infinity) continue;
    const reach = radius + shot.radius;
    const across = (me.x - shot.x) * shot.uy - (me.y - shot.y) * shot.ux;
    const passing = time + reach / shot.speed;
    if (Math.abs(across) > reach + speed * passing) continue;
    onTarget ||= Math.abs(across + (me.vx * shot.uy - me.vy * shot.ux) * passing) <= reach;
    if (shot.kind === 'heavy') {
      heavyImpact = Math.min(heavyImpact, time);
    } else {
      bolts++;
      boltImpact = Math.min(boltImpact, time);
    }
  }
  facts[Fact.boltsIncoming] = bolts;
  facts[Fact.boltImpact] = boltImpact;
  facts[Fact.heavyIncoming] = +(heavyImpact < NONE);
  facts[Fact.heavyImpact] = heavyImpact;
  facts[Fact.shotOnTarget] = +onTarget;
}

function observePowerups(world: World, me: Body, enemy: Body, facts: Facts): void {
  for (let fact = Fact.powerupDistance; fact <= Fact.enemyOverdriveDistance; fact++) facts[fact] = NONE;
  facts[Fact.powerups] = world.powerups.length;
  facts[Fact.powerupCloserToMe] = 0;
  const nearest = nearestPowerup(world, me);
  for (let i = 0; i < world.powerups.length; i++) {
    const powerup = world.powerups[i];
    const { kind, x, y } = powerup;
    const mine = length(x - me.x, y - me.y);
    const theirs = length(x - enemy.x, y - enemy.y);
    const at =
      kind === 'repair'
        ? Fact.repairDistance
        : kind === 'battery'
          ? Fact.batteryDistance
          : Fact.overdriveDistance;
    if (mine < facts[at]) {
      facts[at] = mine;
      facts[at + 1] = theirs;
    }
    if (powerup === nearest) {
      facts[Fact.powerupDistance] = mine;
      facts[Fact.enemyPowerupDistance] = theirs;
    }
    if (mine < theirs) facts[Fact.powerupCloserToMe] = 1;
  }
}

/** Metres that I could walk each way before a wall, or the zone's edge once it closes. */
function observeRoom(world: World, me: Body, enemy: Body, facts: Facts): void {
  const maxX = Math.min(world.zoneX, world.maxX);
  const maxY = Math.min(world.zoneY, world.maxY);
  // Mirrored so that the enemy is up and to the right, which settles the walls that each way leads to.
  const signX = enemy.x === me.x ? me.hand : enemy.x < me.x ? -1 : 1;
  const signY = enemy.y === me.y ? me.hand : enemy.y < me.y ? -1 : 1;
  const x = signX * me.x;
  const y = signY * me.y;
  const perX = facts[Fact.distance] / (Math.abs(enemy.x - me.x) + 1e-9);
  const perY = facts[Fact.distance] / (Math.abs(enemy.y - me.y) + 1e-9);
  const left = Math.max(0, Math.min((maxX + x) * perY, (maxY - y) * perX));
  const right = Math.max(0, Math.min((maxX - x) * perY, (maxY + y) * perX));
  facts[signX === signY ? Fact.roomLeft : Fact.roomRight] = left;
  facts[signX === signY ? Fact.roomRight : Fact.roomLeft] = right;
  facts[Fact.roomBehind] = Math.max(0, Math.min((maxX + x) * perX, (maxY + y) * perY));
}

function secondsUntil(world: World, tick: number): number {
  return toSeconds(Math.max(0, tick - world.tick));
}
