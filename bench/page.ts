// The built page in headless Chromium with no GPU: its first load, its frame rate and its seeking.
// Usage: npm run build && npx tsx bench/page.ts
import { gzipSync } from 'node:zlib';
import type { Browser, Page } from 'playwright-core';
import { launchChromium } from '../web/e2e/chromium.ts';
import { wordyField } from '../web/e2e/crowd.ts';
import { hostPage } from '../web/e2e/hosts.ts';
import { median } from './yardstick.ts';

/** A long fight, so that the zone and the power-ups are drawn too. */
const FIGHT = '#/fight?red=tortoise&blue=trickster&seed=3';
const LOADS = 5;
const WATCH_MS = 6000;
const SEEKS = 100;
/** Each is a fresh page making the same seeks: a slow seek is slow every time, and a stall of the machine is not. */
const VISITS = 3;

/** Milliseconds from opening until the first frame of a fight is drawn. */
async function open(page: Page, url: string): Promise<number> {
  await page.goto(url);
  const mark = await page.waitForFunction(
    () => performance.getEntriesByName('fight-on-screen')[0]?.startTime,
  );
  return mark.jsonValue();
}

async function firstLoad(browser: Browser, url: string): Promise<{ ms: number; kB: number }> {
  const context = await browser.newContext();
  const fetched = new Set<string>();
  context.on('request', (request) => fetched.add(request.url()));
  const ms = await open(await context.newPage(), url);
  await context.close();
  let bytes = 0;
  for (const each of fetched) bytes += gzipSync(await (await fetch(each)).arrayBuffer()).length;
  return { ms, kB: bytes / 1000 };
}

async function framesPerSecond(page: Page): Promise<number> {
  await page.getByRole('slider').fill('500');
  return page.evaluate(async (span) => {
    const start = await new Promise<number>(requestAnimationFrame);
    let [frames, now] = [0, start];
    for (; now - start < span; frames++) now = await new Promise<number>(requestAnimationFrame);
    return (1000 * frames) / (now - start);
  }, WATCH_MS);
}

/** The main thread's CPU time, from the slider's event until two frames have passed. */
interface Seek {
  /** Finding the moment, listing what the stage draws, and updating and laying out the minds. */
  work: number;
  /** With the browser's painting of the stage and the minds too, and all else that it does in those frames. */
  whole: number;
}

async function seekTimes(page: Page): Promise<Seek[]> {
  await page.getByRole('button', { name: 'Pause' }).click();
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const spent = async (): Promise<Seek> => {
    const { metrics } = await session.send('Performance.getMetrics');
    const ms = (part: string): number => 1000 * metrics.find(({ name }) => name === `${part}Duration`)!.value;
    return { work: ms('Script') + ms('RecalcStyle') + ms('Layout'), whole: ms('Task') };
  };
  const times: Seek[] = [];
  for (let i = 1; i <= SEEKS; i++) {
    const before = await spent();
    await page.evaluate(
      async (share) => {
        const slider = document.querySelector<HTMLInputElement>('.timeline input')!;
        slider.valueAsNumber = share * Number(slider.max);
        slider.dispatchEvent(new Event('input'));
        await new Promise(requestAnimationFrame);
        await new Promise(requestAnimationFrame);
      },
      (i * 0.618) % 1,
    );
    const after = await spent();
    times.push({ work: after.work - before.work, whole: after.whole - before.whole });
  }
  return times;
}

const host = await hostPage();
const crowded = await hostPage({ site: { fighters: wordyField(1000) } });
const browser = await launchChromium();
try {
  for (const [field, { url }] of Object.entries({
    'the starters': host,
    '1,000 fighters': crowded,
    'a link to two of 1,000': { url: `${crowded.url}#/fight?red=f500&blue=f900` },
  })) {
    const loads = [];
    for (let i = 0; i < LOADS; i++) loads.push(await firstLoad(browser, url));
    console.log(
      `first fight on screen, with ${field}: ${median(loads.map(({ ms }) => ms)).toFixed(0)} ms (median of ${LOADS}), ` +
        `after ${loads[0].kB.toFixed(0)} kB gzipped`,
    );
  }
  for (const viewport of [
    { width: 1280, height: 720 },
    { width: 1920, height: 1080 },
  ]) {
    const visits: { fps: number; seeks: Seek[] }[] = [];
    for (let i = 0; i < VISITS; i++) {
      const page = await browser.newPage({ viewport, locale: 'en-US' });
      await open(page, host.url + FIGHT);
      visits.push({ fps: await framesPerSecond(page), seeks: await seekTimes(page) });
      await page.close();
    }
    console.log(
      `${viewport.width} × ${viewport.height}: ${median(visits.map(({ fps }) => fps)).toFixed(1)} frames a second`,
    );
    for (const [part, label] of [
      ['work', 'script, style and layout'],
      ['whole', 'with painting'],
    ] as const) {
      const readings = Array.from({ length: SEEKS }, (_, i) => visits.map(({ seeks }) => seeks[i][part]));
      const seeks = readings.map(median);
      console.log(
        `  a seek, ${label}: ${median(seeks).toFixed(1)} ms of CPU (median of ${SEEKS}), the slowest ${Math.max(...seeks).toFixed(1)} ms ` +
          `(median of ${VISITS} visits), the worst single reading ${Math.max(...readings.flat()).toFixed(1)} ms`,
      );
    }
  }
} finally {
  await browser.close();
  host.close();
  crowded.close();
}
