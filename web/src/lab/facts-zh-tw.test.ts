import { FACTS } from '@jev-arena/mind';
import { expect, test } from 'vitest';
import { BAND_NAMES } from './facts-zh-tw.ts';

test('every band of every fact has a Chinese name, and no name is left over', () => {
  const names = Object.values(FACTS).flatMap(({ bands = [] }) => bands.map(({ name }) => name));
  expect(new Set(Object.keys(BAND_NAMES))).toEqual(new Set(names));
});
