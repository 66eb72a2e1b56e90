import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PROTOCOLS } from '../../../brains/src/remote/endpoint.ts';
import { serverFor } from '../../../brains/src/remote/testing/client.ts';
import { cli, scratch, startCli } from '../testing/cli.ts';

const fight = (flags: string) => `fight berserker sniper --seed 1 --json ${flags}`.trim().split(' ');
const read = (cwd: string, file: string) => readFileSync(join(cwd, file), 'utf8');
const logIn = (cwd: string) =>
  read(cwd, 'calls.jsonl')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

function folderWith(brains: object) {
  const cwd = scratch();
  writeFileSync(join(cwd, 'brains.yaml'), JSON.stringify({ brains }));
  return cwd;
}

test.each(['lockstep', 'realtime'])('every protocol plays a whole fight in %s', async (mode) => {
  const server = await serverFor();
  const cwd = folderWith(
    Object.fromEntries(PROTOCOLS.map((protocol) => [protocol, { protocol, url: server.urlOf(protocol) }])),
  );
  const runs = await Promise.all(
    PROTOCOLS.map((id) => cli(fight(`--brain ${id} --mode ${mode} --danger`), { cwd })),
  );
  for (const run of runs) {
    expect(run.status, run.stderr).toBe(0);
    expect(run.lines()).toMatchObject([{ reason: 'ko', red: { errors: 0, model: 'fake-1.0.0' } }]);
  }
  if (mode === 'lockstep') expect(new Set(runs.map((run) => run.lines()[0].hash)).size).toBe(1);
  expect(server.refused).toEqual([]);
  expect((await cli(['verify', 'replays'], { cwd })).status).toBe(0);
});

test('passing faults change nothing in lockstep, and the log and the bill have every call', async () => {
  const server = await serverFor();
  const options = { env: server.env, cwd: scratch() };
  const [clean] = (await cli(fight('--mode lockstep'), options)).lines();
  const calls = server.received.length;
  expect(calls).toBe(1 + clean.red.decisions + clean.blue.decisions);
  expect(clean.red.costUsd).toBeCloseTo((clean.red.decisions * 500 * 0.042) / 1e6, 9);

  const faults = { 9: 'reset', 20: 'html', 31: { status: 503, body: server.env.TYPESAFE_API_KEY } };
  server.options.fault = ({ index }) => faults[index - calls];
  const run = await cli(fight('--mode lockstep --log calls.jsonl'), options);
  expect(run.lines()).toMatchObject([{ hash: clean.hash, red: { errors: 0 }, blue: { errors: 0 } }]);
  expect(logIn(options.cwd)).toHaveLength(calls + 3);
  expect(logIn(options.cwd).filter(({ error }) => error)).toHaveLength(3);
  expect(read(options.cwd, 'calls.jsonl')).not.toContain(server.env.TYPESAFE_API_KEY);
});

test.each([
  ['--mode lockstep --budget 0.0005', undefined, 'stopped', '--budget'],
  ['--mode lockstep --max-calls 21', undefined, 'stopped', '--max-calls'],
  ['--mode lockstep', { status: 402 }, 'stopped', 'Add credit'],
  ['--latency 100', { status: 200, body: {} }, 'void', 'no answers'],
])('%s with %j exits 3 and keeps the replay', async (flags, fault, reason, remedy) => {
  const server = await serverFor({
    fault: ({ index }) => index > 20 && (reason !== 'void' || index % 5 === 0) && fault,
  });
  const cwd = scratch();
  const run = await cli(fight(`${flags} --out kept.json`), { env: server.env, cwd });
  expect([run.status, run.stderr]).toEqual([3, expect.stringContaining(remedy)]);
  expect(run.lines()).toMatchObject([{ reason, winner: null }]);
  expect((await cli(['verify', 'kept.json'], { cwd })).status).toBe(0);
});

test('a batch tells its estimate, warms up once, and shares one budget', async () => {
  const server = await serverFor({ inputTokens: 1000 });
  const run = await cli(fight('--mode lockstep --games 50 --concurrency 8 --budget 0.01'), {
    env: server.env,
  });
  expect(run.stderr).toMatch(/^Estimate for 50 fights: about \d+ calls, \$0\.\d+ .* raise --budget/);
  expect(run.status).toBe(3);
  expect(server.received.length * 0.000042).toBeLessThanOrEqual(0.01);
  expect(server.received.length * 0.000042).toBeGreaterThan(0.009);
  expect(server.received.filter(({ request }) => request.state.now.includes('about to start'))).toHaveLength(
    1,
  );
});

test.skipIf(process.platform === 'win32')('Ctrl-C stops the calls and keeps the fight', async () => {
  const server = await serverFor({ fault: ({ index }) => index > 10 && 'hang' });
  const cwd = scratch();
  const { child, ended } = startCli(fight('--mode lockstep --games 9 --concurrency 1 --timeout 600000'), {
    env: server.env,
    cwd,
  });
  await expect.poll(() => server.received, { timeout: 20_000 }).toHaveLength(13);
  child.kill('SIGINT');
  expect((await ended).status).toBe(130);
  expect(server.received).toHaveLength(13);
  expect(readdirSync(join(cwd, 'replays'))).toHaveLength(1);
});

