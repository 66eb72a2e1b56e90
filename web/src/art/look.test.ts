import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { looksOf } from './look.ts';
import { difference } from './palette.ts';

const color = fc.integer({ min: 0, max: 0xffffff }).map((n) => `#${n.toString(16).padStart(6, '0')}`);

test('two fighters of one colour are painted clearly apart', async () => {
  await fc.assert(
    fc.property(color, (color) => {
      const { red, blue } = looksOf({ red: { name: 'Twin', color }, blue: { name: 'Twin', color } });
      expect(difference(red.paint, blue.paint)).toBeGreaterThan(70);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
