import { offlineBrain } from '@jev-arena/brains';
import { parseFighter } from '@jev-arena/fighter';
import { offlineGround, winRate } from '@jev-arena/insight';
import { expect, test } from 'vitest';
import { pack } from '../src/lab/share-link.ts';
import { STARTERS } from '../src/testing/fights.ts';
import { accessFaults, localServer, staticSite, subPathSite, useBrowser } from './harness.ts';
import { button, downloaded, dropFile, eventually, savedReplay } from './steps.ts';

const visit = useBrowser();
const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };
const HERON = '# My plan\nname: Heron  # for now\nauthor: @me\nstrategy: I strafe and shoot.\n';

const field = (page, name) => page.getByRole('textbox', { name, exact: true });
const fileOf = async (page) => String((await downloaded(page, 'Download')).bytes);
const opened = async (url, text = HERON, options = {}) =>
  visit(`${url}#/lab?share=${await pack(text)}`, options);
const draftNames = (page) => page.locator('optgroup').first().locator('option').allTextContents();

test.each([
  ['the local server', () => localServer(), 1280],
  ['the static site', () => staticSite(), 390],
])('on %s, a fighter is written, measured, fought and kept', async (_, host, width) => {
  const page = await opened(await host(), HERON, { viewport: { width, height: 800 } });
  await field(page, 'Strategy').press('End');
  await page.keyboard.type(' I sing a song.');
  await page.getByText('The mock skips this.').waitFor();
  await button(page, 'Add a reflex').click();
  await eventually(() => field(page, '1. When').getAttribute('aria-invalid')).toBe('true');
  expect(await button(page, 'Test fight').isDisabled()).toBe(true);
  expect(await accessFaults(page)).toEqual([]);
  await field(page, '1. When').fill('I am outside the safe zone.');
  await page.getByLabel('Then').selectOption('go_center');
  await page.getByLabel('Threshold').press('ArrowLeft');

  await page.reload();
  const text = await fileOf(page);
  expect(text.startsWith('# My plan\nname: Heron  # for now\nauthor: @me\n')).toBe(true);
  const fighter = parseFighter(text).value;
  expect(fighter).toMatchObject({
    strategy: 'I strafe and shoot. I sing a song.',
    reflexes: [{ when: 'I am outside the safe zone.', do: 'go_center', threshold: 0.69 }],
  });

  const mock = offlineGround(offlineBrain('mock'));
  const { record } = await winRate(mock, { id: 'heron', fighter }, STARTERS, { games: 400 });
  await eventually(() => page.locator('.rate').innerText()).toContain(
    `${record.wins} won, ${record.draws} drawn`,
  );
  expect(await page.locator('.rate').innerText()).toMatch(/95% interval \d+%–\d+%.*mock · rules, not AI/s);

  await page.getByLabel('Opponent', { exact: true }).selectOption('zen');
  await button(page, 'Test fight').click();
  const { red, blue } = await savedReplay(page);
  expect([red.fighter, red.brain.id, blue.id]).toEqual([fighter, 'mock', 'zen']);
  await button(page, 'Close the fight').click();
  await button(page, 'Facts').click();
  await page.getByLabel('Find a fact').fill('stunned');
  await eventually(() => page.locator('.fact-list li').count()).toBe(2);
  expect(await accessFaults(page)).toEqual([]);
});

test('broken YAML is marked, pauses the form, and survives a reload', async () => {
  const page = await opened(await subPathSite());
  await field(page, 'Fighter file').press('ControlOrMeta+End');
  await page.keyboard.type('tagline: "Half');
  await page.getByText('mended at line 5').waitFor();
  expect(await field(page, 'Name').isDisabled()).toBe(true);
  expect(await page.locator('.cm-lintRange-error').first().innerText()).toContain('Half');
  await page.reload();
  await eventually(() => fileOf(page)).toBe(`${HERON}tagline: "Half`);
  await field(page, 'Fighter file').press('ControlOrMeta+End');
  await page.keyboard.type(' done"');
  await eventually(() => field(page, 'Tagline').inputValue()).toBe('Half done');

  await page.keyboard.insertText('#'.repeat(70_000));
  await page.getByText('over the limit of 64 KiB').waitFor();
  expect(await fileOf(page)).toBe(`${HERON}tagline: "Half done"`);
});

