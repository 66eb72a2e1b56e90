import { expect, test } from 'vitest';
import { arenaWith } from '../testing/ladder.ts';

test('it fights the whole field on mock, even where a key is set', async () => {
  const arena = arenaWith(3, { TYPESAFE_API_KEY: 'unused' });
  const [result] = (await arena.run('smoke', 'f0', '--games', '4', '--json')).lines();
  expect(result.brain).toBe('mock (rules, not AI)');
  expect(result.opponents.map(({ id }) => id)).toEqual(['f1', 'f2']);
  expect(result.wins + result.draws + result.losses).toBe(8);
});

test("the Markdown holds no fighter's markup", async () => {
  const arena = arenaWith(1);
  arena.write('new.yaml', 'name: "<b>|[x](y)"\nauthor: me\nstrategy: Shoot.\n');
  const { status, stdout } = await arena.run('smoke', 'new.yaml', '--markdown');
  expect(status).toBe(0);
  expect(stdout).toContain('### &lt;b&gt;&#124;\\[x\\](y) by me');
  expect(stdout).toMatch(/^\| f0 \| \d+-\d+-\d+ \|/m);
});

test('an invalid file fails on its line, and nothing is played', async () => {
  const arena = arenaWith(1, { GITHUB_ACTIONS: 'true' });
  arena.write('new.yaml', 'name: New\nauthor: me\nstrategy: Shoot.\nfallback: fly\n');
  const { status, stdout, stderr } = await arena.run('smoke', 'new.yaml', '--markdown');
  expect(status).toBe(1);
  expect(stdout).toMatch(/^- \*\*Invalid:\*\* new\.yaml\\:4[^\n]*\n$/);
  expect(stderr).toContain('::error file=new.yaml,line=4,');
});
