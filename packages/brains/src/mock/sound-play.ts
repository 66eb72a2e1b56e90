import { clamp, Fact, type Facts, NONE, Opt, type Rules } from '@jev-arena/engine';
import type { Stance } from './stance.ts';

// What a sensible fighter would do where its author is silent. Each option gets a score: 0 is pointless,
// 0.5 ordinary and 1 plainly right. A habit adds up to about 1, and a conditional order more than URGENT.

/** For what would cost the fight if ignored: only a conditional order or a ban outranks it. */
const URGENT = 2;
const ORDINARY = 0.5;

export function scoreMoves(f: Facts, rules: Rules, stance: Stance, scores: Float64Array): void {
  const distance = f[Fact.distance];
  const energy = f[Fact.myEnergy];
  const sight = f[Fact.lineOfSight];
  const shotAt = f[Fact.boltsIncoming] + f[Fact.heavyIncoming] + f[Fact.enemyCharging] > 0;
  const spent = energy < stance.reserve + 2 * rules.shoot.energy;
  // Once on its way back into range it goes well in, rather than dithering at the edge.
  const tooFar = clamp(distance - stance.far + (f[Fact.myMove] === Opt.advance ? 1 : 0), 0, 1);
  const tooNear = clamp(stance.near - distance + (f[Fact.myMove] === Opt.retreat ? 1 : 0), 0, 1);
  const firm = 0.45 + stance.firmness;

  let advance = 0.25 + firm * tooFar - 0.25 * tooNear;
  if (!sight && f[Fact.enemySpeed] < 1 && distance > stance.near + 1 && !spent) advance += 0.3;
  if (spent && stance.far > rules.melee.offeredWithin && distance > 4) advance -= 0.25;
  if (f[Fact.enemyCharging] && f[Fact.myMeleeReady] && distance < 2.5 + 3 * f[Fact.enemyChargeLeft])
    advance += 0.6;
  if (f[Fact.enemyOutsideZone]) advance -= 0.3;

  let retreat = 0.15 + (firm + 0.1) * tooNear;
  if (f[Fact.roomBehind] < 1) retreat *= 0.3;
  // Walking straight to or from a gun is how bolts find their mark, so it weaves while there is time to.
  if (f[Fact.shotOnTarget] && f[Fact.boltImpact] > 0.25 && f[Fact.boltImpact] < 0.6) advance = retreat = -0.2;

  const cover = f[Fact.coverDistance];
  let hide = 0.15;
  if (spent && cover < 3 && distance > 5) hide += 0.4 - 0.2 * stance.aggression;
  if (f[Fact.inCover] && energy > 70) hide -= 0.4;

  let rest = 0.05;
  if (!sight && !shotAt && distance > 4) rest += spent ? 0.6 : 0.2;
  else if (spent && !shotAt && distance > 9) rest += 0.55;

  const margin = f[Fact.myZoneMargin];
  const closing = f[Fact.zoneStartsIn] < 1;
  scores[Opt.advance] = advance;
  scores[Opt.retreat] = retreat;
  scores[Opt.strafe_left] = circling(f[Fact.roomLeft], stance.hand > 0, closing);
  scores[Opt.strafe_right] = circling(f[Fact.roomRight], stance.hand < 0, closing);
  scores[Opt.take_cover] = hide;
  scores[Opt.grab_powerup] = f[Fact.powerups] > 0 ? fetching(f, stance) : 0;
  scores[Opt.go_center] = !closing ? 0.1 : margin < 0.3 ? URGENT : margin < 1 ? 0.45 : 0.15;
  scores[Opt.recharge] = rest;

  if (f[Fact.stuck]) {
    scores[f[Fact.myMove]] = -ORDINARY;
    scores[f[Fact.roomLeft] > f[Fact.roomRight] ? Opt.strafe_left : Opt.strafe_right] += 1;
  }
}

function circling(room: number, preferred: boolean, closing: boolean): number {
  return (preferred ? 0.55 : 0.25) - (closing && room < 0.8 ? 0.3 : 0);
}

