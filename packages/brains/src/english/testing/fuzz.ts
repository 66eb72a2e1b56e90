import { OPTIONS } from '@jev-arena/engine';
import * as fc from 'fast-check';
import { expect } from 'vitest';
import { readFighter } from '../read.ts';
import { ARENA_WORDS } from '../words/arena.ts';
import { GRAMMAR_WORDS } from '../words/grammar.ts';
import { ORDER_WORDS } from '../words/orders.ts';
import { truthOf } from './states.ts';

// The first phrase of each tag, so that the grammar is reached more often than the synonyms.
const COMMON = [ARENA_WORDS, GRAMMAR_WORDS, ORDER_WORDS]
  .flatMap(Object.values)
  .map((phrases) => phrases.split(', ')[0].replace(/\/\S+|[?$@]/g, ''));
const word = fc.oneof(
  { weight: 10, arbitrary: fc.constantFrom(...COMMON) },
  {
    weight: 8,
    arbitrary: fc.constantFrom(...'I enemy is when and or not , . ( ) only never shoot then it'.split(' ')),
  },
  {
    weight: 2,
    arbitrary: fc.constantFrom(
      '0',
      '3',
      '0.5',
      '1/0',
      '9'.repeat(400),
      'half',
      'myHealth',
      'myMove',
      'constructor',
      '__proto__',
    ),
  },
  { weight: 1, arbitrary: fc.string({ unit: 'binary', maxLength: 4 }) },
);
const text = fc.array(word, { maxLength: 14, size: 'max' }).map((words) => words.join(' '));

/** Any text is read or skipped: the reader never throws, and never makes a number that is not one. */
export function fuzzReader(options) {
  return fc.assert(
    fc.property(text, fc.constantFrom(...OPTIONS), (said, option) => {
      const fighter = {
        name: 'F',
        strategy: said,
        actions: { [option]: said },
        reflexes: [{ when: said, do: option }],
      };
      const { sentences, directives, reflexes } = readFighter(fighter);
      for (const { text: sentence, start, end, meaning } of sentences) {
        expect(said.slice(start, end)).toBe(sentence);
        expect(meaning).not.toMatch(/undefined|NaN|Infinity|null/);
      }
      for (const condition of [...reflexes, ...directives.map(({ when }) => when)].filter(Boolean)) {
        expect(truthOf(condition, {})).toBeGreaterThanOrEqual(0);
      }
    }),
    options,
  );
}
