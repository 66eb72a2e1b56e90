import { expect, test } from 'vitest';
import { DEFAULT_ARENA, layOut } from './arena-plan.ts';
import { createDice, randomStream } from './dice.ts';
import { hashWorld } from './hash.ts';
import { command, legalOptions } from './legal.ts';
import { forecast, runAhead, wounds } from './look-ahead.ts';
import { RULES } from './rules.ts';
import { step } from './step.ts';
import { ALL_ACTIONS, ALL_MOVES, Opt, optsIn, SIDES } from './terms.ts';
import { cloneWorld, createWorld } from './world.ts';

/** Spread and new power-ups are the luck that no forecast may know. Here the real dice have nothing to decide. */
const LUCKLESS = {
  ...RULES,
  shoot: { ...RULES.shoot, spread: 0 },
  charge: { ...RULES.charge, spread: 0 },
  powerups: { ...RULES.powerups, first: 1, every: 180, lasts: 180 },
};

/** The worlds of a fight of random picks, one every 0.35 s. */
function* worlds(rules, seed) {
  const world = createWorld(rules, layOut(DEFAULT_ARENA, seed), seed);
  const dice = createDice(seed);
  const random = randomStream(seed, 'test');
  const pick = (options) => optsIn(options)[Math.floor(random() * optsIn(options).length)];
  while (!world.ending) {
    if (world.tick % 7 === 0) {
      if (world.tick > 20) yield { world, pick };
      for (const side of SIDES) {
        const legal = legalOptions(world, world[side]);
        command(world, world[side], pick(legal & ALL_MOVES), pick(legal & ALL_ACTIONS));
      }
    }
    step(world, dice);
  }
}

test('a forecast is what the engine then does, when the enemy keeps its course', () => {
  let harmed = 0;
  for (let seed = 0; seed < 6; seed++) {
    for (const { world, pick } of worlds(LUCKLESS, seed)) {
      const side = SIDES[world.tick % 2];
      const delay = world.tick % 5;
      const legal = legalOptions(world, world[side]);
      const [move, action] = [pick(legal & ALL_MOVES), pick(legal & ALL_ACTIONS)];
      const landing = runAhead(world, delay);
      const ahead = forecast(landing, side, move, action, 30);

      const real = cloneWorld(world);
      const dice = createDice(seed);
      for (let i = 0; i < delay && !real.ending; i++) step(real, dice);
      const before = wounds(real[side]) + real[side].taken.zone;
      command(real, real[side], move, action);
      for (let i = 0; i < 30 && !real.ending; i++) step(real, dice);

      expect(hashWorld(ahead.world)).toBe(hashWorld(real));
      expect(ahead.taken).toBe(wounds(real[side]) + real[side].taken.zone - before);
      harmed += +(ahead.taken > 0);
    }
  }
  expect(harmed).toBeGreaterThan(50);
});

test('running ahead changes no fight', () => {
  const play = (looking) =>
    Array.from(worlds(RULES, 3), ({ world }) => {
      if (looking) forecast(runAhead(world, 4), 'red', Opt.advance, Opt.shoot, 30, []);
      if (looking) forecast(world, 'blue', Opt.grab_powerup, Opt.dash, 30);
      return hashWorld(world);
    });
  expect(play(true)).toEqual(play(false));
});

test('a forecast foresees no power-up', () => {
  const world = createWorld(RULES, layOut(DEFAULT_ARENA, 0), 0);
  expect(runAhead(world, 200).powerups).toEqual([]);
  const dice = createDice(0);
  while (world.tick < 200) step(world, dice);
  expect(world.powerups).toHaveLength(1);
});
