import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fightsOf } from '@jev-arena/ladder';
import { writeReplay } from '@jev-arena/match';
import { expect, test } from 'vitest';
import { replayOf, STARTERS } from '../src/testing/fights.ts';
import { accessFaults, localLadder, localServer, staticSite, subPathSite, useBrowser } from './harness.ts';
import { button, dropFile, eventually, tickOf } from './steps.ts';

const visit = useBrowser();
const { text } = writeReplay(replayOf());

test.each([
  ['the local server', (cwd) => localServer([], { cwd })],
  ['the static site', staticSite],
])('on %s, a ladder fight is found by fighter, verified and linked to at a moment', async (_, host) => {
  const cwd = await localLadder();
  const board = JSON.parse(readFileSync(join(cwd, 'ladder', 'leaderboard.json'), 'utf8'));
  const zens = fightsOf(
    board,
    board.standings.findIndex(({ id }) => id === 'zen'),
  );
  const url = await host(cwd);
  const page = await visit(`${url}?token=sesame#/replays`, {
    permissions: ['clipboard-read', 'clipboard-write'],
    viewport: { width: 390, height: 800 },
  });
  const tiles = page.locator('.fight-tiles a');
  await page.getByText(`${board.fights.length} fights`).waitFor();
  await page.getByLabel('Fighter').selectOption('zen');
  await eventually(() => tiles.count()).toBe(zens.length);
  expect(await accessFaults(page)).toEqual([]);

  await tiles.first().click();
  await page.getByText('Verified', { exact: true }).waitFor();
  await button(page, 'Pause').click();
  await page.getByRole('slider').fill('47');
  await button(page, 'Copy a link to this moment').click();
  await button(page, 'Copied').waitFor();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toBe(`${url}#/replays/ladder/${zens[0].replay}?t=2.35`);
  await page.goBack();
  await eventually(() => tiles.count()).toBe(zens.length);

  await page.goto(link);
  await eventually(() => tickOf(page)).toBe(47);
});

test('a dropped file plays with its badge, and an edited one is marked', async () => {
  const page = await visit(await subPathSite());
  await dropFile(page, 'good.json', text);
  await page.getByText('Verified', { exact: true }).waitFor();
  await eventually(() => tickOf(page)).toBeGreaterThan(3);

  await dropFile(page, 'edited.json', text.replace('"name":"Tortoise"', '"name":"Hare"'));
  await page.getByText('Not verified').waitFor();
  expect(await page.getByRole('alert').innerText()).toContain('digest');
  await page.goBack();
  await page.getByText('Verified', { exact: true }).waitFor();
  await page.reload();
  await eventually(() => page.getByRole('alert').innerText()).toContain('Open it again');
});

test('a bad file gets a message, and the page lives on', async () => {
  const page = await visit(`${await subPathSite()}#/replays`);
  const files = [
    ['', 'it is empty'],
    [text.slice(0, 2000), 'cut short'],
    ['name: Zen', 'not JSON'],
    [text.replace('"version":1', '"version":99'), 'newer format'],
    [`\uFEFF${JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r\n')}`, 'Verified'],
  ];
  for (const [content, message] of files) {
    const file = { name: 'fight.json', mimeType: 'application/json', buffer: Buffer.from(content) };
    await page.getByLabel('Open a file').setInputFiles(file);
    await eventually(() => page.locator('main').innerText()).toContain(message);
  }
  expect(await accessFaults(page)).toEqual([]);
});

test('markup in a fighter or a replay stays text', async () => {
  const markup = '<img src=x id=bad>';
  const reflexes = [{ when: markup, do: 'dash' as const, threshold: 0.7 }];
  const red = { name: markup, tagline: markup, strategy: markup, actions: { shoot: markup }, reflexes };
  const fighters = [{ id: markup, fighter: { ...STARTERS[0].fighter, ...red } }];
  const page = await visit(await subPathSite({ site: { fighters } }));
  await page.getByRole('button', { name: 'Red fighter' }).click();
  await eventually(() => page.getByRole('dialog').innerText()).toContain(markup);
  expect(await page.locator('#bad').count()).toBe(0);

  const replay = replayOf({ red });
  replay.red.brain.model = markup;
  await dropFile(page, `${markup}.json`, writeReplay(replay).text);
  await page.getByRole('heading', { name: `${markup} vs Trickster` }).waitFor();
  await page.getByRole('button', { name: 'What it saw' }).first().click();
  await eventually(() => page.locator('dialog pre').innerText()).toContain(markup);
  expect(await page.locator('#bad').count()).toBe(0);
});

test('a link cannot make the page fetch anything but the ladder', async () => {
  const page = await visit(`${await subPathSite()}#/replays/ladder/..%2Fsite.json`);
  expect(await page.getByRole('alert').innerText()).toBe('This link does not lead to a replay.');
});
