import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cli, scratch } from '../testing/cli.ts';
import { fakeServer } from '../testing/remote.ts';

const fighter = (strategy) => `name: Pilot\nauthor: your-handle\nstrategy: ${strategy}\n`;

/** The file and its fighter lie in a folder of their own, away from where the command runs. */
function lab(text, env) {
  const cwd = scratch();
  const write = (name, content) => writeFileSync(join(cwd, name), content);
  const rewrite = (more) => write('lab/test.yaml', `fighters: [pilot.yaml]\n${more}`);
  mkdirSync(join(cwd, 'lab'));
  write('lab/pilot.yaml', fighter('I rush the enemy and punch.'));
  rewrite(text);
  const run = (...args) => cli(['experiment', 'lab/test.yaml', ...args], { cwd, env });
  const json = async (...args) => (await run('--json', ...args)).lines()[0];
  const logPath = join(cwd, 'experiments', 'test', 'results.jsonl');
  const log = () =>
    readFileSync(logPath, 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
  return { cwd, write, rewrite, run, json, log, logPath };
}

test('every cell plays the same seeds from both sides, on its own terms', async () => {
  const { cwd, json, log } = lab(
    'seeds: 2\nbrains: random\nmodes: [realtime, lockstep]\nlatencies: [0, 700]\nhide: [none, [zone, shots]]',
  );
  const { cells, played } = await json('--replays');
  expect(played).toBe(24);
  expect(cells.map((cell) => `${cell.mode} ${cell.latencyMs} ${cell.aids.hide}`)).toEqual(
    ['realtime 0', 'realtime 700', 'lockstep null'].flatMap((timing) => [
      `${timing} `,
      `${timing} shots,zone`,
    ]),
  );
  const legs = new Map();
  for (const { cell, seed, side } of log()) legs.set(cell, `${legs.get(cell) ?? ''} ${seed}${side}`);
  expect(new Set(legs.values()).size).toBe(1);
  expect([...legs.values()][0]).toMatch(/^ (\d+)red \1blue (?!\1)(\d+)red \2blue$/);

  const folder = join(cwd, 'experiments', 'test', 'replays');
  const replays = readdirSync(folder).map((name) => JSON.parse(readFileSync(join(folder, name), 'utf8')));
  const slow = replays.flatMap((replay) =>
    ['red', 'blue'].flatMap((side) =>
      replay[side].latencyMs === 700 && replay[side].aids.hide.length === 0 ? [{ replay, side }] : [],
    ),
  );
  expect(slow.map(({ replay, side }) => replay[side].brain.id)).toEqual([
    'random',
    'random',
    'random',
    'random',
  ]);
  const mean = (value) => slow.reduce((sum, each) => sum + value(each), 0) / 4;
  expect(cells[2].wins).toBe(4 * mean(({ replay, side }) => +(replay.result.winner === side)));
  expect(cells[2].taken.melee).toBeCloseTo(mean(({ replay, side }) => replay.result[side].taken.melee));
  expect((await cli(['verify', folder])).status).toBe(0);
});

test('it resumes, and plays again only what an edit changes', async () => {
  const { json, rewrite, write, logPath } = lab('seeds: 3\nbrains: [mock, random]');
  const whole = await json();
  writeFileSync(logPath, readFileSync(logPath, 'utf8').split('\n').slice(0, 6).join('\n').slice(0, -20));
  expect(await json()).toEqual({ ...whole, played: 7, reused: 5 });
  rewrite('seeds: 4\nbrains: [mock, random]');
  expect(await json()).toMatchObject({ played: 4, reused: 12 });
  expect(await json('--brain', 'random')).toMatchObject({ played: 0, reused: 8 });
  expect(await json('--brain', 'random', '--arena', 'open')).toMatchObject({ played: 8, reused: 0 });
  write('lab/pilot.yaml', fighter('I shoot.'));
  expect(await json('--dry-run')).toMatchObject({ played: 0, reused: 0, missing: 16 });
});

test('it shows a table and a chart, and says that the mock is no AI', async () => {
  const { stdout } = await lab('title: "Bell \\a"\nseeds: 1\nlatencies: [0, 300]').run();
  expect(stdout).toMatch(/^Bell \\u\{7\}\n\nBrain +Latency +Fights +Score +Interval +Bolt.*Late.*Cost\n/);
  expect(stdout).toMatch(/mock +300 ms +[·─│┼]*●.*mock \(rules, not AI\)/s);
});

test('a paid run keeps what it played when it is stopped, and counts late answers', async () => {
  const server = await fakeServer({ fault: ({ index }) => index === 5 && 'hang' });
  const { run, json, cwd } = lab('seeds: 1\nbrains: [jev, random]\nlatencies: 150', server.env);
  await run('--dry-run');
  expect(server.received).toEqual([]);
  const stopped = await run('--json', '--max-calls', '3');
  expect(stopped.status).toBe(3);
  expect(stopped.lines()[0].cells.map((cell) => cell.games)).toEqual([0, 2]);

  const { cells, reused } = await json('--timeout', '500');
  expect(reused).toBe(2);
  expect(cells[0]).toMatchObject({ games: 2, models: ['fake-1.0.0'], timedOut: 1 });
  expect(cells[0].costUsd).toBeGreaterThan(0);
  expect(readdirSync(join(cwd, 'experiments', 'test', 'replays'))).toHaveLength(2);
  const calls = server.received.length;
  expect((await json()).cells).toEqual(cells);
  expect(server.received).toHaveLength(calls);
});

test('a URL in the file is sent no key, and a new temperature is a new cell', async () => {
  const [home, other] = [await fakeServer(), await fakeServer()];
  const { json, write } = lab(`seeds: 1\nbrains: ["${other.url}", own]\nlatencies: 3000`, home.env);
  const settings = (temperature) =>
    write('brains.yaml', `brains:\n  own:\n    url: ${other.url}\n    temperature: ${temperature}\n`);
  settings(1);
  expect(await json()).toMatchObject({ played: 4 });
  expect(other.received.filter(({ headers }) => headers.authorization)).toEqual([]);
  settings(2);
  expect(await json()).toMatchObject({ played: 2, reused: 2 });
});

const many = (count) => Array.from({ length: count }, (_, i) => i).join(', ');

test.each([
  ['budget: 100', [], /test.yaml:2:1: Unknown key "budget"/],
  ['aids: [asist]', [], /Did you mean "assist"/],
  ['latencies: [1.5]', [], /latencies.*whole number/],
  ['brains: [mokc]', [], /no brain "mokc"/],
  [
    `latencies: [${many(50)}]\naids: [none, assist, guard]\nbrains: [mock, random]`,
    [],
    /more than 200 cells/,
  ],
  ['seeds: 100000\nbrains: [mock, random]', [], /400000 fights, over the limit/],
  ['', ['--red', 'random'], /plays both sides/],
])('it refuses %j, and writes nothing', async (text, args, message) => {
  const { run, cwd } = lab(text);
  expect(await run(...args)).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
  expect(readdirSync(cwd)).toEqual(['lab']);
});

test.each(['pilots', 'latency', 'aids'])(
  'the example %s is found by name, and needs no key',
  async (name) => {
    const [{ cells, missing }] = (await cli(['experiment', name, '--dry-run', '--json'])).lines();
    expect(missing).toBeGreaterThan(100);
    expect(cells.filter(({ kind }) => kind === 'decision' || kind === 'chat')).toEqual([]);
  },
);

test('a file cannot spend on a key at a price that the budget does not know', async () => {
  const server = await fakeServer();
  const run = await lab('brains: [llm:costly]', server.env).run();
  expect(run).toMatchObject({ status: 2, stderr: expect.stringContaining('--max-calls') });
  expect(server.received).toEqual([]);
});
