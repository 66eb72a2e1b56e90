import { zoneMargin } from '../geometry.ts';
import { hurt, report } from '../harm.ts';
import { Opt, TICKS_PER_SECOND, toTicks } from '../terms.ts';
import type { Body, World } from '../world.ts';

export function closeZone(world: World): void {
  const { arena, red, blue } = world;
  const zone = world.rules.zone;
  const closing = world.tick + 1 - world.zoneStartsAt;
  if (closing <= 0) return;
  const progress = Math.min(1, closing / toTicks(zone.closing));
  world.zoneX = (arena.width + (zone.width - arena.width) * progress) / 2;
  world.zoneY = (arena.height + (zone.height - arena.height) * progress) / 2;
  const damage = zone.damage / TICKS_PER_SECOND;
  if (zoneMargin(world, red.x, red.y) < 0) hurt(world, red, 'zone', damage, false);
  if (zoneMargin(world, blue.x, blue.y) < 0) hurt(world, blue, 'zone', damage, false);
}

export function returnEnergy(world: World): void {
  recover(world, world.red);
  recover(world, world.blue);
}

function recover(world: World, body: Body): void {
  const { rules, tick } = world;
  if (body.energy === rules.body.energy) return;
  const resting =
    body.move === Opt.recharge &&
    tick >= body.chargeUntil &&
    tick >= body.slideUntil &&
    tick >= body.stunUntil;
  const rate = rules.body.energyReturn * (resting ? rules.rechargeFactor : 1);
  body.energy = Math.min(rules.body.energy, body.energy + rate / TICKS_PER_SECOND);
}

export function endTick(world: World): void {
  const { red, blue } = world;
  red.action = blue.action = Opt.wait;
  if (red.health === 0) report(world, red, 'knockout');
  if (blue.health === 0) report(world, blue, 'knockout');
  world.tick++;
  const knockout = red.health === 0 || blue.health === 0;
  if (!knockout && world.tick < world.endsAt) return;
  const winner = red.health === blue.health ? null : red.health > blue.health ? 'red' : 'blue';
  world.ending = { winner, reason: knockout ? 'ko' : 'time' };
}
