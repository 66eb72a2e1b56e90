import { once as event } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { join } from 'node:path';
import { BrainStop, isCostKnown } from '@jev-arena/mind';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { Meter } from './meter.ts';
import { connect, KEY, REQUEST, SHEET, serverFor } from './testing/client.ts';
import type { Fault } from './testing/fake-server.ts';

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

const PASSING: [Fault, string][] = [
  [{ status: 500, body: 'Oops' }, 'HTTP 500: Oops'],
  [{ status: 429 }, 'HTTP 429'],
  [{ status: 529, body: { detail: { error_type: 'system_overloaded' } } }, 'system_overloaded'],
  [{ status: 200, body: '{"answers":' }, 'not JSON'],
  ['html', 'not JSON: an HTML page'],
  ['reset', 'reset'],
  ['hang', 'within 400 ms'],
  ['stalled-body', 'within 400 ms'],
  ['endless-body', 'over 1024 kB'],
];

describe.each(PASSING)('%j', (fault, detail) => {
  const flaky = () => connect({ fault: ({ index }) => index === 0 && fault }, {}, { timeoutMs: 400 });

  test('is a failure in real time, and is not asked again', async () => {
    const { once, server } = await flaky();
    expect((await once()).failure.detail).toContain(detail);
    expect(server.received).toHaveLength(1);
  });

  test('changes nothing in lockstep', async () => {
    const { insist, server } = await flaky();
    expect((await insist()).ok).toBe(true);
    expect(server.received.map(({ body }) => body)).toEqual(Array(2).fill(server.received[0].body));
  });
});

test.each([
  [401, { detail: { error_type: 'authentication_error' } }, 'Check the key in MY_KEY'],
  [403, '<html>', 'Check the key in MY_KEY'],
  [402, {}, 'Add credit'],
  [429, { error: { message: 'Over quota', code: 'insufficient_quota' } }, 'Add credit'],
  [200, { error: { code: 402, message: 'Pay up' } }, 'Add credit'],
  [
    400,
    { detail: { error_type: 'api_usage_error', message: 'Unknown model: x' } },
    'Name another in `model`',
  ],
  [404, { error: 'model "x" not found, try pulling it first' }, 'Name another in `model`'],
  [400, { detail: { error_type: 'max_tokens_exceeded' } }, 'larger context'],
  [422, { detail: [{ loc: ['body', 'state'], msg: 'Field required' }] }, 'Field required (body.state)'],
  [404, 'Not Found', 'is a decision endpoint'],
  [501, {}, 'is a decision endpoint'],
])('%d %j stops at once, with the remedy', async (status, body, remedy) => {
  const { insist, once, server } = await connect({ fault: () => ({ status, body }) });
  await expect(insist()).rejects.toThrow(remedy);
  await expect(once()).rejects.toThrow(BrainStop);
  expect(server.received).toHaveLength(2);
});

