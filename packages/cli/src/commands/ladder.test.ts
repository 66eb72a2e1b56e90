import { appendFileSync, cpSync, existsSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { startCli } from '../testing/cli.ts';
import { arenaWith, fighterText } from '../testing/ladder.ts';

test('grown, it plays only what is missing, and gives the table of one run', async () => {
  const arena = arenaWith(6);
  expect(await arena.ladder()).toMatchObject({ played: 30, reused: 0, voided: 0, costUsd: 0 });
  arena.write('fighters/f6.yaml', fighterText('f6'));
  expect(await arena.ladder('--dry-run')).toMatchObject({ played: 0, reused: 30, estimate: { fights: 12 } });
  expect(await arena.ladder()).toMatchObject({ played: 12, reused: 30 });

  arena.write('fighters/f0.yaml', fighterText('f0', 'color: "#123456"\ntagline: Fresh paint'));
  expect(await arena.ladder('--salt', 'other')).toMatchObject({ played: 0, reused: 42 });
  expect(arena.read('ladder/LEADERBOARD.md')).toContain('Fresh paint');
  expect(arena.read('ladder/leaderboard.json')).toContain('#123456');

  arena.write('fighters/f0.yaml', fighterText('f0'));
  arena.write('fighters/f1.yaml', fighterText('f1', '', 'Shield, and wait.'));
  expect(await arena.ladder()).toMatchObject({ played: 12, reused: 30 });
  expect(arena.log()).toHaveLength(54);
  await arena.ladder('--out', 'whole');
  expect(arena.tables()).toBe(arena.tables('whole'));
});

test('the two legs of a pairing are different fights, even between twins who only punch', async () => {
  const arena = arenaWith(0);
  for (const id of ['a', 'b']) arena.write(`fighters/${id}.yaml`, fighterText(id, '', 'Advance and punch.'));
  await arena.ladder('--arena', 'open');
  const [first, second] = arena.log().map(({ replay }) => JSON.parse(arena.read(`ladder/${replay}`)));
  expect([first.red.id, first.blue.id]).toEqual([second.blue.id, second.red.id]);
  // On one seed, the hashes of the starting worlds would be equal.
  expect(first.hashes[0]).not.toBe(second.hashes[0]);
});

test.each([
  ['a round robin', []],
  ['Swiss', ['--format', 'swiss', '--rounds', '2']],
])('%s in shards gives the table of one machine', async (_, flags) => {
  const arena = arenaWith(6);
  await arena.ladder('--out', 'whole', ...flags);
  for (let complete = false, round = 1; !complete; round++) {
    const shards = [1, 2].map((index) => `shard-${round}-${index}`);
    if (round > 1)
      for (const shard of shards) cpSync(arena.path('ladder'), arena.path(shard), { recursive: true });
    await Promise.all(
      shards.map((shard, i) => arena.ladder('--out', shard, '--shard', `${i + 1}/2`, ...flags)),
    );
    const merged = await arena.ladder('merge', ...shards);
    expect(merged.played).toBeGreaterThan(0);
    ({ complete } = merged);
  }
  expect(arena.tables()).toBe(arena.tables('whole'));
  expect(arena.read('ladder/ladder.yaml')).toBe(arena.read('whole/ladder.yaml'));
  expect(await arena.ladder('merge', 'whole', 'ladder')).toMatchObject({ played: 0 });
  expect(await arena.run('verify', 'ladder')).toMatchObject({ status: 0 });
});

test('a second run is turned away, and after kill -9 the next goes on at once', async () => {
  const arena = arenaWith(4);
  const { child, ended } = startCli(['ladder', '--games', '5000', '--jobs', '1'], { cwd: arena.cwd });
  await vi.waitFor(() => expect(arena.log().length).toBeGreaterThan(2), { timeout: 30_000, interval: 10 });
  const second = await arena.run('ladder');
  expect(second).toMatchObject({ status: 2, stderr: expect.stringContaining(`process ${child.pid}`) });
  child.kill('SIGKILL');
  await ended;

  // As if it had died after logging one result, and while logging another.
  const { replay } = JSON.parse(arena.read('ladder/results.jsonl').split('\n')[0]);
  renameSync(arena.path(`ladder/${replay}`), arena.path(`ladder/${replay.replace('/', '/.')}.part`));
  arena.write('ladder/replays/.lost.json.part', '{"form');
  appendFileSync(arena.path('ladder/results.jsonl'), '{"version":1,"ter');
  const resumed = await arena.ladder('--games', '2');
  expect(resumed.reused).toBeGreaterThanOrEqual(2);
  await arena.ladder('--out', 'whole');
  expect(arena.tables()).toBe(arena.tables('whole'));
  expect(await arena.run('verify', 'ladder')).toMatchObject({ status: 0 });
  const names = ['ladder', 'ladder/replays'].flatMap((folder) => readdirSync(arena.path(folder)));
  expect(names.filter((name) => name.startsWith('.'))).toEqual([]);
});

test("flags that shape the table are saved among the keeper's comments, and limits are not", async () => {
  const arena = arenaWith(2);
  const mine =
    '# Our club\nlatency: 200\n# Why two\ngames: 2 # cheap\narenas: [open] # no cover\nbudget: 0.5\n# End\n';
  arena.write('ladder/ladder.yaml', `\uFEFF${mine.replaceAll('\n', '\r\n')}`);
  arena.write('pit.yaml', 'name: pit\nwidth: 30\n');
  await arena.ladder('--games', '4', '--mode', 'lockstep', '--budget', '9', '--arena', 'pit.yaml');
  const saved = arena.read('ladder/ladder.yaml');
  expect(saved).toMatch(
    /^# Our club\n# Why two\ngames: 4 # cheap\narenas: \[ arenas\/pit-\w+\.yaml \] # no cover\nbudget: 0\.5\n/,
  );
  expect(saved).toContain('# End');
  rmSync(arena.path('pit.yaml'));
  expect(await arena.ladder()).toMatchObject({ played: 0, reused: 4 });
  expect(arena.read('ladder/ladder.yaml')).toBe(saved);
});

test('another brain gets a table of its own, and going back costs nothing', async () => {
  const arena = arenaWith(2);
  await arena.ladder();
  const first = arena.tables();
  arena.edit('ladder/ladder.yaml', 'brain: mock', 'brain: random');
  expect(await arena.ladder()).toMatchObject({ played: 2, reused: 0, brain: { id: 'random' } });
  expect(await arena.ladder('--brain', 'mock')).toMatchObject({ played: 0, reused: 2 });
  expect(arena.tables()).toBe(first);
  arena.edit('ladder/ladder.yaml', /model: \S+/, 'model: never-seen');
  expect(await arena.run('ladder')).toMatchObject({
    status: 3,
    stderr: expect.stringContaining('never-seen'),
  });
});

test.each([
  ['fighters/bad.yaml', 'name: Bad\n', [], /bad\.yaml:1:1/],
  ['ladder/ladder.yaml', 'gmaes: 4\n', [], /ladder\.yaml:1:1.*games/],
  ['ladder/ladder.yaml', 'arenas: [opne]\n', [], /"opne" is not one of/],
  ['ladder/ladder.yaml', 'version: 2\n', [], /Update Jev Arena/],
  ['ladder/LEADERBOARD.md', 'Chess club\n', [], /not a ladder/],
  ['notes', '', ['--red', 'random'], /one brain/],
  ['notes', '', ['--shard', '0/2'], /I from 1 to N/],
  ['notes', '', ['--brain', 'nonesuch'], /nonesuch/],
  ['notes', '', ['merge', 'fighters'], /not a shard/],
  ['notes', '', ['merge', 'fighters', '--dry-run'], /no --dry-run/],
])('refuses %s %j %j, and changes nothing', async (name, text, flags, message) => {
  const arena = arenaWith(2);
  arena.write(name, text);
  expect(await arena.run('ladder', ...flags)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(message),
  });
  expect(arena.read(name)).toBe(text);
  expect(existsSync(arena.path('ladder/results.jsonl'))).toBe(false);
});
