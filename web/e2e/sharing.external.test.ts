import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { writeReplay } from '@jev-arena/match';
import { ALL_FORMATS, BufferSource, Input } from 'mediabunny';
import { expect, test } from 'vitest';
import { cli, scratch } from '../../packages/cli/src/testing/cli.ts';
import { LINK, replayOf } from '../src/testing/fights.ts';
import { accessFaults, localServer, staticSite, subPathSite, useBrowser } from './harness.ts';
import { button, downloaded, eventually, savedReplay, thumbnail, tickOf } from './steps.ts';

const visit = useBrowser();
const MARKUP = '</script><img src=x onerror=alert(1)><!--';

test.each([390, 1920])('an exported page plays offline at %i px, and shows markup as text', async (width) => {
  const cwd = scratch();
  writeFileSync(
    join(cwd, 'a.json'),
    writeReplay(replayOf({ red: { name: '</script><b>', strategy: MARKUP } })).text,
  );
  writeFileSync(join(cwd, 'b.json'), writeReplay(replayOf({ blueBrain: 'random' })).text);
  expect((await cli(['export', 'a.json', 'b.json', '--html', 'fight.html'], { cwd })).status).toBe(0);
  const page = await visit(pathToFileURL(join(cwd, 'fight.html')).href, {
    offline: true,
    viewport: { width, height: 900 },
  });
  await page.getByText('Verified', { exact: true }).waitFor();
  await eventually(() => tickOf(page)).toBeGreaterThan(5);
  expect(new Set(await thumbnail(page)).size).toBeGreaterThan(100);
  expect(await page.locator('.creed p').first().textContent()).toBe(MARKUP);
  expect(await page.title()).toContain('</script><b>');
  expect(await page.evaluate(() => performance.getEntriesByType('resource'))).toEqual([]);
  await button(page, 'Pause').click();
  expect(await accessFaults(page)).toEqual([]);
  await page.getByLabel('Replay', { exact: true }).selectOption({ index: 1 });
  expect((await savedReplay(page)).blue.brain.id).toBe('random');
});

test.each([
  ['the local server', () => localServer()],
  ['the static site', () => staticSite()],
])('on %s, the button saves a page that plays the same fight', async (_, host) => {
  const page = await visit(`${await host()}${LINK}&t=1`);
  await button(page, 'Share').click();
  const { name, bytes } = await downloaded(page, 'Save page');
  expect(await accessFaults(page)).toEqual([]);
  expect(name).toBe('tortoise-vs-trickster-3.html');
  const file = join(scratch(), name);
  writeFileSync(file, bytes);
  const exported = await visit(pathToFileURL(file).href, { offline: true });
  expect((await savedReplay(exported)).result).toEqual(replayOf().result);
});

test('a clip is ten seconds of moving video, and the stage lives on', async () => {
  const page = await visit(`${await subPathSite()}${LINK}&t=1`);
  await button(page, 'Share').click();
  await page.getByLabel('The turning point').check();
  const { name, bytes } = await downloaded(page, 'Save video');
  expect(name).toMatch(/^tortoise-vs-trickster-3\.(mp4|webm)$/);
  const track = await new Input({
    source: new BufferSource(bytes),
    formats: ALL_FORMATS,
  }).getPrimaryVideoTrack();
  expect([track.displayWidth, track.displayHeight]).toEqual([1280, 720]);
  expect(await track.computeDuration()).toBeCloseTo(10, 1);
  // A blank or still picture packs into a small part of this.
  expect(bytes.length).toBeGreaterThan(1e6);
  await button(page, 'Close').click();
  await page.getByRole('slider').fill('200');
  expect(new Set(await thumbnail(page)).size).toBeGreaterThan(100);
});