/** The move goes to the nearest power-up, so that one alone counts. */
function fetching(f: Facts, stance: Stance): number {
  const mine = f[Fact.powerupDistance];
  let value = 0.55 + 0.5 * stance.overdrive;
  if (mine === f[Fact.repairDistance])
    value = Math.min(0.8, (100 - f[Fact.myHealth]) / 35) + 0.5 * stance.repair;
  else if (mine === f[Fact.batteryDistance]) value = (100 - f[Fact.myEnergy]) / 130 + 0.5 * stance.battery;
  const beaten = mine > f[Fact.enemyPowerupDistance] + 0.5;
  return (0.2 + value - 0.09 * mine) * (beaten ? 0.3 : 1);
}

export function scoreActions(f: Facts, rules: Rules, stance: Stance, scores: Float64Array): void {
  const distance = f[Fact.distance];
  const energy = f[Fact.myEnergy];
  const approach = f[Fact.enemyApproach];
  const brawling =
    f[Fact.enemyMeleeReady] === 1 && distance - 0.3 * approach < rules.melee.offeredWithin + 0.3;
  const plenty = clamp((energy - 70) / 30, 0, 1);

  // It goes by range, and by whether the enemy stands still. Judging a shot more finely is left to the author.
  const aim = f[Fact.enemySpeed] < 1.5 ? 1 : clamp((9.8 - distance) / 4, 0, 1);
  let shoot = 0.15 + 0.55 * aim + 0.4 * plenty + 0.1 * stance.aggression + 0.15 * f[Fact.myOverdrive];
  if (f[Fact.enemyShieldUp] && energy < 40) shoot -= 0.4;
  if (f[Fact.losingSight]) shoot -= stance.slow ? 2 * URGENT : 1;
  if (energy - rules.shoot.energy < stance.reserve) shoot -= 2 * URGENT;

  const defenceless = f[Fact.enemyShieldReady] + f[Fact.enemyDashReady] === 0;
  let charge = 0.2 + 0.2 * plenty + (defenceless ? 0.3 : 0) + 0.3 * f[Fact.enemyRecharging];
  if (!f[Fact.lineOfSight] || distance - approach < rules.melee.offeredWithin + 0.5) charge -= 0.6;
  if (f[Fact.outsideZone] || f[Fact.enemyCharging] || f[Fact.heavyIncoming]) charge -= 0.4;
  if (energy - rules.charge.energy < stance.reserve) charge -= URGENT;

  const heavyIn = heavyArrival(f, rules);
  const boltComing = f[Fact.shotOnTarget] === 1 && f[Fact.boltImpact] < 0.6 && f[Fact.boltImpact] > 0.1;
  let shield = heavyIn < 0.65 ? URGENT : boltComing ? 0.3 : 0;
  let dash = f[Fact.heavyImpact] < 0.6 && !f[Fact.myShieldUp] ? URGENT - 0.3 : boltComing ? 0.2 : 0;
  if (brawling && heavyIn > 0.65) shield -= 0.5;
  // Either would throw away a charge.
  if (f[Fact.myCharging]) {
    shield -= 0.5;
    dash -= 0.5;
  }

  const slipping = distance - 0.2 * (approach + f[Fact.myApproach]) > rules.melee.offeredWithin;
  scores[Opt.shoot] = shoot;
  scores[Opt.charge] = charge;
  scores[Opt.shield] = shield;
  scores[Opt.dash] = dash;
  scores[Opt.melee] =
    !f[Fact.lineOfSight] || slipping ? 0 : 1.3 + f[Fact.enemyCharging] + 0.5 * f[Fact.enemyShieldUp];
  scores[Opt.wait] = ORDINARY;
}

/** Seconds until a heavy shot, fired or still charging, would arrive. */
function heavyArrival(f: Facts, rules: Rules): number {
  const charging = f[Fact.enemyCharging] && f[Fact.lineOfSight];
  return Math.min(
    f[Fact.heavyImpact],
    charging ? f[Fact.enemyChargeLeft] + f[Fact.distance] / rules.charge.speed : NONE,
  );
}

/** From 0, safe, to 3, about to die. */
export function dangerLevel(f: Facts, rules: Rules): number {
  const threat =
    (heavyArrival(f, rules) < 1.5 ? rules.charge.damage : 0) +
    f[Fact.boltsIncoming] * rules.shoot.damage +
    f[Fact.inMeleeRange] * rules.melee.damage +
    f[Fact.outsideZone] * rules.zone.damage;
  const health = Math.max(1, f[Fact.myHealth]);
  return clamp((threat > 0 ? 0.6 : 0) + (2 * threat) / health + 12 / (health + 5) - 0.1, 0, 3);
}