describe('waiting', () => {
  test('Retry-After holds back every caller', async () => {
    const pause = { status: 429, headers: { 'retry-after-ms': '600', 'retry-after': '90' } };
    const { once, insist, server } = await connect({ fault: ({ index }) => index === 0 && pause });
    expect((await once()).backoffMs).toBeGreaterThan(400);
    expect((await once()).failure.detail).toContain('not sent');
    await insist();
    expect(server.received[1].at - server.received[0].at).toBeGreaterThanOrEqual(599);
  });

  test.each([
    [() => '30', 29_000, 30_000],
    [() => new Date(Date.now() + 30_000).toUTCString(), 27_000, 30_000],
    [() => '', 0, 0],
    [() => '-5', 0, 0],
    [() => 'soon', 0, 0],
  ])('reads a Retry-After (%#)', async (header, least, most) => {
    const { once } = await connect({ fault: () => ({ status: 503, headers: { 'retry-after': header() } }) });
    const { backoffMs } = await once();
    expect([backoffMs >= least, backoffMs <= most]).toEqual([true, true]);
  });

  test('a pause of hours is a stop', async () => {
    const { insist } = await connect({ fault: () => ({ status: 429, headers: { 'retry-after': '7200' } }) });
    await expect(insist()).rejects.toThrow('120 minutes');
  });

  test('real time backs off more with each failure in a row', async () => {
    const { once } = await connect({ fault: ({ index }) => index !== 8 && { status: 500 } });
    const pauses = [];
    for (let i = 0; i < 10; i++) pauses.push((await once()).backoffMs);
    expect(pauses).toEqual([0, 200, 400, 800, 1600, 3200, 5000, 5000, undefined, 0]);
  });

  test.each<Fault>(['hang', { status: 500 }, { status: 429 }])(
    'lockstep gives up on %j within 30 s',
    async (fault) => {
      const { insist, brain, server } = await connect({ fault: ({ index }) => index > 0 && fault });
      await brain.warmUp();
      vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
      let ending: unknown;
      insist().catch((error) => (ending = error));
      for (let ms = 0; ms < 30_000 && !ending; ms += 100) {
        await vi.advanceTimersByTimeAsync(100);
        await new Promise(setImmediate);
      }
      expect(ending).toBeInstanceOf(BrainStop);
      expect(server.received.length).toBeGreaterThan(2);
      expect(server.received.length).toBeLessThan(8);
    },
  );

  test('a server that is not there is named', async () => {
    const { brain, server } = await connect();
    await server.close();
    await expect(brain.warmUp()).rejects.toThrow(`refused). Check that the server at ${server.url} is up`);
  });

  test('leaving cuts the call, and another fight still gets its warm-up', async () => {
    const { brain, server } = await connect({ fault: ({ index }) => index === 0 && 'hang' });
    const leaving = new AbortController();
    const [first, second] = [brain.warmUp(leaving.signal), brain.warmUp()];
    await expect.poll(() => server.received).toHaveLength(1);
    leaving.abort();
    await expect(first).rejects.toThrow('abort');
    await second;
    await expect.poll(() => server.received.map(({ dropped }) => dropped)).toEqual([true, false]);
  });
});

test('many fights share one warm-up, and calls reuse connections', async () => {
  const { brain, once, server } = await connect();
  await Promise.all([brain.warmUp(), brain.warmUp()]);
  await brain.warmUp();
  for (let i = 0; i < 20; i++) await once();
  expect(server.received).toHaveLength(21);
  expect(server.connections()).toBeLessThanOrEqual(2);
});

describe('money', () => {
  test('calls in flight count against the budget', async () => {
    const { brain, once, session, server } = await connect(
      { inputTokens: 100_000, latencyMs: 50 },
      {},
      { budget: 0.55 },
    );
    await brain.warmUp();
    const outcomes = await Promise.allSettled(Array.from({ length: 30 }, () => once()));
    expect(outcomes.at(-1).reason.message).toContain('--budget');
    expect(server.received).toHaveLength(5);
    expect(session.spent).toEqual({ calls: 5, costUsd: 0.5, inputTokens: 500_000 });
  });

  test('a call that timed out may have been charged, and one that was refused was not', async () => {
    const { once, server } = await connect(
      { fault: () => ({ status: 500 }) },
      { price: 1000 },
      { budget: 0.5, timeoutMs: 300 },
    );
    for (let i = 0; i < 3; i++) await once();
    server.options.fault = () => 'hang';
    await once();
    await expect(once()).rejects.toThrow('--budget');
  });

  test('a larger request has more set aside, at the rate of the last bill', async () => {
    const { brain, server } = await connect({ inputTokens: 100_000 }, {}, { budget: 0.3 });
    await brain.warmUp();
    const large = { ...REQUEST, state: { now: 'word '.repeat(1000) } };
    await expect(brain.ask(large, { patient: false })).rejects.toThrow('--budget');
    expect(server.received).toHaveLength(1);
  });

  test('warm-ups and retries count as calls', async () => {
    const { brain, insist, server } = await connect(
      { fault: ({ index }) => index > 0 && { status: 500 } },
      {},
      { maxCalls: 3 },
    );
    await brain.warmUp();
    await expect(insist()).rejects.toThrow('--max-calls');
    expect(server.received).toHaveLength(3);
  });

  test('by default: a dollar, and 20,000 calls at an unknown price', () => {
    const meter = new Meter({});
    for (let i = 0; i < 20_000; i++) meter.reserve(0, false);
    expect(() => meter.reserve(0, false)).toThrow('--max-calls');
    meter.reserve(1, true);
    expect(() => meter.reserve(0.001, true)).toThrow('--budget');
  });
});

