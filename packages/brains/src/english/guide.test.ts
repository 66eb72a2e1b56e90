import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readCondition, readFighter } from './read.ts';

const guide = readFileSync(new URL('../../../../docs/writing-fighters.md', import.meta.url), 'utf8');

/** The code spans in the tables of one section. */
function examples(heading) {
  const rows = guide
    .split('\n## ')
    .find((section) => section.startsWith(heading))
    .split('\n')
    .filter((line) => line.startsWith('|'));
  return [...rows.join('').matchAll(/`(.+?)`/g)].map(([, text]) => text);
}

test.each(examples('Conditions'))("the guide's condition is read: %s", (text) => {
  expect(readCondition(text)).not.toBeNull();
});

test.each(examples('Orders'))("the guide's order is read in full: %s", (strategy) => {
  const { sentences } = readFighter({ name: 'F', strategy, actions: {}, reflexes: [] });
  expect(new Set(sentences.map(({ status }) => status))).toEqual(new Set(['read']));
});
