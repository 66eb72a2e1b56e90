import { join } from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { cli, type RunOptions, scratch, startCli } from '../../packages/cli/src/testing/cli.ts';
import { launchChromium } from './chromium.ts';
import { hostFolder, type HostOptions, hostPage } from './hosts.ts';

export interface VisitOptions extends BrowserContextOptions {
  /** Console errors that the test brings about on purpose. */
  expected?: RegExp;
}

/**
 * Call it at the top of a test file. `visit(url)` then opens a page for one test, which fails if the page
 * logs an error, throws, or asks anything of another host.
 */
export function useBrowser(args: string[] = []) {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchChromium(args);
  });
  afterAll(() => browser?.close());

  return async function visit(url: string, { expected, ...options }: VisitOptions = {}): Promise<Page> {
    const context = await browser.newContext({
      viewport: { width: 1280, height: 720 },
      locale: 'en-US',
      ...options,
    });
    const faults: string[] = [];
    context.on('console', (message) => {
      if (message.type() === 'error' && !expected?.test(message.text())) faults.push(message.text());
    });
    context.on('weberror', (error) => faults.push(String(error.error().stack)));
    await context.route(
      ({ host }) => host !== new URL(url).host,
      (route) => {
        faults.push(`request to ${route.request().url()}`);
        return route.abort();
      },
    );
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    const page = await context.newPage();
    page.setDefaultTimeout(20_000);
    await page.goto(url);
    return page;
  };
}

/** `jev-arena serve` for one test. Gives its URL, ending in a slash. */
export async function localServer(args: string[] = [], options?: RunOptions): Promise<string> {
  const { firstOutput } = startCli(['serve', '--no-open', '--port', '0', ...args], options);
  return new URL((await firstOutput).trim()).href;
}

/** What `jev-arena build-site` makes of a folder, under a sub-path, for one test. Gives its URL, ending in a slash. */
export async function staticSite(cwd = scratch()): Promise<string> {
  expect((await cli(['build-site', '--out', 'site'], { cwd })).status).toBe(0);
  const host = await hostFolder(join(cwd, 'site'));
  onTestFinished(() => host.close());
  return host.url;
}

/** A folder in which the starters have played a ladder on the mock. */
export async function localLadder() {
  const cwd = scratch();
  expect((await cli(['ladder', '--brain', 'mock', '--out', 'ladder'], { cwd })).status).toBe(0);
  return cwd;
}

/** The page under a sub-path, with data and routes of the test's own. Gives its URL, ending in a slash. */
export async function subPathSite(options?: HostOptions): Promise<string> {
  const host = await hostPage(options);
  onTestFinished(() => host.close());
  return host.url;
}

/** What axe finds serious or critical, and any sideways scrolling. */
export async function accessFaults(page: Page): Promise<string[]> {
  const { violations } = await new AxeBuilder({ page }).analyze();
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  const spill = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  return [
    ...serious.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
    ),
    ...(spill > 0 ? [`the page is ${spill} px too wide`] : []),
  ];
}
