import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { startFakeServer } from '../../../brains/src/remote/testing/fake-server.ts';
import { cli, scratch } from '../testing/cli.ts';

const yaml = (name, strategy, more = '') =>
  `name: ${name}\nauthor: your-handle\nstrategy: ${strategy}\n${more}`;
const MEEK = 'reflexes: [{when: My health is above 0., do: wait}]\n';

/** A folder with a fighter, a ruined version of it, and a field of two. */
function workshop(files = {}) {
  const cwd = scratch();
  const all = {
    'fighters/pupil.yaml': yaml('Pupil', 'I strafe at medium range.'),
    'fighters/rusher.yaml': yaml('Rusher', 'I advance and punch.'),
    'fighters/lurker.yaml': yaml('Lurker', 'I fight at long range.'),
    'meek.yaml': yaml('Pupil', 'I strafe at medium range.', MEEK),
    ...files,
  };
  for (const [path, text] of Object.entries(all)) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), text);
  }
  return { cwd, run: (...args) => cli(args, { cwd }) };
}

async function remote(options = {}) {
  const server = await startFakeServer(options);
  onTestFinished(server.close);
  return { server, flags: ['--brain', server.url, '--mode', 'lockstep', '--against', 'rusher'] };
}

const ids = (found) => found.opponents.map(({ id }) => id).sort();

test('compare gives the change of NEW against OLD, in a field that holds neither', async () => {
  const { run } = workshop({ 'fighters/backup.yaml': yaml('Backup', 'I strafe at medium range.') });
  const { status, lines } = await run('compare', 'meek.yaml', 'pupil', '--games', '120', '--json');
  const [found, ...rest] = lines();
  expect([status, rest, found.verdict, ids(found)]).toEqual([0, [], 'better', ['lurker', 'rusher']]);
  expect([found.low > 0, found.low <= found.elo, found.elo <= found.high, found.games > 0]).not.toContain(
    false,
  );
  const { stdout } = await run(
    'compare',
    'pupil',
    'meek.yaml',
    '--against',
    'lurker,rusher',
    '--games',
    '120',
  );
  expect(stdout).toMatch(
    /fights on mock \(rules, not AI\)[^]*Worse: ≤ -\d+ Elo[^]*Lurker[^]*How behaviour shifted/,
  );
});

test('a finding names a moment that explain opens', async () => {
  const { run } = workshop({ 'doubter.yaml': yaml('Doubter', 'I strafe.', 'min_confidence: 0.9\n') });
  const [{ games, findings }] = (await run('coach', 'doubter.yaml', '--games', '12', '--json')).lines();
  expect([games, findings[0].kind]).toEqual([12, 'fallback']);
  const moment = await run(
    ...findings[0].moment.command
      .split(' ')
      .slice(1)
      .map((w) => w.replaceAll('"', '')),
  );
  expect(moment.stdout).toMatch(/^Doubter[^]*the fallback, as[^]*min_confidence/);
});

test('coach --replays studies the present words on one brain, and says what it left out', async () => {
  const { run } = workshop({ 'kept/junk.json': '{}' });
  const fight = (fighter, ...more) => run('fight', fighter, 'rusher', '--out', 'kept', ...more);
  await fight('pupil', '--games', '3', '--seed', '1');
  await fight('pupil', '--games', '2', '--seed', '10', '--brain', 'random');
  await fight('meek.yaml', '--games', '1');
  const { stdout, stderr } = await run('coach', 'pupil', '--replays', 'kept');
  expect(stdout).toMatch(/3 fights on mock[^]*jev-arena explain "?kept.pupil-vs-rusher/);
  expect(stderr).toMatch(/junk\.json[^]*1 replay of another version[^]*2 replays on random/);
  const random = await run('coach', 'pupil', '--replays', 'kept', '--brain', 'random', '--json');
  expect(random.lines()).toMatchObject([{ games: 2, measuredOn: { brain: { id: 'random' } } }]);
});

test('coach --ablate prices each part', async () => {
  const { stdout } = await workshop().run('coach', 'meek.yaml', '--ablate', '--games', '300');
  expect(stdout).toMatch(/on mock[^]*hurts +Reflex 1: My health is above 0/);
});

test.each([
  [['coach', 'pupil', '--replays', 'nowhere'], /no file or folder nowhere/],
  [['coach', 'pupil', '--replays', 'fighters'], /no fight of Pupil/],
  [['coach', 'pupil', '--replays', 'fighters', '--ablate'], /cannot be used with/],
  [['coach', 'meek.yaml', '--ablate', '--games', '4'], /Give --games more/],
  [['compare', 'pupil', 'meek.yaml', '--against', 'rushr'], /Did you mean rusher/],
])('%j is refused', async (args, message) => {
  const { status, stdout, stderr } = await workshop().run(...args);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(message);
});

test('paid fights are estimated, kept, and studied again for free', async () => {
  const { run, cwd } = workshop();
  const { server, flags } = await remote();
  const paid = await run('coach', 'pupil', ...flags, '--games', '4', '--json');
  const calls = server.received.length;
  const [again] = (await run('coach', 'pupil', '--replays', 'replays', '--json')).lines();
  expect(paid.stderr).toMatch(/Estimate for 4 fights[^]*Kept 4 replays/);
  expect([paid.status, readdirSync(join(cwd, 'replays')).length, server.received.length]).toEqual([
    0,
    4,
    calls,
  ]);
  expect(paid.lines()).toMatchObject([{ games: 4, record: again.record, measuredOn: again.measuredOn }]);
  expect(again.measuredOn.brain.model).toBe('fake-1.0.0');
});

test('a spent budget gives what was learnt, and status 3', async () => {
  const { server, flags } = await remote();
  const args = ['compare', 'pupil', 'meek.yaml', ...flags, '--max-calls', '900', '--json'];
  const { status, lines, stderr } = await workshop().run(...args);
  const [{ verdict, games }] = lines();
  expect([status, verdict, games > 0, games % 4]).toEqual([3, 'inconclusive', true, 0]);
  expect(server.received.length).toBeLessThanOrEqual(900);
  expect(stderr).toContain('--max-calls');
});