describe('a key', () => {
  test.each([301, 302, 307, 308])('is not sent on after a %d', async (status) => {
    const other = await serverFor();
    const { insist } = await connect({ fault: () => ({ status, headers: { location: other.url } }) });
    await expect(insist()).rejects.toThrow('redirected');
    expect(other.connections()).toBe(0);
  });

  test.each([
    [401, { error: `Bad key ${KEY}\u001b[2J` }],
    [500, { error: `${'x'.repeat(175)}${KEY}` }],
    [500, `{"error":"${KEY.replace('Z', '\\u005a').replace('/', '\\/')}"}`],
    [500, `key=${encodeURIComponent(KEY)}`],
    [401, { error: `Incorrect key: ${KEY.slice(0, 12)}****mmN7` }],
    [200, { answers: { move: { choice: KEY } } }],
  ])('that a server repeats is hidden (%#)', async (status, body) => {
    const { once, log } = await connect({ fault: () => ({ status, body }) });
    const said = JSON.stringify([await once().catch((error) => error.message), log[0].error]);
    expect(said).toContain('[hidden]');
    expect(said).not.toContain('\\u001b');
    expect(said + JSON.stringify(log)).not.toMatch(/sk-live|x81|mmN7/);
  });

  test('is not recorded as a model', async () => {
    const { once, log } = await connect({ model: `v1 ${KEY}`, answer: () => SHEET });
    expect((await once()).model).toBe('v1 [hidden]');
    expect(log).toMatchObject([{ brain: 'mine', status: 200, response: { model: 'v1 [hidden]' } }]);
  });
});

test('a proxy carries every call but those to loopback', async () => {
  const target = await serverFor();
  const carried: string[] = [];
  const proxy = createServer((asked, response) => {
    const { url, method, headers } = asked;
    carried.push(url);
    const onward = request(target.origin + new URL(url).pathname, { method, headers });
    asked.pipe(onward.on('response', (answer) => answer.pipe(response)));
  }).on('connect', ({ url }, socket) => {
    carried.push(url);
    socket.end('HTTP/1.1 502 Bad Gateway\r\n\r\n');
  });
  await event(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void proxy.close());
  for (const name of ['http_proxy', 'HTTP_PROXY', 'https_proxy', 'HTTPS_PROXY'])
    vi.stubEnv(name, `http://127.0.0.1:${proxy.address().port}`);
  for (const name of ['no_proxy', 'NO_PROXY']) vi.stubEnv(name, '');

  expect((await (await connect()).once()).ok).toBe(true);
  expect(carried).toEqual([]);
  expect((await (await connect({}, { url: 'http://brain.invalid' })).once()).ok).toBe(true);
  await (await connect({}, { url: 'https://brain.invalid' })).once();
  expect(carried).toEqual([expect.stringMatching('^http://brain.invalid/'), 'brain.invalid:443']);
});

test('a check asks a yes-or-no question too, and names the field that an answer lacks', async () => {
  const answers = {
    move: { probabilities: { advance: 1 } },
    act: { probabilities: { wait: 1 } },
    reflex1: { p: 0.3 },
  };
  const { brain } = await connect({ fault: () => ({ status: 200, body: { answers } }) });
  await expect(brain.check()).rejects.toThrow('the answer to "reflex1" has no "noul"');
});

test('a limit that failures used up says how they failed', async () => {
  const { insist } = await connect(
    { fault: () => ({ status: 500, body: 'Out of memory' }) },
    {},
    { maxCalls: 2 },
  );
  await expect(insist()).rejects.toThrow(/limit of 2 calls.*HTTP 500: Out of memory/);
});

test("the manual's response answers the manual's request", async () => {
  const manual = readFileSync(join(import.meta.dirname, '../../../../docs/brains.md'), 'utf8');
  const [asked, body] = manual.matchAll(/```json\n([^`]*)```/g).map(([, json]) => JSON.parse(json));
  const { brain } = await connect({ fault: () => ({ status: 200, body }) });
  expect(await brain.ask(asked, { patient: false })).toMatchObject({
    model: 'my-model-1',
    inputTokens: 380,
    sheet: { move: { retreat: 0.8 }, reflex1: expect.closeTo(0.03), danger: { 0: expect.closeTo(0.9) } },
  });
});

test.each([
  [1, true],
  [0, true],
  [undefined, false],
])('at a price of %s, a bill of nothing is known to be right: %s', async (price, known) => {
  expect(isCostKnown(0, (await connect({}, { price })).brain)).toBe(known);
});
