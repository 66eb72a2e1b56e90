// The built page under load: a long broadcast, a ladder of 1,000 fighters, and the Lab's refresh.
// Usage: npm run build && npx tsx bench/page-large.ts
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Leaderboard } from '@jev-arena/ladder';
import type { Page } from 'playwright-core';
import { launchChromium } from '../web/e2e/chromium.ts';
import { crowdOf } from '../web/e2e/crowd.ts';
import { type HostOptions, hostPage } from '../web/e2e/hosts.ts';
import { BIN, scratchFolder } from './cli.ts';
import { median } from './yardstick.ts';

const CROWD = 1000;
/** By then every picture has been drawn once, and the code is compiled. */
const WARM_FIGHTS = 150;
const FIGHTS = 100;
const EDITS = 7;

const browser = await launchChromium();

async function withPage(
  options: HostOptions,
  work: (page: Page, url: string) => Promise<void>,
): Promise<void> {
  const host = await hostPage(options);
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, locale: 'en-US' });
  page.setDefaultTimeout(300_000);
  await work(page, host.url).finally(() => page.close().then(() => host.close()));
}

async function metricsOf(page: Page): Promise<(collect?: boolean) => Promise<Record<string, number>>> {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  return async (collect) => {
    if (collect) await session.send('HeapProfiler.collectGarbage');
    const { metrics } = await session.send('Performance.getMetrics');
    return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
  };
}

async function overlayMemory(page: Page, url: string): Promise<void> {
  await page.goto(`${url}?overlay=1&speed=300`);
  const read = await metricsOf(page);
  const bout = async (): Promise<number> =>
    Number(await page.locator('.broadcast').getAttribute('data-bout'));
  for (const fights of [WARM_FIGHTS, WARM_FIGHTS + FIGHTS]) {
    // The fight on show is most of the heap, and fights differ in length.
    const samples: Record<string, number>[] = [];
    for (let i = 0; i < 21; i++) {
      while ((await bout()) < fights + i) await page.waitForTimeout(100);
      samples.push(await read(true));
    }
    const [heap, nodes, listeners] = ['JSHeapUsedSize', 'Nodes', 'JSEventListeners'].map((name) =>
      median(samples.map((sample) => sample[name])),
    );
    console.log(
      `overlay after ${fights} fights: heap ${(heap / 1e6).toFixed(1)} MB, ${nodes} nodes, ${listeners} listeners`,
    );
  }
}

async function ladderSpeed(page: Page, url: string): Promise<void> {
  const read = await metricsOf(page);
  async function time(label: string, act: () => Promise<unknown>, shown: string): Promise<void> {
    const [before, start] = [(await read()).TaskDuration, performance.now()];
    await act();
    await page.waitForSelector(shown);
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
    const [wall, cpu] = [performance.now() - start, 1000 * ((await read()).TaskDuration - before)];
    console.log(
      `ladder of ${CROWD}, ${label}: ${wall.toFixed(0)} ms, ${cpu.toFixed(0)} ms of the page's CPU`,
    );
  }
  await time('opening', () => page.goto(`${url}#/ladder`), '.standings');
  await time(
    'next page',
    () => page.dispatchEvent('[title="Next page"]', 'click'),
    '.standings [href$="/f20"]',
  );
  await time('a search', () => page.fill('[type=search]', 'f77'), '.standings [href$="/f777"]');
  await time("a fighter's page", () => page.dispatchEvent('.standings [href$="/f777"]', 'click'), '.profile');
}

/** From an edit until the win rate of the new text is on screen. */
async function labRefresh(page: Page, url: string, size: number): Promise<void> {
  await page.goto(`${url}#/lab`);
  await page.waitForSelector('.rate[aria-busy=false]');
  const times: number[] = [];
  for (let i = 0; i < EDITS; i++) {
    const edit = async (text: string): Promise<number> => {
      const field = document.querySelector('textarea')!;
      const start = performance.now();
      field.value = text;
      field.dispatchEvent(new Event('input'));
      do await new Promise(requestAnimationFrame);
      while (document.querySelector('.rate[aria-busy=true]'));
      return performance.now() - start;
    };
    times.push(
      await page.evaluate(edit, `I strafe and shoot. If the enemy is within ${3 + i} metres, I back away.`),
    );
  }
  console.log(
    `Lab, field of ${size}: win rate ${median(times).toFixed(0)} ms after an edit (median of ${EDITS}), ${Math.max(...times).toFixed(0)} ms at worst`,
  );
}

using scratch = scratchFolder();
const folder = scratch.path;
try {
  execFileSync(process.execPath, [BIN, 'ladder', '--brain', 'mock', '--quiet'], { cwd: folder });
  const ladder = join(folder, 'ladder');
  const board = JSON.parse(readFileSync(join(ladder, 'leaderboard.json'), 'utf8')) as Leaderboard;
  const crowd = crowdOf(board, CROWD);
  await withPage({}, (page, url) => labRefresh(page, url, 8));
  await withPage(crowd, (page, url) => labRefresh(page, url, CROWD));
  await withPage(crowd, ladderSpeed);
  await withPage({ ladder }, overlayMemory);
} finally {
  await browser.close();
}
