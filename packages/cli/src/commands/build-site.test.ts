import { existsSync, rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { arenaWith } from '../testing/ladder.ts';

test('the site holds the page, the fighters, the ladder and its seasons, by relative URL', async () => {
  const arena = arenaWith(2, { GITHUB_REPOSITORY: 'your-handle/arena' });
  await arena.ladder();
  await arena.run('season', 'archive', 's1');
  expect(await arena.run('build-site', '--out', 'www')).toMatchObject({ status: 0 });
  const site = JSON.parse(arena.read('www/site.json'));
  expect(site).toMatchObject({ repository: 'your-handle/arena', ladder: true, relay: false });
  expect(site.fighters[0].id).toBe('f0');
  expect(arena.read('www/index.html')).toMatch(/src="\.\/assets/);
  expect(arena.tables('www/ladder/seasons/s1')).toBe(arena.tables());
  expect(await arena.run('verify', 'www/ladder')).toMatchObject({ status: 0 });
});

test('a large field is split over files, and nobody is lost', async () => {
  const arena = arenaWith(60);
  await arena.run('build-site');
  const { fighters, batches } = JSON.parse(arena.read('site/site.json'));
  const field = [...fighters, ...batches.flatMap(({ file }) => JSON.parse(arena.read(`site/${file}`)))];
  expect(fighters.length).toBeLessThan(60);
  expect(field.filter(({ id }) => /^f\d+$/.test(id))).toHaveLength(60);
});

test('a build removes only what an earlier build wrote', async () => {
  const arena = arenaWith(2);
  await arena.ladder();
  const [{ replay }] = arena.log();
  arena.write('site/CNAME', 'mine');
  await arena.run('build-site');
  expect(existsSync(arena.path(`site/ladder/${replay}`))).toBe(true);
  arena.write('site/assets/mine.txt', 'mine');
  rmSync(arena.path('ladder'), { recursive: true });
  await arena.ladder('--salt', 'new');
  expect(await arena.run('build-site')).toMatchObject({ status: 0 });
  expect(existsSync(arena.path(`site/ladder/${replay}`))).toBe(false);
  expect(arena.read('site/CNAME') + arena.read('site/assets/mine.txt')).toBe('minemine');

  arena.write('blog/index.html', 'mine');
  arena.write('blog/.jev-arena-site', '["index.html", "../site/CNAME"]');
  for (const out of ['blog', '.'])
    expect(await arena.run('build-site', '--out', out)).toMatchObject({ status: 2 });
  expect(arena.read('blog/index.html') + arena.read('site/CNAME')).toBe('minemine');
});
