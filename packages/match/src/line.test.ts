import { type BrainRequest, BrainStop, type Reply, sleep } from '@jev-arena/mind';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { brawl } from '../../brains/src/remote/testing/fake-server.ts';
import { playLive } from './live.ts';
import { openReplay } from './replay-reader.ts';
import { writeReplay } from './replay-writer.ts';
import { corner, setupOf } from './testing/fights.ts';

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] }));
afterEach(() => void vi.useRealTimers());

interface Trouble {
  latencyMs?: number;
  backoffMs?: number;
  stop?: string;
}

/** Plays a remote red against the mock, in no real time. The replay must verify, however it ends. */
async function play(troubleAt: (call: number) => Trouble | false, more = {}, signal?: AbortSignal) {
  let calls = 0;
  const ask = async (request: BrainRequest): Promise<Reply> => {
    const trouble = troubleAt(calls++);
    const { latencyMs = 120, backoffMs = 0, stop } = trouble || {};
    await sleep(latencyMs, signal);
    signal?.throwIfAborted();
    if (stop) throw new BrainStop(stop);
    const usage = { latencyMs, inputTokens: 10, costUsd: 0.001 };
    if (trouble) return { ok: false, failure: { kind: 'failed', detail: 'HTTP 500' }, backoffMs, ...usage };
    return { ok: true, sheet: brawl(request), model: calls < 10 ? 'v1' : 'v2', ...usage };
  };
  const brain = { id: 'far', kind: 'decision', model: 'latest', warmUp: async () => {}, ask };
  const playing = playLive(setupOf({ ...corner('tortoise'), brain }, corner('tortoise'), 1, more), {
    signal,
  });
  await vi.advanceTimersByTimeAsync(600_000);
  const replay = await playing;
  expect(openReplay(writeReplay(replay).text).problem).toBeNull();
  return { ...replay, calls };
}

test('every call is paid for, and every version that answered is recorded', async () => {
  const { result, red, calls } = await play(() => false);
  expect(result.red).toMatchObject({ errors: 0, inputTokens: 10 * calls, latencyMs: 120 });
  expect(red.brain.model).toBe('v1 + v2');
});

test.each([{}, { latencyMs: 230 }])(
  'a few failures are marked, and the fight counts (%j)',
  async (timing) => {
    const { result, decisions } = await play((call) => call % 14 === 13 && {}, timing);
    const failed = decisions.red.filter(({ failure }) => failure);
    expect(['ko', 'time']).toContain(result.reason);
    expect(failed).toHaveLength(Math.floor(decisions.red.length / 14));
    expect(new Set(failed.map(({ moveSource }) => moveSource))).toEqual(new Set(['fallback']));
  },
);

test.each<[string, (call: number) => Trouble | false]>([
  ['one failure in eight', (call) => call % 8 === 7 && {}],
  ['one long pause', (call) => call === 20 && { backoffMs: 12_000 }],
  ['a call that hangs past the end', (call) => call === 20 && { latencyMs: 200_000 }],
  [
    'a call that hangs past the end, and is then refused',
    (call) => call === 20 && { latencyMs: 200_000, stop: 'HTTP 500' },
  ],
])('%s voids the fight', async (_, trouble) => {
  const { result } = await play(trouble);
  expect(result).toMatchObject({ reason: 'void', winner: null, note: expect.stringContaining('HTTP 500') });
});

test('a dead server is not asked for the whole fight', async () => {
  const { result, calls } = await play(() => ({ backoffMs: 2000 }));
  expect(result.reason).toBe('void');
  expect(calls).toBeLessThan(8);
});

test.each(['realtime', 'lockstep'])('a stop in %s keeps what was played', async (mode) => {
  const { result, calls } = await play((call) => call === 15 && { stop: 'No credit.' }, { mode });
  expect(result).toMatchObject({ reason: 'stopped', note: 'No credit.', red: { decisions: 15 } });
  expect(calls).toBe(16);
});

test('an interruption asks nothing more', async () => {
  const leaving = new AbortController();
  setTimeout(() => leaving.abort(), 2000);
  const { result, calls } = await play(() => false, {}, leaving.signal);
  expect(result.reason).toBe('stopped');
  expect(calls).toBeLessThan(12);
});
