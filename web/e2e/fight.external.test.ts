import { Film, inspect } from '@jev-arena/match';
import { describe, expect, test } from 'vitest';
import { LINK, replayOf } from '../src/testing/fights.ts';
import { wordyField } from './crowd.ts';
import { accessFaults, localServer, staticSite, subPathSite, useBrowser } from './harness.ts';
import { button, eventually, savedReplay, tickOf } from './steps.ts';

const visit = useBrowser();

describe.each([
  ['the local server', localServer],
  ['the static site', staticSite],
])('on %s', (_, host) => {
  test('a fight is playing on arrival, and the one chosen is the one that Node plays', async () => {
    const page = await visit(await host());
    await eventually(() => tickOf(page)).toBeGreaterThan(5);
    expect(await page.locator('footer').innerText()).toContain('not affiliated with TypeSafe AI');

    for (const [side, name] of [
      ['Red', 'Trickster'],
      ['Blue', 'Tortoise'],
    ]) {
      await page.getByRole('button', { name: `${side} fighter` }).click();
      await page.getByRole('dialog').getByRole('button', { name }).click();
    }
    await page.getByLabel('Red brain').selectOption('mock-slow');
    await page.getByRole('group', { name: 'Blue aids' }).getByText('Guard').click();
    await button(page, 'Swap sides').click();
    await page.getByRole('textbox', { name: 'Seed' }).fill('3');
    await button(page, 'Fight').click();
    await page.getByText(/seed 3$/).waitFor();
    const expected = replayOf({ blueBrain: 'mock-slow', redAids: { guard: true } });
    const saved = await savedReplay(page);
    expect([saved.hashes, saved.result]).toEqual([expected.hashes, expected.result]);

    await page.getByRole('button', { name: 'Rematch' }).click();
    await eventually(() => page.locator('.particulars').innerText()).not.toMatch(/seed 3$/);
    await page.goBack();
    await eventually(() => page.locator('.particulars').innerText()).toMatch(/seed 3$/);
  });
});

test('a mind shows the decision’s own figures, facts and request', async () => {
  const red = { reflexes: [{ when: 'My health is above 10.', do: 'shoot' as const, threshold: 0.7 }] };
  const replay = replayOf({ red, redAids: { danger: true } });
  const fighters = [replay.red, replay.blue].map(({ id, fighter }) => ({ id, fighter }));
  const decision = replay.decisions.red.find(({ actionSource }) => actionSource === 'reflex')!;
  const truth = inspect(new Film(replay, replay.result.ticks), decision);
  const page = await visit(
    `${await subPathSite({ site: { fighters } })}${LINK}&red-aids=danger&t=${decision.tick / 20}`,
  );
  const mind = page.getByRole('region', { name: 'Red mind' });
  await mind.getByText('mock · rules, not AI').waitFor();

  const shown = (await mind.locator('.choice li .figure').allInnerTexts()).filter((text) => text !== '–');
  const { move, act } = truth.probabilities;
  expect(shown).toEqual(
    [...Object.values(move), ...Object.values(act)].map((p) => `${Math.round(p * 100)}%`),
  );
  expect(await mind.locator('.source').last().innerText()).toBe('reflex');

  expect(await mind.locator('.fired q').allInnerTexts()).toEqual([red.reflexes[0].when]);
  expect(await mind.locator('.danger').innerText()).toMatch(/safe|pressure|serious|die/);

  await mind.getByRole('button', { name: 'What it saw' }).click();
  expect(JSON.parse(await page.locator('dialog pre').innerText())).toEqual(truth.request);
  expect(await page.locator('dialog dd').allInnerTexts()).toEqual(Object.values(truth.facts).map(String));
  expect(await accessFaults(page)).toEqual([]);
});

test('the guard’s overrides are marked', async () => {
  const overrides = replayOf({ redAids: { guard: true } }).decisions.red.filter(
    (d) => d.moveSource === 'guard',
  );
  const page = await visit(`${await subPathSite()}${LINK}&red-aids=guard&t=${overrides[0].tick / 20}`);
  expect(await page.locator('.mind.red .marks .lit').innerText()).toBe('guard ×1');
  expect(await page.locator('.mind.red .source').allInnerTexts()).toEqual(['guard', 'guard']);
  const marks = await page.locator('.timeline .red .guard').getAttribute('d');
  expect(marks!.match(/M/g)).toHaveLength(overrides.length);
});

test('a person can fight with the keyboard, and the replay verifies', async () => {
  const page = await visit(`${await subPathSite()}#/fight?red=zen&blue=sniper&arena=open&seed=1`);
  await page.getByLabel('Blue brain').selectOption('human');
  await button(page, 'Fight').click();
  await page.getByRole('group', { name: 'Your controls' }).waitFor();
  await page.keyboard.down('ArrowLeft');
  await page.keyboard.down('j');
  await eventually(() => tickOf(page)).toBeGreaterThan(20);
  await button(page, 'Stop').click();
  await page.getByText('This fight was stopped.').waitFor();
  const replay = await savedReplay(page);
  const { frames, events } = new Film(replay, replay.result.ticks);
  expect(frames.at(-1)!.blue.x).toBeLessThan(frames[0].blue.x - 2);
  expect(events).toContainEqual(expect.objectContaining({ type: 'bolt', side: 'blue' }));
});

test.each([390, 1280, 1920])('at %i px it fits, and axe finds nothing serious', async (width) => {
  const url = `${await subPathSite()}${LINK}&red-aids=assist+guard+danger&t=99`;
  const page = await visit(url, { viewport: { width, height: 800 } });
  await page.getByRole('button', { name: 'turning point' }).click();
  expect(await accessFaults(page)).toEqual([]);
  await page.getByRole('button', { name: 'Red fighter' }).press('Enter');
  expect(await accessFaults(page)).toEqual([]);
  await page.keyboard.press('Escape');
  await eventually(() => page.locator(':focus').textContent()).toContain('Red fighter');
});

test('the language follows the browser, and a switch outlasts a reload', async () => {
  const page = await visit(await subPathSite(), { locale: 'zh-TW' });
  await button(page, '開戰').waitFor();
  expect(await page.locator('html').getAttribute('lang')).toBe('zh-TW');
  await button(page, 'English').click();
  await page.reload();
  await button(page, 'Fight').waitFor();
  expect(await page.locator('html').getAttribute('lang')).toBe('en');
});

test('a link that names nothing real gets a message', async () => {
  const url = await subPathSite();
  const page = await visit(`${url}#/fight?red=%3Cb%3Enobody&t=soon`);
  await page.getByText('stands in for it: <b>nobody').waitFor();
  await page.goto(`${url}#/nowhere/%E0%A4`);
  expect(await page.getByRole('alert').innerText()).toContain('There is no page at this address.');
});

test('of a large field, only the linked fighters are fetched until the roster is opened', async () => {
  const url = await subPathSite({ site: { fighters: wordyField(200) } });
  const page = await visit(`${url}#/fight?red=f3&blue=f150`);
  await page.getByRole('img', { name: 'Fighter 3 against Fighter 150' }).waitFor();
  const fetched = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  expect(fetched.filter((name) => name.includes('/field/'))).toHaveLength(1);

  await page.getByRole('button', { name: 'Red fighter' }).click();
  await page.getByRole('searchbox').fill('f199');
  await page.getByRole('dialog').getByRole('button', { name: 'Fighter 199' }).click();
  await button(page, 'Fight').click();
  await page.getByRole('img', { name: 'Fighter 199 against Fighter 150' }).waitFor();
});
