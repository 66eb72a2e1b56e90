import {
  command,
  createDice,
  createWorld,
  DEFAULT_ARENA,
  legalOptions,
  Opt,
  RULES,
  step,
} from '@jev-arena/engine';
import { expect, test } from 'vitest';
import { Pad } from './pad.ts';

const STILL = { x: 0, y: 0 };
const open = () => createWorld(RULES, { ...DEFAULT_ARENA, pillars: [] }, 1);

test.each(
  ['red', 'blue'].flatMap((side) => [
    [side, 1, 0],
    [side, -1, 0],
    [side, 0, 1],
    [side, 0, -1],
  ]),
)('%s walks the way of the arrow (%i, %i)', (side, x, y) => {
  const world = open();
  const [me, enemy] = side === 'red' ? [world.red, world.blue] : [world.blue, world.red];
  const pad = new Pad();
  pad.hold({ heading: { x, y }, options: [] });
  const { move, action } = pad.pick(legalOptions(world, me), me, enemy);
  command(world, me, move, action);
  step(world, createDice(1));
  expect(me.vx * x + me.vy * y).toBeGreaterThan(3);
});

test('a tap between two ticks counts once, and an illegal key gives way to a legal one', () => {
  const world = open();
  const pad = new Pad();
  const action = () => pad.pick(legalOptions(world, world.red), world.red, world.blue).action;
  pad.hold({ heading: STILL, options: [Opt.shield] });
  pad.hold({ heading: STILL, options: [] });
  expect([action(), action()]).toEqual([Opt.shield, Opt.wait]);
  pad.hold({ heading: STILL, options: [Opt.shoot, Opt.melee] });
  expect([action(), action()]).toEqual([Opt.shoot, Opt.shoot]);
});
