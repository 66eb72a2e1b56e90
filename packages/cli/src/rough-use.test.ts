import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cli, scratch, startCli } from './testing/cli.ts';
import { arenaWith, fighterText } from './testing/ladder.ts';
import { fakeServer } from './testing/remote.ts';

test('--log adds to a log of either kind, and spoils no other file', async () => {
  const { run, read } = arenaWith(2);
  const remote = ['--brain', (await fakeServer()).url, '--mode', 'lockstep'];
  await run('fight', 'f0', 'f1', ...remote, '--out', 'paid.json', '--log', 'remote.log');
  await run('fight', 'f0', 'f1', '--log', 'offline.log');
  for (const log of ['remote.log', 'offline.log']) {
    const before = read(log);
    expect((await run('fight', 'f0', 'f1', '--log', log)).status).toBe(0);
    expect(read(log).slice(0, -1)).toContain(before);
  }
  for (const file of ['paid.json', 'fighters/f0.yaml']) {
    const before = read(file);
    expect((await run('fight', 'f0', 'f1', '--log', file)).stderr).toContain('is not a log');
    expect(read(file)).toBe(before);
  }
});

test.each(['', 'folder/'])('fight refuses --out %j', async (out) => {
  expect(await cli(['fight', 'zen', 'zen', '--out', out])).toMatchObject({ status: 2, stdout: '' });
});

// Windows has no signals to send.
test.skipIf(process.platform === 'win32').each([
  ['verify', 'f.json'],
  ['explain', 'f.json'],
  ['validate', 'zen'],
])('Ctrl-C ends a long %s', async (command, file) => {
  const cwd = scratch();
  await cli(['fight', 'zen', 'sniper', '--out', 'f.json'], { cwd });
  const { child, firstOutput, ended } = startCli([command, ...Array(3000).fill(file)], { cwd });
  await firstOutput;
  child.kill('SIGINT');
  expect((await ended).status).toBe(130);
});

test.each(['fight zen zen --%', 'fight zen zen --mode %', 'fight zen zen --seed %', 'season %'])(
  'control characters come back escaped from: %j',
  async (line) => {
    const { status, stderr } = await cli(line.replace('%', 'x\x1B[2J').split(' '));
    expect(status).toBe(2);
    expect(stderr).toContain(String.raw`x\u{1b}[2J`);
    expect(stderr).not.toContain('\x1B');
  },
);

test.skipIf(process.platform === 'win32')('a line break in its name does not hide a file', async () => {
  const { cwd, run } = arenaWith(1);
  writeFileSync(join(cwd, 'fighters', 'a\nb.yaml'), readFileSync(join(cwd, 'fighters', 'f0.yaml')));
  expect((await run('validate', '--json')).lines()).toHaveLength(2);
});

test('compare gives a sweep a bound, and no figure', async () => {
  const { run, write } = arenaWith(0);
  write('idle.yaml', 'name: Idle\nauthor: a\nstrategy: I wait.\nmin_confidence: 0.9\nfallback: advance\n');
  const { stdout } = await run('compare', 'idle.yaml', 'zen', '--against', 'sniper', '--games', '120');
  expect(stdout).toMatch(/Better: ≥ \+\d{1,3} Elo/);
  expect(stdout).toMatch(/Sniper +0% +\d+% +≥ \+\d{1,3}\n/);
});

test('a lone fighter, a missing clone and an unknown price are each put plainly', async () => {
  const { run } = arenaWith(1);
  expect((await run('ladder')).stderr).toContain('copy in the built-in fighters');
  expect((await run('check-pr', '--author', 'f0')).stderr).toContain('a clone that has the --base branch');
  const { url } = await fakeServer();
  expect((await run('calibrate', '--brain', url, '--samples', '4')).stdout).toContain('Cost: not priced');
});

test('a fighter saved as .yaml.txt is named, never passed over', async () => {
  const { run, write } = arenaWith(2);
  write('fighters/late.yaml.txt', fighterText('late'));
  for (const line of ['validate', 'ladder', 'fight late f0']) {
    const { status, stdout, stderr } = await run(...line.split(' '));
    expect(status).toBe(line === 'validate' ? 1 : 2);
    expect(stdout + stderr).toMatch(/late\.yaml\.txt.*Rename it/);
  }
});

test('an author whose field is a few drafts is told how to meet the starters', async () => {
  const { run } = arenaWith(2);
  const against = /--against (\S+)/.exec((await run('coach', 'f0', '--games', '16')).stderr)[1];
  const [report] = (await run('coach', 'f0', '--games', '16', '--against', against, '--json')).lines();
  expect(report.opponents).toHaveLength(8);
});

test('a lost replay is explained wherever it matters, and the remedy works', async () => {
  const { run, ladder, log, path, write } = arenaWith(2);
  await ladder();
  const [lost, kept] = log();
  rmSync(path(`ladder/${lost.replay}`));
  for (const line of ['verify ladder', 'season archive s1', 'build-site --out site']) {
    const { stdout, stderr } = await run(...line.split(' '));
    expect(stdout + stderr).toContain('delete its line');
  }
  write('ladder/results.jsonl', `${JSON.stringify(kept)}\n`);
  expect((await ladder()).played).toBe(1);
  expect((await run('verify', 'ladder')).status).toBe(0);
});

test('a ladder points out fighters that share a name', async () => {
  const { run, write } = arenaWith(2);
  write('fighters/copy.yaml', fighterText('F0'));
  expect((await run('ladder')).stderr).toContain('copy and f0 have the same name');
});

test('fight refuses one file as both replay and log', async () => {
  const { stderr } = await cli(['fight', 'zen', 'zen', '--out', 'x.json', '--log', './x.json']);
  expect(stderr).toContain('the same file');
});

test('a free brain costs nothing, and one with no price is not called free', async () => {
  const { url } = await fakeServer();
  const { run, write } = arenaWith(2);
  write('b.yaml', `brains:\n  gift:\n    url: ${url}\n    price: 0\n`);
  const sides = ['--brains', 'b.yaml', '--red', 'gift', '--blue', url];
  expect((await run('fight', 'f0', 'f1', ...sides, '--mode', 'lockstep')).stdout).toMatch(
    /Cost +\$0\.00 .*not priced/,
  );
});
