import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cli, scratch, startCli } from '../testing/cli.ts';

test('a fight prints a table, says that mock is not AI, and gives the seed that repeats it', async () => {
  const first = await cli(['fight', 'berserker', 'sniper']);
  expect(first).toMatchObject({
    status: 0,
    stderr: '',
    stdout: expect.stringContaining('mock (rules, not AI)'),
  });
  const seed = /--seed (\d+)/.exec(first.stdout)![1];
  expect((await cli(['fight', 'berserker', 'sniper', '--seed', seed])).stdout).toBe(first.stdout);
});

test('--json has the documented fields', async () => {
  const [fight] = (
    await cli(['fight', 'zen', 'sniper', '--seed', '0', '--mode', 'lockstep', '--json'])
  ).lines();
  const side = {
    health: expect.any(Number),
    decisions: Math.ceil(fight.ticks / 4),
    actions: expect.any(Number),
    fizzled: 0,
    errors: 0,
    inputTokens: 0,
    costUsd: 0,
  };
  expect(fight).toMatchObject({
    seed: 0,
    arena: 'pillars',
    mode: 'lockstep',
    hash: expect.stringMatching(/^\w{8}$/),
    red: { id: 'zen', ...side },
    blue: { id: 'sniper', ...side },
  });
  expect(['ko', 'time']).toContain(fight.reason);
});

test('--games plays seed after seed, the same on any number of threads', async () => {
  const play = (...more: string[]) => cli(['fight', 'zen', 'berserker', '--json', ...more]);
  const [one, three, single] = await Promise.all([
    play('--seed', '5', '--games', '1500', '--jobs', '1'),
    play('--seed', '5', '--games', '1500', '--jobs', '3'),
    play('--seed', '1504'),
  ]);
  expect(one.lines().map((fight) => fight.seed)).toEqual(Array.from({ length: 1500 }, (_, i) => 5 + i));
  expect(three.stdout === one.stdout).toBe(true);
  expect(single.lines()).toEqual(one.lines().slice(-1));
});

test('replays go where --out says, verify, and can be explained', async () => {
  const cwd = scratch();
  const played = await cli(
    ['fight', 'zen', 'tortoise', '--games', '3', '--seed', '1', '--out', '對戰 files', '--json'],
    { cwd },
  );
  const file = join('對戰 files', 'zen-vs-tortoise-1.json');
  expect(readdirSync(join(cwd, '對戰 files'))).toHaveLength(3);
  writeFileSync(join(cwd, 'saved by notepad.json'), `\uFEFF${readFileSync(join(cwd, file), 'utf8')}`);
  writeFileSync(join(cwd, 'cut.json'), readFileSync(join(cwd, file)).subarray(0, 900));

  const checked = await cli(
    ['verify', 'cut.json', 'gone.json', '對戰 files', 'saved by notepad.json', '--json'],
    { cwd },
  );
  expect(checked.status).toBe(1);
  expect(checked.lines()).toMatchObject([
    { file: 'cut.json', ok: false, reason: expect.stringMatching(/cut short/) },
    { file: 'gone.json', ok: false, reason: expect.stringMatching(/no such file/) },
    { file, ok: true },
    { ok: true },
    { ok: true },
    { ok: true },
  ]);

  const [fight] = played.lines();
  expect((await cli(['explain', file, '--json'], { cwd })).lines()).toHaveLength(
    fight.red.decisions + fight.blue.decisions,
  );
  expect(
    (await cli(['explain', file, '--json', '--at', '0.25', '--side', 'blue'], { cwd })).lines(),
  ).toMatchObject([
    {
      tick: 5,
      askedTick: 3,
      side: 'blue',
      facts: { myHealth: 100, secondsLeft: 59.85, enemyCharging: false },
      request: { questions: { move: { type: 'choice' } } },
    },
  ]);
});

test('--out replaces an offline replay, and no other file unless forced', async () => {
  const cwd = scratch();
  const save = (...more: string[]) => cli(['fight', 'zen', 'zen', '--out', 'mine.yaml', ...more], { cwd });
  writeFileSync(join(cwd, 'mine.yaml'), 'name: Mine');
  expect(await save()).toMatchObject({ status: 2, stderr: expect.stringMatching(/not a replay.*--force/) });
  expect(readFileSync(join(cwd, 'mine.yaml'), 'utf8')).toBe('name: Mine');
  expect([(await save('--force')).status, (await save()).status]).toEqual([0, 0]);
});

test("an id means the user's own fighter before the built-in one", async () => {
  const cwd = scratch();
  mkdirSync(join(cwd, 'fighters'));
  writeFileSync(join(cwd, 'fighters', 'zen.yml'), 'name: My Own\nauthor: me\nstrategy: I win.');
  expect((await cli(['fight', 'zen', 'sniper'], { cwd })).stdout).toMatch(/Fighter +My Own +Sniper/);
});

test.each([
  [['fight', 'snipr', 'zen'], /Did you mean sniper/],
  [['fight', 'zen.yaml', 'zen'], /no file zen\.yaml/],
  [['fight', '\x1b[31m', 'zen'], /no fighter "\\/],
  [['fight', 'zen'], /missing required argument/],
  [['fight', 'zen', 'zen', '--games', '0'], /whole number from 1/],
  [['fight', 'zen', 'zen', '--seed', '1.5'], /whole number/],
  [['fight', 'zen', 'zen', '--brain', 'nope'], /no brain/],
  [['fight', 'zen', 'zen', '--arena', 'moon'], /no arena/],
  [['figth'], /Did you mean fight/],
])('%j is bad usage', async (args, message) => {
  expect(await cli(args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
});

test('a closed pipe ends a long run quietly', async () => {
  const { child, firstOutput, ended } = startCli(['fight', 'zen', 'zen', '--games', '1000000', '--json']);
  await firstOutput;
  child.stdout!.destroy();
  expect(await ended).toMatchObject({ status: 0, stderr: '' });
});

// Windows has no signals to send.
test.runIf(process.platform !== 'win32')('Ctrl-C ends a long run with 130 and whole lines', async () => {
  const { child, firstOutput, ended } = startCli(['fight', 'zen', 'zen', '--games', '1000000', '--json']);
  await firstOutput;
  child.kill('SIGINT');
  const { status, stderr, lines } = await ended;
  expect([status, stderr, lines().length > 0]).toEqual([130, '', true]);
});
