import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { headToHead } from '@jev-arena/ladder';
import { expect, test } from 'vitest';
import { cli } from '../../packages/cli/src/testing/cli.ts';
import { crowdOf } from './crowd.ts';
import { accessFaults, localLadder, localServer, staticSite, subPathSite, useBrowser } from './harness.ts';
import { button, eventually, savedReplay, thumbnail } from './steps.ts';

const visit = useBrowser();
const HOSTS = [
  ['the local server', (cwd) => localServer([], { cwd }), 1280],
  ['the static site', staticSite, 390],
];
const boardIn = (cwd) => JSON.parse(readFileSync(join(cwd, 'ladder', 'leaderboard.json'), 'utf8'));

test.each(HOSTS)('on %s, the table leads to fights, fighters and past seasons', async (_, host, width) => {
  const cwd = await localLadder();
  const past = boardIn(cwd);
  await cli(['season', 'archive', 's1', '--name', '<b>First</b>'], { cwd });
  await cli(['ladder', '--brain', 'mock', '--games', '4'], { cwd });
  const board = boardIn(cwd);
  const page = await visit(`${await host(cwd)}#/ladder`, { viewport: { width, height: 800 } });
  const ratings = async () => (await page.locator('td.rating').allInnerTexts()).map(Number);
  const rounded = ({ standings }) => standings.map(({ rating }) => Math.round(rating));
  await eventually(ratings).toEqual(rounded(board));
  expect(await page.locator('.notice').innerText()).toContain('Played by mock (rules, not AI)');
  expect(await accessFaults(page)).toEqual([]);

  const [first, second] = board.standings;
  const { wins, draws, losses } = headToHead(board, 0).get(second.id);
  await button(
    page,
    `${first.fighter.name} vs ${second.fighter.name}: ${wins}–${draws > 0 ? `${draws}–` : ''}${losses}`,
  ).press('Enter');
  await eventually(() => page.getByRole('dialog').getByRole('link').count()).toBe(4);
  await page.getByRole('dialog').getByRole('link').first().click();
  const { red, blue } = await savedReplay(page);
  expect(new Set([red.id, blue.id])).toEqual(new Set([first.id, second.id]));
  await page.goBack();

  await page.getByRole('link', { name: '<b>First</b>' }).click();
  await eventually(ratings).toEqual(rounded(past));
  await page.locator('.podium a').first().click();
  await eventually(() => page.locator('blockquote').innerText()).toBe(past.standings[0].fighter.strategy);
  expect(await accessFaults(page)).toEqual([]);
  await page.locator('.fight-tiles a').first().click();
  await page.getByText('Verified', { exact: true }).waitFor();
  expect(page.url()).toContain('/seasons/s1/');
});

test('a ladder of 1,000 is paged and searched, and bad links are explained', async () => {
  const url = await subPathSite(crowdOf(boardIn(await localLadder()), 1000));
  const page = await visit(`${url}#/ladder`);
  const names = () =>
    page.locator('.standings a').evaluateAll((links) => links.map(({ hash }) => hash.split('/').pop()));
  await button(page, 'Last page').click();
  await eventually(names).toEqual(Array.from({ length: 20 }, (_, i) => `f${980 + i}`));
  await page.getByRole('searchbox').fill('fighter 777');
  await eventually(names).toEqual(['f777']);
  await page.locator('.standings a').click();
  await eventually(() => page.locator('.profile').innerText()).toMatch(/778\s+of 1000/);
  await page.goBack();
  await eventually(names).toEqual(['f777']);

  await page.goto(`${url}#/ladder/nobody`);
  await page.getByText('no fighter “nobody”').waitFor();
  await page.goto(`${url}#/ladder?season=../x`);
  await page.getByText('no season “../x”').waitFor();
  await (await visit(`${await subPathSite()}#/ladder`)).getByText('no ladder here yet').waitFor();
});

test.each(HOSTS)('on %s, the overlay plays on past bad replays, with commentary', async (_, host) => {
  const cwd = await localLadder();
  const replays = join(cwd, 'ladder', 'replays');
  for (const name of readdirSync(replays).slice(2)) writeFileSync(join(replays, name), '{');
  const page = await visit(`${await host(cwd)}?overlay=1&speed=15`);
  await eventually(() => page.getByRole('log').innerText()).toMatch(/\d+%/);
  expect(await page.locator('.broadcast > header').innerText()).toContain('mock (rules, not AI)');
  expect(new Set(await thumbnail(page)).size).toBeGreaterThan(100);
  expect(await accessFaults(page)).toEqual([]);
  await eventually(async () =>
    Number(await page.locator('.broadcast').getAttribute('data-bout')),
  ).toBeGreaterThan(2);
});
