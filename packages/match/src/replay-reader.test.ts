import { ARENAS, Opt, randomStream } from '@jev-arena/engine';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Film, MAX_REPLAY_BYTES, openReplay, recordFight, type Replay, writeReplay } from './index.ts';
import { corner, setupOf, STARTERS } from './testing/fights.ts';
import { leavesOf, mutateReplay } from './testing/fuzz.ts';

const corners = fc
  .tuple(
    fc.constantFrom(...STARTERS),
    fc.constantFrom('mock', 'mock-slow', 'random'),
    fc.record({ danger: fc.boolean() }),
  )
  .map((args) => corner(...args));
const setups = fc
  .tuple(
    corners,
    corners,
    fc.nat(),
    fc.record({
      arena: fc.constantFrom(...ARENAS),
      mode: fc.constantFrom('realtime', 'lockstep'),
      latencyMs: fc.constantFrom(null, 0, 230, 12.5),
    }),
  )
  .map((args) => setupOf(...args));

const sample = () => recordFight(setupOf(corner('trickster'), corner('tortoise'), 7));
const { text } = writeReplay(sample());

test('every replay verifies, and is written again as it was read', async () => {
  await fc.assert(
    fc.property(setups, (setup) => {
      const file = writeReplay(recordFight(setup));
      const opened = openReplay(file.text);
      expect(opened.problem).toBeNull();
      expect(writeReplay(opened.replay!).digest).toBe(file.digest);
    }),
    { seed: 1, numRuns: 120 },
  );
});

test('no single edit verifies', async () => {
  const count = leavesOf(JSON.parse(text)).length;
  const header = leavesOf(JSON.parse(text)).flatMap(({ path }, i) => (path[0] === 'decisions' ? [] : [i]));
  for (const index of [...header, ...(await fc.sample(fc.nat(count - 1), { seed: 2, numRuns: 150 }))]) {
    const json = JSON.parse(text);
    const { parent, key, path } = leavesOf(json)[index];
    const old = parent[key];
    parent[key] =
      typeof old === 'number'
        ? old + 1
        : typeof old === 'string'
          ? `${old.slice(0, -1)}${old.endsWith('a') ? 'b' : 'a'}`
          : !old;
    expect(openReplay(JSON.stringify(json)).problem, path.join('.')).not.toBeNull();
  }
});

test('layout and the order of keys change nothing', () => {
  const reversed = JSON.parse(text, (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value,
  );
  expect(openReplay(JSON.stringify(reversed, null, '\t').replaceAll('\n', '\r\n')).problem).toBeNull();
});

describe('with the digest made again, it still catches', () => {
  const nth = (replay: Replay, n: number) => replay.decisions.red[n];
  test.each<[string, (replay: Replay) => unknown, RegExp]>([
    [
      'a changed pick',
      (r) => (nth(r, 9).move = nth(r, 9).move === Opt.retreat ? Opt.advance : Opt.retreat),
      /^tick 27: red's move is/,
    ],
    ['a changed source', (r) => (nth(r, 9).moveSource = 'fallback'), /^tick 27: red's move is/],
    ["a pick passed off as a person's", (r) => (nth(r, 9).moveSource = 'human'), /^tick 27/],
    ["a pick passed off as the guard's", (r) => (nth(r, 9).moveSource = 'guard'), /guard that was off/],
    ['an edited probability', (r) => (nth(r, 9).answers!.options[nth(r, 9).move] -= 0.1), /do not add up/],
    ['an early answer', (r) => nth(r, 9).tick--, /^tick 27: red's answer cannot land/],
    ['a false latency', (r) => (nth(r, 9).latencyMs = 60), /cannot land/],
    ['a question out of turn', (r) => nth(r, 9).askedTick++, /out of turn/],
    ['a removed decision', (r) => r.decisions.red.splice(1, 1), /out of turn/],
    ['a removed last decision', (r) => r.decisions.red.pop(), /missing|differs|result/],
    ['an option left out', (r) => (nth(r, 0).offered &= ~(1 << Opt.retreat)), /not the legal ones/],
    ['a false fizzle', (r) => (nth(r, 9).fizzled = true), /marked as fizzled/],
    ['another mode', (r) => (r.mode = 'lockstep'), /cannot land/],
    ['swapped fighters', (r) => ([r.red, r.blue] = [r.blue, r.red]), /^tick/],
    ['another seed', (r) => r.seed++, /^tick 0: the world differs/],
    ['other rules', (r) => (r.rules = { ...r.rules, shoot: { ...r.rules.shoot, damage: 8 } }), /^tick/],
    [
      'a false winner',
      (r) => (r.result.winner = r.result.winner === 'red' ? 'blue' : 'red'),
      /result\.winner/,
    ],
    ['a false total', (r) => r.result.blue.actions++, /result\.blue\.actions/],
    ['a false cost', (r) => (r.result.red.costUsd = 1), /result\.red\.costUsd/],
    ['a longer fight', (r) => r.result.ticks++, /the fight ends here/],
  ])('%s', (_, forge, reason) => {
    const replay = sample();
    forge(replay);
    expect(openReplay(writeReplay(replay).text).problem).toMatch(reason);
  });
});

test.each([
  ['an empty file', '', /empty/],
  ['a cut file', text.slice(0, 5000), /cut short/],
  ['a fighter file', 'name: Zen', /not JSON/],
  ['other JSON', '[1]', /not a Jev Arena replay/],
  ['a newer format', text.replace('"version":1', '"version":2'), /newer format.*update/],
  ['a fight that would never end', text.replace('"duration":60', '"duration":1e9'), /rules\.duration/],
  ['a storm of shots', text.replace('"cooldown":0.35', '"cooldown":0'), /rules\.shoot\.cooldown/],
  ['a bad row', text.replace('"red":[[0,2', '"red":[[0,-2'), /red's decision 1: its delay/],
  [
    'deep nesting',
    text.replace('"red":[[', `"red":[${'['.repeat(40_000)}${']'.repeat(40_000)},[`),
    /red's decision 1/,
  ],
  ['a huge file', ' '.repeat(MAX_REPLAY_BYTES + 1), /larger than any replay/],
])('%s is refused with the cause', (_, input, reason) => {
  expect(openReplay(input)).toEqual({ replay: null, problem: expect.stringMatching(reason) });
});

test('a replay that starts outside its walls is flagged, and can still be played', () => {
  const { replay, problem } = openReplay(text.replace(/"start":\{"x":[\d.]+/, '"start":{"x":50'));
  expect(problem).toMatch(/^tick 0/);
  expect(new Film(replay!, 100).lastTick).toBe(100);
});

test('mangled replays are refused or flagged, and never throw', () => {
  const random = randomStream(3, 'fuzz');
  const mangled = Array.from({ length: 300 }, () => mutateReplay(text, random));
  const passed = mangled.filter((each) => each !== text.trim() && openReplay(each).problem === null);
  expect(passed).toEqual([]);
});

test.each(['realtime', 'lockstep'] as const)('a %s replay takes at most 100 bytes a decision', (mode) => {
  for (const red of STARTERS) {
    const replay = recordFight(setupOf(corner(red), corner('tortoise'), 1, { mode }));
    const { result } = replay;
    expect(
      writeReplay(replay).text.length / (result.red.decisions + result.blue.decisions),
      red.id,
    ).toBeLessThan(100);
  }
});
