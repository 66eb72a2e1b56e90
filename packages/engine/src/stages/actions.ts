import type { Dice } from '../dice.ts';
import { freeRange, length, timeToImpact } from '../geometry.ts';
import { cancelCharge, report } from '../harm.ts';
import { Opt, toTicks } from '../terms.ts';
import type { Body, Shot, World } from '../world.ts';
import { fire } from './shots.ts';

/** Each body pays for its action and starts it. Shots leave last, so a dash cannot react to this tick's. */
export function startActions(world: World, dice: Dice): void {
  const { red, blue } = world;
  if (red.action !== Opt.wait) start(world, red, blue);
  if (blue.action !== Opt.wait) start(world, blue, red);
  if (red.action === Opt.shoot) fire(world, dice, red, blue, 'bolt');
  if (blue.action === Opt.shoot) fire(world, dice, blue, red, 'bolt');
}

function start(world: World, body: Body, enemy: Body): void {
  const { rules, tick } = world;
  body.recent[2] = body.recent[1];
  body.recent[1] = body.recent[0];
  body.recent[0] = body.action;
  body.actedAt = tick;
  switch (body.action) {
    case Opt.shoot:
      body.energy -= rules.shoot.energy;
      body.shootReadyAt = tick + toTicks(rules.shoot.cooldown);
      break;
    case Opt.charge:
      body.energy -= rules.charge.energy;
      body.chargeUntil = tick + toTicks(rules.charge.duration);
      body.chargeReadyAt = body.chargeUntil + toTicks(rules.charge.cooldown);
      report(world, body, 'charge');
      break;
    case Opt.shield:
      cancelCharge(world, body);
      body.energy -= rules.shield.energy;
      body.shieldUntil = tick + toTicks(rules.shield.duration);
      body.shieldReadyAt = tick + toTicks(rules.shield.cooldown);
      report(world, body, 'shield');
      break;
    case Opt.dash:
      cancelCharge(world, body);
      body.energy -= rules.dash.energy;
      body.dashReadyAt = tick + toTicks(rules.dash.cooldown);
      dash(world, body, enemy);
      report(world, body, 'dash');
      break;
    case Opt.melee:
      body.energy -= rules.melee.energy;
      body.meleeReadyAt = tick + toTicks(rules.melee.cooldown);
      break;
  }
}

/** Sideways from the nearest shot, or else from the enemy; the other way where that has far more room. */
function dash(world: World, body: Body, enemy: Body): void {
  const { distance, duration } = world.rules.dash;
  const shot = nearestShot(world, body);
  const lineX = shot ? shot.ux : body.x - enemy.x;
  const lineY = shot ? shot.uy : body.y - enemy.y;
  const size = length(lineX, lineY);
  let ux = size > 0 ? -lineY / size : body.hand;
  let uy = size > 0 ? lineX / size : 0;
  const lean = shot ? (body.x - shot.x) * ux + (body.y - shot.y) * uy : body.vx * ux + body.vy * uy;
  if (lean < 0) {
    ux = -ux;
    uy = -uy;
  }
  const radius = world.rules.body.radius;
  const room = freeRange(world, body, ux, uy, radius);
  const turn = room < distance / 2 && freeRange(world, body, -ux, -uy, radius) > room ? -1 : 1;
  const ticks = toTicks(duration);
  body.dashUntil = body.slideUntil = world.tick + ticks;
  body.slideX = (turn * ux * distance) / ticks;
  body.slideY = (turn * uy * distance) / ticks;
}

function nearestShot(world: World, body: Body): Shot | null {
  let nearest: Shot | null = null;
  let soonest = Infinity;
  for (const shot of world.shots) {
    const time = timeToImpact(world, shot, body);
    if (time < soonest) {
      soonest = time;
      nearest = shot;
    }
  }
  return nearest;
}