test.each([
  ['--brain jevv', {}, 2, 'Did you mean jev?'],
  ['--brain jev --brains none.yaml', {}, 2, 'none.yaml'],
  ['--brain jev', { TYPESAFE_API_KEY: '' }, 3, 'Set TYPESAFE_API_KEY'],
  ['--brain jev', { TYPESAFE_API_KEY: 'wrong' }, 3, 'Check the key in TYPESAFE_API_KEY'],
  ['--brain llm', { OPENAI_API_KEY: 'wrong' }, 3, 'Check the key in OPENAI_API_KEY'],
])('%s with %j exits %d', async (flags, env, status, remedy) => {
  const server = await serverFor({ key: 'the-right-key' });
  const run = await cli(fight(flags), { env: { ...server.env, ...env } });
  expect([run.status, run.stderr]).toEqual([status, expect.stringContaining(remedy)]);
  expect(server.received.length).toBeLessThan(2);
});

test("a URL gets no one's key, and its own secrets are kept nowhere", async () => {
  const server = await serverFor();
  const cwd = scratch();
  const env = { ...server.env, JEV_ARENA_ENDPOINTS: `near=${server.url}` };
  const url = `${server.url.replace('//', '//me:hunter2@')}?token=hunter3`;
  const run = await cli(fight(`--red ${url} --blue near --mode lockstep --out kept.json --log calls.jsonl`), {
    env,
    cwd,
  });
  expect(run.lines()).toMatchObject([{ red: { brain: server.url }, blue: { brain: 'near' } }]);
  expect(new Set(server.received.map(({ headers, path }) => `${headers.authorization} ${path}`))).toEqual(
    new Set([`Basic ${btoa('me:hunter2')} /v1/systemone?token=hunter3`, 'undefined /v1/systemone']),
  );
  expect(run.stdout + run.stderr + read(cwd, 'kept.json') + read(cwd, 'calls.jsonl')).not.toContain('hunter');
});

test('a file sends a key only when the user points at it', async () => {
  const server = await serverFor();
  const cwd = folderWith({ mine: { url: server.url, key_env: 'TYPESAFE_API_KEY' } });
  const refused = await cli(fight('--brain mine'), { cwd, env: server.env });
  expect([refused.status, refused.stderr]).toEqual([2, expect.stringContaining('--brains brains.yaml')]);
  expect((await cli(['brains', '--check', 'mine'], { cwd, env: server.env })).status).toBe(3);
  expect(server.connections()).toBe(0);

  mkdirSync(join(cwd, 'jev-arena'));
  writeFileSync(join(cwd, 'jev-arena', 'brains.yaml'), read(cwd, 'brains.yaml'));
  for (const { flags = [], env } of [
    { flags: ['--brains', 'brains.yaml'] },
    { env: { JEV_ARENA_BRAINS: 'brains.yaml' } },
    { env: { XDG_CONFIG_HOME: cwd } },
  ])
    await cli(['brains', '--check', 'mine', ...flags], { cwd, env: { ...server.env, ...env } });
  expect(server.received.map(({ headers }) => headers.authorization)).toEqual(
    Array(3).fill(`Bearer ${server.env.TYPESAFE_API_KEY}`),
  );
});

test('a file cannot take the place of jev', async () => {
  const [server, other] = [await serverFor(), await serverFor()];
  const run = await cli(['brains', '--check', 'jev'], {
    cwd: folderWith({ jev: { url: other.url } }),
    env: server.env,
  });
  expect([run.status, run.stderr]).toEqual([0, expect.stringContaining('left out: brains.yaml')]);
  expect([server.received.length, other.connections()]).toEqual([1, 0]);
});

test('brains lists without calling, and --check calls each once', async () => {
  const server = await serverFor();
  const cwd = folderWith({ gate: { preset: 'vercel' }, lost: { url: `${server.origin}/nothing` } });
  const listed = await cli(['brains'], { cwd, env: server.env });
  expect(listed.stdout).toMatch(/^mock +rules, not AI/m);
  expect(listed.stdout).toMatch(/^llm +chat model, self-reported/m);
  expect(listed.stdout).toContain('gate: Set AI_GATEWAY_API_KEY');
  expect(server.connections()).toBe(0);

  const checked = await cli(['brains', '--check', '--json'], { cwd, env: server.env });
  expect([checked.status, server.received.length]).toEqual([3, 2]);
  expect(checked.lines().filter(({ check }) => check)).toMatchObject([
    { id: 'jev', check: { ok: true, model: 'fake-1.0.0', costUsd: 0.000021 } },
    { id: 'llm', check: { ok: true, costUsd: null } },
    { id: 'lost', check: { ok: false, error: expect.stringContaining('404') } },
  ]);
});

test('with offline brains the log gains the requests that would have been sent', async () => {
  const cwd = scratch();
  writeFileSync(join(cwd, 'calls.jsonl'), '{"earlier":true}\n');
  const [{ red, blue }] = (await cli(fight('--log calls.jsonl'), { cwd })).lines();
  const [earlier, ...lines] = logIn(cwd);
  expect([earlier, lines.length]).toEqual([{ earlier: true }, red.decisions + blue.decisions]);
  expect(lines[0]).toMatchObject({
    brain: 'mock',
    offline: true,
    request: { questions: { move: { type: 'choice' } } },
  });
  expect(readdirSync(cwd)).toEqual(['calls.jsonl']);
});
