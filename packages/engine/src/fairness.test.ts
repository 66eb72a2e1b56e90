import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  ARENAS,
  type Body,
  cloneWorld,
  createDice,
  createFacts,
  createWorld,
  hashWorld,
  layOut,
  NO_LUCK,
  observe,
  randomStream,
  RULES,
  step,
} from './index.ts';
import { flail, run } from './testing/worlds.ts';

const fights = fc.record({ seed: fc.nat(), plan: fc.constantFrom(...ARENAS) });

/** Adding zero turns −0 into 0. */
const vitals = (b: Body, sign: number) =>
  [sign * b.x + 0, sign * b.y + 0, sign * b.vx + 0, sign * b.vy + 0, b.health, b.energy, b.move].join();

test('a fight turned by 180° with the sides swapped is the same fight, bit for bit', async () => {
  await fc.assert(
    fc.property(fights, ({ seed, plan }) => {
      const arena = layOut(plan, seed);
      const world = createWorld(RULES, arena, seed);
      const turned = createWorld(
        RULES,
        { ...arena, pads: arena.pads.map(({ x, y }) => ({ x: -x, y: -y })) },
        seed,
      );
      const dice = createDice(seed);
      const { spread, powerups } = createDice(seed);
      const turnedDice = { powerups, spread: { red: spread.blue, blue: spread.red } };
      const [a, b, turnedA, turnedB] = ['a', 'b', 'a', 'b'].map((name) => randomStream(seed, name));
      const [facts, turnedFacts, built] = [createFacts(), createFacts(), createFacts()];
      while (!world.ending) {
        flail(world, world.red, a);
        flail(world, world.blue, b);
        flail(turned, turned.red, turnedB);
        flail(turned, turned.blue, turnedA);
        step(world, dice);
        step(turned, turnedDice);
        if (vitals(world.red, 1) + vitals(world.blue, 1) !== vitals(turned.blue, -1) + vitals(turned.red, -1))
          return false;
        if (observe(world, world.red, facts) !== observe(turned, turned.blue, turnedFacts)) return false;
        if (facts.some((value, i) => value !== turnedFacts[i])) return false;
        // Building on what the enemy observed gives the same as starting afresh.
        observe(world, world.blue, built, facts);
        observe(world, world.blue, facts);
        if (facts.some((value, i) => value !== built[i])) return false;
      }
      const opposite = { red: 'blue', blue: 'red' } as const;
      expect(turned.ending?.winner).toBe(world.ending.winner && opposite[world.ending.winner]);
      return true;
    }),
    { seed: 1, numRuns: 150 },
  );
});

test('no body ever sits in a pillar or outside the walls', async () => {
  await fc.assert(
    fc.property(fights, ({ seed, plan }) => {
      const arena = layOut(plan, seed);
      const world = createWorld(RULES, arena, seed);
      const dice = createDice(seed);
      const random = randomStream(seed, 'test');
      let least = Infinity;
      while (!world.ending) {
        for (const body of [world.red, world.blue]) flail(world, body, random);
        step(world, dice);
        for (const { x, y } of [world.red, world.blue]) {
          least = Math.min(least, arena.width / 2 - Math.abs(x), arena.height / 2 - Math.abs(y));
          for (const pillar of arena.pillars)
            least = Math.min(least, Math.hypot(x - pillar.x, y - pillar.y) - pillar.r);
        }
      }
      expect(least).toBeGreaterThan(RULES.body.radius - 1e-12);
    }),
    { seed: 2, numRuns: 300 },
  );
});

test('a copy runs on without touching the original', () => {
  const world = createWorld(RULES, layOut(ARENAS[0], 3), 3);
  const dice = createDice(3);
  const random = randomStream(3, 'test');
  while (world.shots.length === 0 || world.powerups.length === 0) {
    flail(world, world.red, random);
    step(world, dice);
  }
  const before = JSON.stringify(world);
  const copy = run(cloneWorld(world), 100, NO_LUCK);
  expect(JSON.stringify(world)).toBe(before);
  expect(hashWorld(copy)).not.toBe(hashWorld(world));
  expect(hashWorld(copy)).toBe(hashWorld(run(world, 100, NO_LUCK)));
});
