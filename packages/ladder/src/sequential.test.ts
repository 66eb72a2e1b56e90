import { randomStream } from '@jev-arena/engine';
import { describe, expect, test } from 'vitest';
import { scoreFromElo } from './elo.ts';
import { evidenceAgainst, evidenceNeeded } from './likelihood.ts';
import { PairedScores } from './paired.ts';
import { SequentialTest } from './sequential.ts';

// From fastchess, app/tests/sprt_test.cpp.
test.each([
  [[223, 9863, 21279, 10037, 246], 0.5, 2.5, -3.07],
  [[871, 26175, 55983, 26678, 821], 0, 2, -4.98],
])('the likelihood gives the published log-likelihood ratio (%#)', (counts, low, high, llr) => {
  const ratio = evidenceAgainst(counts, scoreFromElo(low)) - evidenceAgainst(counts, scoreFromElo(high));
  expect(ratio / llr).toBeCloseTo(1, 2);
});

test.each([
  [1, 1.96],
  [10, 2.807],
  [50, 3.291],
])('%i tries need just over %f standard errors', (tries, z) => {
  expect(Math.sqrt(2 * evidenceNeeded(tries))).toBeGreaterThan(z);
  expect(Math.sqrt(2 * evidenceNeeded(tries))).toBeLessThan(z + 0.1);
});

const FIELD = [-300, -150, -50, 0, 50, 150, 300];
const FREE = { margin: 60, pairs: 700 };
const PAID = { margin: 100, pairs: 300 };

/** `shared` is how often both versions have the same luck in a game, as a small edit leaves them. */
function simulate(runs, gain, { margin, pairs }, { field = FIELD, shared = 0, draws = 0 } = {}) {
  const random = randomStream(gain, 'comparisons');
  const score = (lead, luck) => {
    const expected = scoreFromElo(lead);
    const drawn = draws * Math.min(expected, 1 - expected);
    return luck < expected - drawn ? 1 : luck < expected + drawn ? 0.5 : 0;
  };
  const shares = { better: 0, worse: 0, 'no-difference': 0, inconclusive: 0, covered: 0, disagreed: 0 };
  for (let run = 0; run < runs; run++) {
    const sequence = new SequentialTest(margin, pairs);
    do {
      for (const [id, rating] of field.entries()) {
        const lucks = [random(), random()];
        const again = lucks.map((luck) => (random() < shared ? luck : random()));
        const points = (lead, [red, blue]) => score(lead, red) + score(lead, blue);
        sequence.add(String(id), points(-rating, lucks), points(gain - rating, again));
      }
    } while (sequence.pairs + field.length <= pairs && sequence.verdict() === 'inconclusive');
    const verdict = sequence.verdict();
    const { elo, low, high } = sequence.estimate();
    const within = low >= -margin && high <= margin;
    const agrees = { better: low > 0, worse: high < 0, 'no-difference': within && low < 0 && high > 0 };
    shares[verdict] += 1 / runs;
    shares.covered += +(low <= gain && gain <= high) / runs;
    shares.disagreed += +!(low <= elo && elo <= high && (agrees[verdict] ?? (low < 0 && high > 0)));
  }
  return shares;
}

describe('in simulation', () => {
  test.each([
    ['free fights', 1000, FREE, {}],
    ['paid fights', 1000, PAID, {}],
    ['a small edit, with draws', 500, FREE, { shared: 0.9, draws: 0.5 }],
  ])('equals are seldom told apart: %s', (_, runs, design, world) => {
    const found = simulate(runs, 0, design, world);
    expect(found.better + found.worse).toBeLessThan(0.045);
    expect(found['no-difference']).toBeGreaterThan(0.75);
    expect(found.covered).toBeGreaterThan(0.95);
    expect(found.disagreed).toBe(0);
  });

  test.each([
    [100, 'better', FREE, FIELD],
    [-100, 'worse', FREE, FIELD],
    [100, 'better', PAID, FIELD],
    [100, 'better', FREE, [-450, -400, -350, -300]],
    [100, 'better', FREE, [-900, -50, 50, 900, 900]],
  ])('a true change of %i Elo is called %s (%#)', (gain, verdict, design, field) => {
    const found = simulate(300, gain, design, { field });
    expect(found[verdict]).toBeGreaterThan(0.9);
    expect(found.covered).toBeGreaterThan(0.95);
    expect(found.disagreed).toBe(0);
  });
});

test.each([
  ['a sweep for the new version', 0, 2, 'better'],
  ['a sweep for the old version', 2, 0, 'worse'],
  ['all draws', 1, 1, 'no-difference'],
  ['both winning everything', 2, 2, 'no-difference'],
  ['both losing everything', 0, 0, 'no-difference'],
])('%s ends with a finite answer', (_, before, after, verdict) => {
  const sequence = new SequentialTest(FREE.margin, FREE.pairs);
  while (sequence.pairs < FREE.pairs && sequence.verdict() === 'inconclusive')
    sequence.add('a', before, after);
  const { elo, low, high } = sequence.estimate();
  expect(sequence.verdict()).toBe(verdict);
  expect([elo, low, high].every(Number.isFinite)).toBe(true);
  expect(low).toBeLessThan(high);
});

test('with no games, anything is possible', () => {
  const sequence = new SequentialTest(50, 10);
  expect([sequence.verdict(), sequence.estimate()]).toEqual([
    'inconclusive',
    { elo: 0, low: -1200, high: 1200 },
  ]);
});

test('opponents that always win or always lose do not water the change down', () => {
  const scores = new PairedScores();
  for (let i = 0; i < 4000; i++) {
    // From 50% to 75% is 191 Elo.
    scores.add('even', 1, 1.5);
    scores.add('weak', 2, 2);
    scores.add('strong', 0, 0);
  }
  expect(scores.change(2).elo).toBe(191);
});
