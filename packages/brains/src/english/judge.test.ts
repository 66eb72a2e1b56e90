import { createFacts, Fact } from '@jev-arena/engine';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Judge } from './judge.ts';
import { all, any, not, test as compare } from './condition.ts';
import { truthOf } from './testing/states.ts';

const HOLDS = {
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '>=': (a, b) => a >= b,
  '=': (a, b) => a === b,
  '!=': (a, b) => a !== b,
};

test('sharp conditions agree with plain logic, at their edges too', async () => {
  const small = fc.integer({ min: 0, max: 3 });
  // Each is built twice: as a condition, and as an ordinary predicate.
  const { tree } = fc.letrec((tie) => ({
    leaf: fc
      .tuple(small, fc.constantFrom(...Object.keys(HOLDS)), small, fc.option(small))
      .map(([fact, op, value, minus]) => [
        compare(fact, op, value, 0, minus),
        (facts) => HOLDS[op](facts[fact] - (minus === null ? 0 : facts[minus]), value),
      ]),
    parts: fc.array(tie('tree'), { maxLength: 3 }),
    tree: fc.oneof(
      { maxDepth: 4 },
      tie('leaf'),
      tie('tree').map(([condition, holds]) => [not(condition), (facts) => !holds(facts)]),
      tie('parts').map((parts) => [
        all(...parts.map(([one]) => one)),
        (facts) => parts.every(([, holds]) => holds(facts)),
      ]),
      tie('parts').map((parts) => [
        any(...parts.map(([one]) => one)),
        (facts) => parts.some(([, holds]) => holds(facts)),
      ]),
    ),
  }));
  await fc.assert(
    fc.property(
      fc.array(tree, { maxLength: 4 }),
      fc.array(small, { minLength: 4, maxLength: 4 }),
      (trees, values) => {
        const facts = createFacts();
        facts.set(values);
        expect(trees.map(([condition]) => new Judge(condition).truth(facts))).toEqual(
          trees.map(([, holds]) => +holds(facts)),
        );
      },
    ),
    { seed: 1, numRuns: 1000 },
  );
});

test('a vague edge is graded, and its denial is its complement', () => {
  const low = compare(Fact.myHealth, '<', 35, 4);
  const healths = [20, 33, 35, 37, 50];
  expect(healths.map((myHealth) => truthOf(low, { myHealth }))).toEqual([1, 0.75, 0.5, 0.25, 0]);
  expect(healths.map((myHealth) => truthOf(not(low), { myHealth }))).toEqual([0, 0.25, 0.5, 0.75, 1]);
});
