import {
  type Body,
  clamp,
  enemyOf,
  type Forecast,
  length,
  Opt,
  type Rules,
  type Side,
  toSeconds,
  toTicks,
  type World,
  wounds,
} from '@jev-arena/engine';

// A forecast's enemy starts nothing, and the forecast ends early. These weights, in points of health, stand in
// for what that leaves out.

/** The share of foreseen damage that counts, since a real enemy may dodge it or walk out of it. */
const LANDS = { bolt: 0.8, heavy: 0.5, heavyIfWary: 0.25, melee: 1, zone: 0.3 };
/** A wary enemy has a shield or a dash ready this many ticks before the forecast ends. */
const WARY_TICKS = 8;
const WIN = 15;
const OVERDRIVE = 8;
/** A point of energy is worth the most with none left, and the least with a full store. */
const ENERGY = { empty: 0.45, full: 0.15 };
/** Energy gained counts for this share of that, since the next pick will often end the rest. */
const GAINED = 0.25;
/** For being without a defence while it cools down, and for creeping along during a charge. */
const EXPOSURE = { shield: 1, dash: 1.5, charge: 1 };
/** From this far there is just time to sidestep a bolt, and one's own still hit. */
const RANGE = 6.5;
/** By the square metre too near, and by the metre for the others. */
const TOO_NEAR = 0.15;
const TOO_FAR = 0.1;
const OFF_CENTRE = { open: 0.1, closed: 0.4 };
const FROM_POWERUP = 0.3;

/** How good it is for `side` to take `action` in `from` and come to `ahead`, in points of health. */
export function worth(from: World, side: Side, action: Opt, ahead: Forecast): number {
  const { world } = ahead;
  const was = side === 'red' ? from.red : from.blue;
  const me = side === 'red' ? world.red : world.blue;
  const winner = world.ending?.winner;
  return (
    (winner ? (winner === side ? WIN : -WIN) : 0) +
    (me.health - was.health) +
    harmDone(enemyOf(from, was), enemyOf(world, me), world.tick) +
    (me.overdriveUntil > was.overdriveUntil ? OVERDRIVE : 0) +
    stores(from, was, action, world, me) +
    position(from, was, ahead, me)
  );
}

function harmDone(was: Body, enemy: Body, tick: number): number {
  const wary = Math.min(enemy.shieldReadyAt, enemy.dashReadyAt) < tick - WARY_TICKS;
  const zone = enemy.taken.zone - was.taken.zone;
  const repaired = enemy.health - was.health + (wounds(enemy) - wounds(was)) + zone;
  return (
    LANDS.bolt * (enemy.taken.bolt - was.taken.bolt) +
    (wary ? LANDS.heavyIfWary : LANDS.heavy) * (enemy.taken.heavy - was.taken.heavy) +
    LANDS.melee * (enemy.taken.melee - was.taken.melee) +
    LANDS.zone * zone -
    repaired
  );
}

function stores(from: World, was: Body, action: Opt, world: World, me: Body): number {
  const { body } = from.rules;
  const price = ENERGY.empty + ((ENERGY.full - ENERGY.empty) * was.energy) / body.energy;
  const { energy, exposure } = costOf(from.rules, action);
  const usual = was.energy - energy + body.energyReturn * toSeconds(world.tick - from.tick);
  return price * (GAINED * Math.max(0, me.energy - usual) - energy) - exposure;
}

function costOf(rules: Rules, action: Opt): { energy: number; exposure: number } {
  if (action === Opt.shoot) return { energy: rules.shoot.energy, exposure: 0 };
  if (action === Opt.charge) return { energy: rules.charge.energy, exposure: EXPOSURE.charge };
  if (action === Opt.shield) return { energy: rules.shield.energy, exposure: EXPOSURE.shield };
  if (action === Opt.dash) return { energy: rules.dash.energy, exposure: EXPOSURE.dash };
  return { energy: action === Opt.melee ? rules.melee.energy : 0, exposure: 0 };
}

function position(from: World, was: Body, { world, meanDistance }: Forecast, me: Body): number {
  const { zone, powerups } = world.rules;
  const gap = meanDistance - RANGE;
  const closed = clamp((world.tick - toTicks(zone.start)) / toTicks(zone.closing), 0, 1);
  let loss = gap < 0 ? TOO_NEAR * gap * gap : TOO_FAR * gap;
  loss += (OFF_CENTRE.open + (OFF_CENTRE.closed - OFF_CENTRE.open) * closed) * length(me.x, me.y);
  const enemy = enemyOf(from, was);
  for (const { x, y } of world.powerups) {
    const winnable = length(x - was.x, y - was.y) < length(x - enemy.x, y - enemy.y) + powerups.reach;
    if (winnable) loss += FROM_POWERUP * length(x - me.x, y - me.y);
  }
  return -loss;
}
