import { expect, test } from 'vitest';
import { ARENA_WORDS } from './words/arena.ts';
import { GRAMMAR_WORDS } from './words/grammar.ts';
import { ORDER_WORDS } from './words/orders.ts';

const phrases = [ARENA_WORDS, GRAMMAR_WORDS, ORDER_WORDS]
  .flatMap(Object.values)
  .flatMap((list) => list.split(/,\s+/));

test('no phrase is listed twice', () => {
  expect(phrases.filter((phrase, at) => phrases.indexOf(phrase) !== at)).toEqual([]);
});

test('no phrase has an article, a capital or an apostrophe, which it could never match', () => {
  expect(phrases.filter((phrase) => /\b(?:the|an?)\b|[A-Z']/.test(phrase))).toEqual([]);
});
