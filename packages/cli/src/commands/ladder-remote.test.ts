import { existsSync, readdirSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { startFakeServer } from '../../../brains/src/remote/testing/fake-server.ts';
import { cli } from '../testing/cli.ts';
import { arenaWith, fighterText } from '../testing/ladder.ts';

async function paidArena(size, settings = '') {
  const server = await startFakeServer();
  onTestFinished(server.close);
  const arena = arenaWith(size, server.env);
  arena.write('ladder/ladder.yaml', `brain: jev\nmode: lockstep\narenas: [open]\n${settings}`);
  return { server, arena, keyless: (...args) => cli(args, { cwd: arena.cwd }) };
}

test('the version that answered is pinned, and another stops the run at its first answer', async () => {
  const { server, arena, keyless } = await paidArena(2);
  const [plan] = (await keyless('ladder', '--dry-run', '--json')).lines();
  expect(plan.estimate.fights).toBe(2);
  expect(plan.estimate.costUsd).toBeGreaterThan(0);
  expect(existsSync(arena.path('ladder/results.jsonl'))).toBe(false);

  const first = await arena.ladder();
  expect(first.costUsd).toBeCloseTo((server.received.length * 500 * 0.042) / 1e6, 8);
  expect(arena.read('ladder/ladder.yaml')).toContain('model: fake-1.0.0');
  expect(await keyless('ladder')).toMatchObject({ status: 0, stdout: expect.stringContaining('2 reused') });

  server.options.model = 'fake-2.0.0';
  server.received.length = 0;
  arena.write('fighters/f2.yaml', fighterText('f2'));
  expect(await arena.run('ladder')).toMatchObject({
    status: 3,
    stderr: expect.stringContaining('fake-2.0.0 answered'),
  });
  expect(server.received.length).toBeLessThanOrEqual(5);
  expect(arena.log()).toHaveLength(2);
  expect(await arena.ladder('--force')).toMatchObject({
    played: 6,
    reused: 0,
    brain: { model: 'fake-2.0.0' },
  });
  expect(await arena.run('verify', 'ladder')).toMatchObject({ status: 0 });
});

test("neither an offline run nor new rules replace a real model's table unasked", async () => {
  const { server, arena } = await paidArena(2);
  await arena.ladder();
  const real = arena.tables();
  await arena.ladder('--out', 'offline', '--brain', 'mock');
  for (const args of [
    ['--brain', 'mock'],
    ['merge', 'offline'],
  ])
    expect(await arena.run('ladder', ...args)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('--force'),
    });
  expect(arena.tables()).toBe(real);
  expect(await arena.ladder('--brain', 'mock', '--force')).toMatchObject({ played: 2, costUsd: 0 });
  expect(await arena.ladder('--brain', 'jev')).toMatchObject({ played: 0, reused: 2 });
  expect(arena.tables()).toBe(real);

  server.received.length = 0;
  arena.edit('ladder/leaderboard.json', /"rules":"\w+"/, `"rules":"${'0'.repeat(16)}"`);
  expect(await arena.run('ladder')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('other rules'),
  });
  expect(server.received).toEqual([]);
});

test('a void fight is played again, and a brain that stays down stops the run', async () => {
  const { server, arena } = await paidArena(2, 'concurrency: 1\n');
  const realTime = ['--mode', 'realtime', '--latency', '100'];
  server.options.fault = ({ index }) => index < 40 && index % 4 === 3 && 'html';
  const run = await arena.ladder(...realTime);
  expect(run.voided).toBeGreaterThan(0);
  expect(arena.log()).toHaveLength(2);
  expect(readdirSync(arena.path('ladder/void'))).toHaveLength(run.voided);

  server.options.fault = ({ index }) => index % 4 === 3 && 'html';
  const { status, lines } = await arena.run('ladder', '--games', '20', '--json');
  expect(status).toBe(3);
  expect(lines()[0]).toMatchObject({ played: 0, reused: 2, voided: 3, complete: false });
});

test('a file alone cannot raise the budget, and the next run goes on from a spent one', async () => {
  const { server, arena } = await paidArena(3, 'budget: 500\nconcurrency: 1\ngames: 4\n');
  server.options.inputTokens = 100_000;
  const capped = await arena.run('ladder', '--json');
  const [{ costUsd, played }] = capped.lines();
  expect(capped).toMatchObject({ status: 3, stderr: expect.stringContaining('--trust') });
  expect(costUsd).toBeGreaterThan(0.9);
  expect(costUsd).toBeLessThanOrEqual(1);
  server.options.inputTokens = 500_000;
  const trusted = await arena.ladder('--trust');
  expect(trusted).toMatchObject({ played: 12 - played, reused: played });
  expect(trusted.costUsd).toBeGreaterThan(1);
});

test('shards divide the budget', async () => {
  const { server, arena } = await paidArena(3);
  server.options.inputTokens = 100_000;
  const [{ costUsd }] = (await arena.run('ladder', '--shard', '1/2', '--budget', '0.2', '--json')).lines();
  expect(costUsd).toBeGreaterThan(0.05);
  expect(costUsd).toBeLessThanOrEqual(0.1);
});

test('a file alone can neither spend a key at an unknown price nor send it elsewhere', async () => {
  const { server, arena } = await paidArena(2);
  arena.edit('ladder/ladder.yaml', 'brain: jev', 'brain: llm:dear-model');
  expect(await arena.run('ladder')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('ladder.yaml asks'),
  });
  const elsewhere = await startFakeServer();
  onTestFinished(elsewhere.close);
  arena.edit('ladder/ladder.yaml', 'llm:dear-model', elsewhere.url);
  await arena.ladder();
  expect(new Set(elsewhere.received.map(({ headers }) => headers.authorization))).toEqual(
    new Set([undefined]),
  );
  expect(server.received).toEqual([]);
});
