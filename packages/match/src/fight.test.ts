import { Opt } from '@jev-arena/engine';
import type { Brain, HumanBrain, OfflineBrain } from '@jev-arena/mind';
import { describe, expect, test, vi } from 'vitest';
import {
  type Corner,
  type FightResult,
  playFight,
  playLive,
  recordFight,
  scoreOf,
  verifyReplay,
} from './index.ts';
import { corner, setupOf, STARTERS } from './testing/fights.ts';

const mean = (values: number[]) => values.reduce((a, b) => a + b) / values.length;
const pairs = STARTERS.flatMap((a) => STARTERS.map((b) => [a, b] as const));

test.each([
  [
    'mock',
    {},
    [
      [0, 2],
      [3, 5],
      [6, 8],
    ],
  ],
  [
    'mock-slow',
    {},
    [
      [0, 30],
      [31, 61],
      [62, 92],
    ],
  ],
  [
    'mock-slow',
    { latencyMs: 230 },
    [
      [0, 5],
      [6, 11],
      [12, 17],
    ],
  ],
  [
    'mock',
    { latencyMs: 0 },
    [
      [0, 0],
      [3, 3],
      [6, 6],
    ],
  ],
  [
    'mock-slow',
    { mode: 'lockstep' as const },
    [
      [0, 0],
      [4, 4],
      [8, 8],
    ],
  ],
])('%s with %o is asked and lands on %j', (brain, timing, ticks) => {
  const { decisions } = recordFight(setupOf(corner('zen', brain), corner('zen'), 1, timing));
  expect(decisions.red.slice(0, 3).map((d) => [d.askedTick, d.tick])).toEqual(ticks);
});

test.each(['mock', 'random'])('%s repeats a seed, and varies by seed and by side', (brain) => {
  const play = (seed: number) => playFight(setupOf(corner('zen', brain), corner('zen', brain), seed));
  expect(play(0)).toEqual(play(0));
  expect(play(0).hash).not.toBe(play(1).hash);
  expect(play(0).red).not.toEqual(play(0).blue);
});

test('recording, and the driver that waits for remote brains, change nothing', async () => {
  const setup = setupOf(corner('sniper'), corner('tortoise'));
  expect(recordFight(setup).result).toEqual(playFight(setup));
  expect(await playLive(setup)).toEqual(recordFight(setup));
});

test('a watched fight takes its own time, and ends the same', async () => {
  vi.useFakeTimers();
  try {
    const setup = setupOf(corner('berserker'), corner('zen'));
    let tick = 0;
    const playing = playLive(setup, { watched: true, onTick: (fight) => (tick = fight.world.tick) });
    await vi.advanceTimersByTimeAsync(1990);
    expect(tick).toBe(40);
    await vi.runAllTimersAsync();
    expect((await playing).result).toEqual(playFight(setup));
  } finally {
    vi.useRealTimers();
  }
});

test("a person's picks are recorded when they change and are legal, and an interrupted fight verifies", async () => {
  const stop = new AbortController();
  const human: HumanBrain = {
    id: 'you',
    kind: 'human',
    model: '',
    poll: () => ({ move: Opt.strafe_left, action: Opt.melee }),
  };
  const setup = setupOf<Brain>({ ...corner('zen'), brain: human }, corner('zen'));
  const replay = await playLive(setup, {
    signal: stop.signal,
    onTick: (fight) => fight.world.tick === 5 && stop.abort(),
  });
  expect(replay.decisions.red).toMatchObject([
    { tick: 0, move: Opt.strafe_left, action: Opt.wait, moveSource: 'human' },
  ]);
  expect(replay.result).toMatchObject({ reason: 'stopped', winner: null, ticks: 5 });
  expect(verifyReplay(replay)).toBeNull();
});

test.each([
  ['at full energy', Opt.wait],
  ['while charging', Opt.charge],
])('a person can stand still %s, and the replay verifies', async (_, action) => {
  const stop = new AbortController();
  const wishes = [{ move: Opt.strafe_left, action }];
  const human: HumanBrain = {
    id: 'you',
    kind: 'human',
    model: '',
    poll: () => wishes.pop() ?? { move: Opt.recharge, action: Opt.wait },
  };
  const places: number[] = [];
  const replay = await playLive(setupOf<Brain>({ ...corner('zen'), brain: human }, corner('zen')), {
    signal: stop.signal,
    onTick: ({ world }) => places.push(world.red.y) === 10 && stop.abort(),
  });
  expect(replay.decisions.red).toMatchObject([{ action }, { tick: 1, move: Opt.recharge }]);
  expect(places[9]).toBeCloseTo(places[8]);
  expect(verifyReplay(replay)).toBeNull();
});

describe('the starters on mock', () => {
  const results = (
    seeds: number,
    make: (a: Corner<OfflineBrain>, b: Corner<OfflineBrain>, seed: number) => FightResult,
  ) =>
    pairs.flatMap(([a, b], i) =>
      Array.from({ length: seeds }, (_, n) => make(corner(a), corner(b), i * seeds + n)),
    );

  test('at 230 ms, at most 5% of actions fizzle', () => {
    const played = results(4, (a, b, seed) => playFight(setupOf(a, b, seed, { latencyMs: 230 })));
    expect(mean(played.map((r) => r.red.fizzled)) / mean(played.map((r) => r.red.actions))).toBeLessThan(
      0.05,
    );
  });

  test('mock beats mock-slow at least 85% of the time', () => {
    const played = results(3, (a, b, seed) => playFight(setupOf(a, corner(b, 'mock-slow'), seed)));
    expect(mean(played.map((r) => +(r.winner === 'red')))).toBeGreaterThan(0.85);
  });

  test('each scores 25–75%, most fights end in a knockout, and they last 25–45 s', () => {
    const played = results(24, (a, b, seed) => playFight(setupOf(a, b, seed)));
    for (const [i, { id }] of STARTERS.entries()) {
      const score = mean(played.slice(i * 8 * 24, (i + 1) * 8 * 24).map((r) => scoreOf(r, 'red')));
      expect(Math.abs(score - 0.5), id).toBeLessThan(0.22);
    }
    expect(mean(played.map((r) => +(r.reason === 'ko')))).toBeGreaterThan(0.8);
    expect(Math.abs(mean(played.map((r) => r.ticks / 20)) - 35)).toBeLessThan(10);
  });

  test.each(['realtime', 'lockstep'] as const)('neither side is favoured in %s', (mode) => {
    const scores = STARTERS.flatMap((who, i) =>
      Array.from({ length: 250 }, (_, n) =>
        scoreOf(playFight(setupOf(corner(who), corner(who), 250 * i + n, { mode })), 'red'),
      ),
    );
    expect(Math.abs(mean(scores) - 0.5)).toBeLessThan(0.04);
  });
});
