import { offlineBrain } from '@jev-arena/brains';
import { randomStream } from '@jev-arena/engine';
import { expect, test } from 'vitest';
import { calibrationPage } from './html.ts';
import { percentilesOf } from './report.ts';
import { askOffline, makeSamples, sampleRequest } from './samples.ts';
import { calibrate } from './scores.ts';

const samples = makeSamples(6000, 1);
const scored = (answer) => calibrate(samples.map((sample, i) => ({ ...sample, p: answer(sample, i) })));

test('every statement is as often true as false, in every kind and in both halves', () => {
  const lean = new Map();
  for (const { statement, kind, fitting, truth } of samples) {
    for (const key of [statement, `${kind} ${fitting}`])
      lean.set(key, (lean.get(key) ?? 0) + (truth ? 1 : -1));
  }
  expect(new Set(lean.values())).toEqual(new Set([0]));
  expect(lean.size).toBeGreaterThan(500);
  expect(samples.filter(({ kind, fitting }) => kind === 'compound' && fitting)).toHaveLength(600);
  expect(makeSamples(7, 1)).toEqual(samples.slice(0, 7));
});

/** Judges a statement from the request's words alone, as a perfect model would. */
function readState({ state, questions }) {
  const text = `${state.now} ${state.background}`;
  const part = (heading) => new RegExp(`${heading}: (.*?)\\.(?: |$)`).exec(text)[1];
  const figure = (within, pattern) => Number(pattern.exec(within)[1]);
  const amounts = {
    'my health': () => figure(part('Me'), /health (\d+)/),
    "the enemy's health": () => figure(part('Enemy'), /health (\d+)/),
    'my energy': () => figure(part('Me'), /energy (\d+)/),
    "the enemy's energy": () => figure(part('Enemy'), /energy (\d+)/),
    'the distance to the enemy': () => figure(part('Enemy'), /([\d.]+) m away/),
    'my distance to cover': () => figure(text, /cover ([\d.]+) m away/),
    'my distance to the repair power-up': () => figure(text, /repair ([\d.]+) m away/),
    'the time left': () => figure(text, /(\d+) s left/),
  };
  const judge = (claim) => {
    const [, left, way, right] = /^(.*) is (less|more) than (.*)$/.exec(claim) ?? [];
    if (way)
      return (
        Math.sign(amounts[left]() - (amounts[right]?.() ?? parseFloat(right))) === (way === 'less' ? -1 : 1)
      );
    const who = part(claim.startsWith('the enemy') ? 'Enemy' : 'Me');
    const signs = [
      ['see the enemy', text.includes('in sight')],
      ['flying at me', part('Danger').includes('heavy shot')],
      ['zone is', text.includes('zone closing')],
      ['safe cover', !text.includes('no cover')],
      ['outside', (claim.startsWith('i ') ? part('Danger') : who).includes('outside')],
      ['shield', who.includes('shield up')],
      ...['stunned', 'overdrive', 'recharging', 'charging a heavy'].map((word) => [word, who.includes(word)]),
    ];
    return signs.find(([word]) => claim.includes(word))[1] !== /\b(not|no|cannot|down)\b/.test(claim);
  };
  const statement = questions.reflex1.instructions.toLowerCase().replace(/^true now\? |\.$/g, '');
  return statement.includes(' or ')
    ? statement.split(' or ').some(judge)
    : statement.split(' and ').every(judge);
}

test('the words of a request are enough to judge every statement', () => {
  const misread = samples.filter((sample) => readState(sampleRequest(sample)) !== sample.truth);
  expect(misread.slice(0, 3).map(sampleRequest)).toEqual([]);
});

test('always 0.5 scores 0.25, and needs no temperature', () => {
  expect(scored(() => 0.5)).toMatchObject({
    samples: 6000,
    accuracy: 0.5,
    brier: 0.25,
    ece: 0,
    temperature: 1,
  });
});

test.each([
  ['certain and right', ({ truth }) => +truth, { accuracy: 1, brier: 0, ece: 0, temperature: 1 }],
  ['always yes', () => 1, { accuracy: 0.5, brier: 0.5, ece: 0.5, temperature: 1 }],
  [
    'timid and right',
    ({ truth }) => (truth ? 0.75 : 0.25),
    { accuracy: 1, brier: 0.0625, ece: 0.25, temperature: 0.05 },
  ],
  [
    'always wrong',
    ({ truth }) => (truth ? 0.25 : 0.75),
    { accuracy: 0, brier: 0.5625, ece: 0.75, temperature: 20 },
  ],
])('a brain that is %s gets its known scores', (_, answer, known) => {
  expect(scored(answer)).toMatchObject(known);
});

test('a weakness shows under its own kind', () => {
  const { byKind } = scored(({ kind, truth }) => +(truth !== (kind === 'negated')));
  expect([byKind.negated.accuracy, byKind.plain.accuracy]).toEqual([0, 1]);
});

test.each([0.25, 0.5, 1, 3])(
  'an honest brain distorted by a temperature of %d needs its inverse',
  (distortion) => {
    const random = randomStream(distortion, 'honest');
    const { temperature, temperatureInterval, heldOut } = scored(({ truth }) => {
      const sureness = 0.6 + 0.39 * random();
      const p = random() < sureness === truth ? sureness : 1 - sureness;
      return p ** (1 / distortion) / (p ** (1 / distortion) + (1 - p) ** (1 / distortion));
    });
    expect(Math.abs(temperature * distortion - 1)).toBeLessThan(0.1);
    expect(temperatureInterval.low).toBeLessThan(1 / distortion);
    expect(temperatureInterval.high).toBeGreaterThan(1 / distortion);
    expect(heldOut.after.ece).toBeLessThan(0.035);
  },
);

test('the temperature is fitted on one half and scored on the other', () => {
  const { temperature, heldOut } = scored(({ truth, fitting }) => (truth === fitting ? 0.75 : 0.25));
  expect(temperature).toBe(0.05);
  expect(heldOut.after.brier).toBeCloseTo(1);
});

test('an offline brain is asked through a reflex', () => {
  const accuracy = (id) =>
    calibrate(
      samples
        .slice(0, 500)
        .map((sample, i) => ({ ...sample, p: askOffline(offlineBrain(id).seat, sample, i) })),
    ).accuracy;
  expect(accuracy('mock')).toBeGreaterThan(0.9);
  expect(Math.abs(accuracy('random') - 0.5)).toBeLessThan(0.08);
});

test('percentiles are by nearest rank', () => {
  expect(percentilesOf(Array.from({ length: 200 }, (_, i) => 200 - i))).toEqual({
    p50: 100,
    p90: 180,
    p95: 190,
    p99: 198,
  });
});

test("the page shows a server's words as text", () => {
  const brain = { id: 'own', kind: 'decision', model: '<script>alert(1)</script>' };
  const page = calibrationPage({
    ...scored(() => 0.5),
    brain,
    seed: 1,
    latencyMs: null,
    stopped: '<img src=x>',
  });
  expect(page).toContain('alert(1)');
  expect(page).not.toMatch(/<script|<img|NaN/);
});
