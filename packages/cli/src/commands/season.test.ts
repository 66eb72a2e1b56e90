import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { arenaWith, fighterText } from '../testing/ladder.ts';

test('a season stays as it was while the ladder goes on', async () => {
  const arena = arenaWith(3);
  const { standings } = await arena.ladder();
  const frozen = arena.tables();
  expect(await arena.run('season', 'archive', 's1', '--name', 'The <first>')).toMatchObject({ status: 0 });
  arena.write('fighters/f3.yaml', fighterText('f3'));
  expect(await arena.ladder()).toMatchObject({ played: 6, reused: 6 });

  expect(await arena.run('season', 'archive', 'S1')).toMatchObject({ status: 2 });
  expect(arena.tables('ladder/seasons/s1')).toBe(frozen);
  expect(arena.read('ladder/seasons/HALL-OF-FAME.md')).toContain('[The &lt;first&gt;](s1/LEADERBOARD.md)');
  const [season] = (await arena.run('season', 'list', '--json')).lines();
  expect(season).toMatchObject({ id: 's1', name: 'The <first>', fighters: 3, fights: 6 });
  expect(season.podium[0].id).toBe(standings[0].id);
  expect(await arena.run('verify', 'ladder')).toMatchObject({ status: 0 });
  arena.edit('ladder/seasons/seasons.json', /"author": "\w+"/, '"author": "me"');
  expect(await arena.run('verify', 'ladder')).toMatchObject({ status: 1 });
});

test('an id cannot leave the folder of seasons, or take what is there', async () => {
  const arena = arenaWith(2);
  await arena.ladder();
  arena.write('ladder/seasons/notes/mine.txt', 'mine');
  const runs = ['../replays', 'seasons.json', 'nul'].map((id) => arena.run('season', 'archive', id));
  for (const { status } of await Promise.all(runs)) expect(status).toBe(2);
  expect(await arena.run('season', 'archive', 'notes')).toMatchObject({ status: 2 });
  expect(readdirSync(arena.path('ladder/seasons'), { recursive: true })).toHaveLength(2);
});
