import { has, legalOptions, Opt, OPTIONS, optsIn } from '@jev-arena/engine';
import { expect, test } from 'vitest';
import { advise } from './advice.ts';
import { describeAdvice } from './outcomes.ts';
import { heavyFired, outsideZone, standOff } from './testing/scenes.ts';

const adviceFor = (world, delay = 0) => advise(world, 'red', legalOptions(world, world.red), delay);
const setOf = (...names) => names.reduce((set, name) => set | (1 << OPTIONS.indexOf(name)), 0);
const words = (world, names, hidden = []) => describeAdvice(adviceFor(world), setOf(...names), hidden);

test('only a defence is offered against a heavy shot that cannot be walked out of', () => {
  const { offered, action } = adviceFor(heavyFired(4.5));
  expect(optsIn(offered).filter((opt) => opt >= Opt.shoot)).toEqual(
    [Opt.shield, Opt.dash].filter((opt) => has(offered, opt)),
  );
  expect(has(offered, action)).toBe(true);
});

test('a defence that would land too late is not worth its energy', () => {
  const world = heavyFired(4.5);
  expect([Opt.shield, Opt.dash]).toContain(adviceFor(world, 1).action);
  expect([Opt.shield, Opt.dash]).not.toContain(adviceFor(world, 10).action);
});

test('an action that would fizzle on landing is left out', () => {
  const world = standOff(2.8);
  world.red.move = world.blue.move = Opt.retreat;
  expect(has(adviceFor(world, 0).offered, Opt.melee)).toBe(true);
  expect(has(adviceFor(world, 5).offered, Opt.melee)).toBe(false);
});

test('with nothing at stake, the brain keeps its choice of moves', () => {
  const moves = setOf('advance', 'retreat', 'strafe_left', 'strafe_right');
  expect(adviceFor(standOff(12)).offered & moves).toBe(moves);
});

test('outcomes give the damage, as a range where it depends on the other pick', () => {
  expect(words(heavyFired(4.5), ['advance', 'wait'])).toEqual({
    advance: 'takes 24 damage',
    wait: 'takes 24 damage',
  });
  expect(words(heavyFired(4.5), ['advance', 'shield', 'shoot'])).toEqual({
    advance: 'takes 5 to 24 damage',
    shield: 'takes 5 damage',
    shoot: 'takes 24 damage, enemy takes 7',
  });
});

test('outcomes tell of the zone, power-ups and the end', () => {
  expect(words(outsideZone(3.9), ['go_center', 'retreat', 'wait'])).toEqual({
    go_center: 'takes 6 damage, back in the zone in 1 s',
    retreat: 'takes 9 damage',
    wait: 'takes 6 to 9 damage',
  });
  const world = standOff(8);
  world.powerups = [{ kind: 'battery', x: -4, y: 3, until: 500 }];
  world.blue.health = 7;
  expect(words(world, ['grab_powerup', 'wait']).grab_powerup).toBe('takes no damage, gets the battery');
  expect(words(world, ['advance', 'shoot', 'wait'])).toEqual({
    advance: 'takes no damage, may win',
    shoot: 'takes no damage, enemy takes 7, wins',
    wait: 'takes no damage',
  });
});

const changed = (world, change) => (change(world), world);

test.each([
  ['shots', () => heavyFired(6), (world) => (world.shots.length = 0)],
  [
    'charge',
    () => changed(standOff(4), (w) => (w.blue.chargeUntil = 5)),
    (world) => (world.blue.chargeUntil = 0),
  ],
  ['zone', () => outsideZone(2), (world) => (world.red.x = -2.5)],
  ['health', () => standOff(6), (world) => (world.blue.health = 3)],
  ['status', () => standOff(6), (world) => (world.blue.shieldUntil = 18)],
  [
    'distance',
    () => standOff(6),
    (world) =>
      Object.assign(world.red, { x: -11.5, y: 6.5 }) && Object.assign(world.blue, { x: 11.5, y: -6.5 }),
  ],
  ['clock', () => changed(standOff(4, 1100), (w) => (w.blue.health = 50)), (world) => (world.tick = 1190)],
  [
    'powerups',
    () => standOff(8),
    (world) => (world.powerups = [{ kind: 'repair', x: -2, y: 0, until: 500 }]),
  ],
])('outcomes give nothing away about %s when it is hidden', (topic, scene, change) => {
  const told = (hidden) =>
    [scene(), changed(scene(), change)].map((world) => words(world, ['advance', 'shoot', 'wait'], hidden));
  const [open, openChanged] = told([]);
  expect(openChanged).not.toEqual(open);
  const [blind, blindChanged] = told([topic]);
  expect(blindChanged).toEqual(blind);
});
