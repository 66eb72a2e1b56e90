import { forecast, Opt, runAhead } from '@jev-arena/engine';
import { expect, test } from 'vitest';
import { guard } from './guard.ts';
import { heavyFired, outsideZone, standOff } from './testing/scenes.ts';

test('it leaves the brain alone where no harm is near', () => {
  expect(guard(standOff(5), 'red', Opt.advance, Opt.wait)).toBeNull();
  expect(guard(heavyFired(16), 'red', Opt.recharge, Opt.wait)).toBeNull();
});

test('it avoids a heavy shot that is about to hit, and starts no attack', () => {
  for (const world of [heavyFired(3.5), runAhead(heavyFired(16), 12)]) {
    const { move, action } = guard(world, 'red', Opt.recharge, Opt.wait)!;
    expect(forecast(world, 'red', move, action, 60).taken).toBeLessThan(5);
    expect([Opt.shield, Opt.dash, Opt.wait]).toContain(action);
  }
});

test('it leaves a pick that already avoids the harm', () => {
  expect(guard(heavyFired(3.5), 'red', Opt.advance, Opt.shield)).toBeNull();
});

test('it does nothing where backing off would only put the hit off', () => {
  const world = heavyFired(3.5);
  world.red.energy = 0;
  expect(guard(world, 'red', Opt.recharge, Opt.wait)).toBeNull();
});

test.each([1, 7])('it heads for the zone from %i m outside, and keeps the brain’s shot', (metres) => {
  const world = outsideZone(metres);
  world.red.energy = 10;
  const { move, action } = guard(world, 'red', Opt.retreat, Opt.shoot)!;
  expect([Opt.advance, Opt.go_center]).toContain(move);
  expect(action).toBe(Opt.shoot);
  expect(guard(world, 'red', Opt.go_center, Opt.wait)?.move ?? Opt.go_center).toBe(Opt.go_center);
});

test('small harm is serious when it would kill', () => {
  const world = outsideZone(0.2);
  world.red.health = 3;
  expect(guard(world, 'red', Opt.retreat, Opt.wait)).not.toBeNull();
});
