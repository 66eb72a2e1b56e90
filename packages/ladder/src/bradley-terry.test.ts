import { randomStream } from '@jev-arena/engine';
import { expect, test } from 'vitest';
import { Book } from './book.ts';
import { fitRatings } from './bradley-terry.ts';
import { ELO_SCALE } from './elo.ts';
import { leaderboardOf } from './table.ts';
import { contestOf, fieldOf, simulate } from './testing/simulation.ts';

// From lmarena/arena-rank, tests/test_bradley_terry.py.
test('gives the published strengths', () => {
  const scores = [
    { a: 0, b: 1, games: 5, points: 2 },
    { a: 0, b: 3, games: 5, points: 1 },
    { a: 1, b: 2, games: 8, points: 5 },
    { a: 2, b: 3, games: 4, points: 1 },
  ];
  const strengths = [...fitRatings(4, scores, Infinity).ratings].map((elo) => Math.exp(elo / ELO_SCALE));
  expect(strengths).toEqual([0.64, 1.043, 0.66, 2.27].map((value) => expect.closeTo(value, 2)));
});

test('an even pair has the variance that algebra gives', () => {
  const variance = 0.5 / (2 * 5 + (ELO_SCALE / 350) ** 2);
  const covariance = fitRatings(2, [{ a: 0, b: 1, games: 20, points: 10 }]).covariance(0);
  expect(covariance[0]).toBeCloseTo(variance * ELO_SCALE ** 2, 5);
  expect(covariance[1]).toBeCloseTo(-covariance[0], 5);
});

test.each([1, 10, 10_000])('a chain of %i-0 sweeps is finite, in order and uncertain', (games) => {
  const scores = Array.from({ length: 30 }, (_, a) => ({ a, b: a + 1, games, points: games }));
  const fit = fitRatings(32, scores);
  expect(fit.ratings[0]).toBeGreaterThan(fit.ratings[1]);
  expect(fit.ratings[0]).toBeCloseTo(-fit.ratings[30], 4);
  expect(fit.ratings[31]).toBe(0);
  expect(fit.covariance(0)[0]).toBeGreaterThan(50 ** 2);
});

test.each([
  { size: 8, games: 2, spread: 200, fields: 150 },
  { size: 16, games: 4, spread: 150, fields: 40 },
  { size: 60, games: 2, spread: 200, fields: 15 },
  { size: 100, games: 2, spread: 80, fields: 8 },
])('intervals cover the truth 92–98% of the time: $size fighters', ({ size, games, spread, fields }) => {
  const random = randomStream(size, 'strengths');
  let covered = 0;
  for (let i = 0; i < fields; i++) {
    const truth = Array.from({ length: size }, () => 2 * spread * (random() + random() + random() - 1.5));
    const mean = truth.reduce((a, b) => a + b) / size;
    const elo = (id) => 1000 + truth[Number(id.slice(1))] - mean;
    const book = new Book(contestOf(size, { games }), fieldOf(size));
    simulate(book, { elo, salt: `${i}` });
    covered += leaderboardOf(book).standings.filter(
      ({ id, low, high }) => low <= elo(id) && elo(id) <= high,
    ).length;
  }
  expect(covered / (size * fields)).toBeGreaterThan(0.92);
  expect(covered / (size * fields)).toBeLessThan(0.98);
});