test('a harmful edit is called worse, the coach names it, and reverting can be undone', async () => {
  const page = await visit(`${await subPathSite()}#/lab?from=zen`, {
    viewport: { width: 1920, height: 1080 },
  });
  const original = await field(page, 'Strategy').inputValue();
  const harmful = 'I never shoot, charge or punch. I sing a song.';
  await field(page, 'Strategy').fill(harmful);
  await button(page, 'Add a reflex').click();
  await field(page, '1. When').fill('The moon is made of cheese.');
  await page.getByText('Worse', { exact: true }).waitFor();
  await button(page, 'Coach').click();
  await page.getByRole('heading', { name: 'Reflex 1 never fires' }).waitFor();
  await eventually(() => page.locator('.worth li').allInnerTexts()).toEqual([
    expect.stringMatching(/never shoot.*hurts/s),
    expect.stringMatching(/song.*nothing to the mock/s),
    expect.stringMatching(/cheese.*nothing to the mock/s),
  ]);
  expect(await page.locator('.maps rect').count()).toBeGreaterThan(50);
  expect(await accessFaults(page)).toEqual([]);
  await button(page, 'Watch').first().click();
  expect((await savedReplay(page)).result.ticks).toBeGreaterThan(0);

  await button(page, 'Revert').click();
  await eventually(() => field(page, 'Strategy').inputValue()).toBe(original);
  await button(page, 'Undo').click();
  await eventually(() => field(page, 'Strategy').inputValue()).toBe(harmful);
  await button(page, 'Save version').click();
  await page.getByText('No changes.').waitFor();
});

test('links, files and other tabs add drafts, and replace none', async () => {
  const url = await subPathSite();
  const page = await visit(`${url}?token=sesame#/lab`, CLIPBOARD);
  await field(page, 'Name').fill('<img src=x>');
  await button(page, 'Copy link').click();
  await button(page, 'Copied').waitFor();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link.startsWith(`${url}#/lab?share=`)).toBe(true);
  expect(await fileOf(await visit(link))).toBe(await fileOf(page));

  const tab = await page.context().newPage();
  await tab.goto(`${url}#/lab?share=${await pack(HERON)}`);
  await field(tab, 'Name').fill('Egret');
  await eventually(() => draftNames(page)).toEqual(['<img src=x>', 'Egret']);
  await dropFile(page, 'big.yaml', 'x'.repeat(70_000), '.lab');
  await page.getByText('big.yaml: This file is over the limit').waitFor();
  await dropFile(page, 'heron.yaml', HERON.replaceAll('\n', '\r\n'), '.lab');
  await eventually(() => draftNames(page)).toEqual(['Heron', 'Egret', '<img src=x>']);
  await button(page, 'Delete this draft').click();
  await eventually(() => draftNames(page)).toEqual(['Egret', '<img src=x>']);
  await button(page, 'Undo').click();
  await eventually(() => draftNames(page)).toEqual(['Heron', 'Egret', '<img src=x>']);

  await page.goto(link.slice(0, -20));
  await page.getByText('it may have been cut short').waitFor();
  expect(await draftNames(page)).toHaveLength(3);
  expect(await page.locator('main img').count()).toBe(0);
});

test('the way into the ladder is GitHub, or the file where there is no repository', async () => {
  const page = await opened(
    await subPathSite({ site: { repository: 'your-handle/arena' } }),
    HERON,
    CLIPBOARD,
  );
  await button(page, 'Copy YAML').click();
  await eventually(() => page.evaluate(() => navigator.clipboard.readText())).toBe(HERON);
  await button(page, 'Enter the ladder').click();
  const href = new URL(await page.getByRole('link', { name: 'Open GitHub' }).getAttribute('href'));
  expect([href.pathname, href.searchParams.get('value')]).toEqual(['/your-handle/arena/new/main', HERON]);

  const chinese = await opened(await subPathSite(), HERON, { locale: 'zh-TW' });
  await button(chinese, '加入天梯').click();
  await eventually(() => chinese.getByRole('dialog').innerText()).toMatch(
    /沒有指定 GitHub.*fighters\/heron\.yaml/,
  );
  expect(await accessFaults(chinese)).toEqual([]);
});

test('in Chinese a fact is found in either language, and keeps the English to write it in', async () => {
  const page = await opened(await subPathSite(), HERON, { locale: 'zh-TW' });
  await button(page, '事實').click();
  for (const sought of ['敵人的生命值', "enemy's health"]) {
    await page.getByLabel('搜尋事實').fill(sought);
    await eventually(() => page.locator('.fact-list li').allTextContents()).toEqual([
      expect.stringMatching(/^敵人的生命值 點the enemy's health瀕死 nearly dead < 15/),
    ]);
  }
});

test('a browser that stores nothing says so, and the Lab still works with nobody to fight', async () => {
  const page = await opened(await subPathSite({ site: { fighters: [] } }));
  await page.getByText('no other fighter').waitFor();
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new Error('full');
    };
  });
  await field(page, 'Name').fill('Egret');
  await page.getByText('is not storing your drafts').waitFor();
  await button(page, 'Test fight').click();
  expect((await savedReplay(page)).blue.fighter.name).toBe('Egret');
});
