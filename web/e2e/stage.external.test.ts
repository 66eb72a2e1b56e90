import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { LINK, replayOf } from '../src/testing/fights.ts';
import { subPathSite, useBrowser } from './harness.ts';
import { button, eventually, thumbnail, tickOf } from './steps.ts';

const visit = useBrowser();
const visitWithoutWebGl = useBrowser(['--disable-3d-apis']);

const distance = (a: number[], b: number[]) =>
  a.reduce((sum, v, i) => sum + Math.abs(v - b[i]), 0) / a.length;
const isPlainCanvas = (page: Page) =>
  page.locator('.screen canvas').evaluate((canvas: HTMLCanvasElement) => canvas.getContext('2d') !== null);

test('a tick looks the same however it was reached', async () => {
  const page = await visit(`${await subPathSite()}${LINK}&t=10`);
  const direct = await thumbnail(page);
  for (const tick of [replayOf().result.ticks + 5, 3, 199]) await page.getByRole('slider').fill(String(tick));
  await eventually(() => thumbnail(page)).not.toEqual(direct);
  await page.keyboard.press('ArrowRight');
  await eventually(() => thumbnail(page)).toEqual(direct);
});

test('WebGL and the canvas fallback draw the same picture', async () => {
  const url = `${await subPathSite()}${LINK}&t=10`;
  const plain = await visitWithoutWebGl(url);
  const picture = await thumbnail(plain);
  expect(await isPlainCanvas(plain)).toBe(true);

  const page = await visit(url);
  // The page avoids emulated WebGL, which is all that a test machine has, so have it pass for the real thing.
  await page.addInitScript(() => {
    const { prototype } = HTMLCanvasElement;
    prototype.getContext = new Proxy(Reflect.get(prototype, 'getContext'), {
      apply: (get, canvas, [kind, options]) =>
        Reflect.apply(get, canvas, [kind, { ...options, failIfMajorPerformanceCaveat: false }]),
    });
    const gl = WebGLRenderingContext.prototype;
    gl.getParameter = new Proxy(Reflect.get(gl, 'getParameter'), {
      apply: (get, context, [name]) =>
        name === 0x9246 ? 'A graphics card' : Reflect.apply(get, context, [name]),
    });
  });
  await page.reload();
  expect(distance(await thumbnail(page), picture)).toBeLessThan(1);
  expect(await isPlainCanvas(page)).toBe(false);
  await page.getByRole('slider').fill('0');
  expect(distance(await thumbnail(page), picture)).toBeGreaterThan(3);

  // Other fights free the textures, which are then drawn on again.
  for (const each of [page, plain]) {
    for (const red of ['zen', 'sniper', 'warden']) {
      await each.goto(url.replace('tortoise', red));
      await each.getByRole('img', { name: new RegExp(red, 'i') }).waitFor();
    }
    await each.goto(url);
    await each.getByRole('img', { name: /Tortoise/ }).waitFor();
    expect(distance(await thumbnail(each), picture)).toBeLessThan(1);
  }
});

test('with reduced motion nothing plays unasked, and the camera stays still', async () => {
  const page = await visit((await subPathSite()) + LINK, { reducedMotion: 'reduce' });
  await button(page, 'Play').waitFor();
  const bottomRow = async () => (await thumbnail(page)).slice(-64 * 4);
  const before = await bottomRow();
  await page.getByRole('slider').fill('200');
  expect(distance(await bottomRow(), before)).toBeLessThan(0.5);
});

test('the keys play, step and change speed, and the address follows', async () => {
  const page = await visit(`${await subPathSite()}${LINK}&t=5`);
  await eventually(() => tickOf(page)).toBe(100);
  await page.keyboard.press('ArrowLeft');
  await eventually(() => tickOf(page)).toBe(99);
  await eventually(() => page.url()).toMatch(/t=4\.95$/);
  await page.keyboard.press('.');
  await eventually(() => tickOf(page)).toBe(replayOf().decisions.red.find(({ tick }) => tick > 99)!.tick);
  for (let i = 0; i < 5; i++) await page.keyboard.press('+');
  await eventually(() => page.getByLabel('Speed').inputValue()).toBe('20');
  await page.keyboard.press(' ');
  await page
    .getByRole('status')
    .getByText(/wins|draw/)
    .waitFor({ state: 'attached' });
});

test('sound is fetched and heard only once it is turned on, and is remembered', async () => {
  const page = await visit((await subPathSite()) + LINK);
  const pressed = () => button(page, 'Sound').getAttribute('aria-pressed');
  const fetched = () =>
    page.evaluate(() => performance.getEntriesByType('resource').some(({ name }) => name.includes('synth')));
  await eventually(() => tickOf(page)).toBeGreaterThan(5);
  expect([await pressed(), await fetched()]).toEqual(['false', false]);

  const voices = await page.evaluateHandle(() => {
    const started = { count: 0 };
    const { prototype } = AudioScheduledSourceNode;
    prototype.start = new Proxy(Reflect.get(prototype, 'start'), {
      apply: (start, node, args) => (started.count++, Reflect.apply(start, node, args)),
    });
    return started;
  });
  await page.keyboard.press('m');
  await eventually(() => voices.evaluate(({ count }) => count)).toBeGreaterThan(0);
  await page.reload();
  await eventually(() => pressed()).toBe('true');
  await button(page, 'Sound').click();
  await page.reload();
  expect([await pressed(), await fetched()]).toEqual(['false', false]);
});
