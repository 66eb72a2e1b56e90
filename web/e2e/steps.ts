import { readFileSync } from 'node:fs';
import { openReplay } from '@jev-arena/match';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

export const tickOf = async (page: Page) => Number(await page.getByRole('slider').inputValue());

export const eventually = <T>(read: () => T | Promise<T>) => expect.poll(read, { timeout: 20_000 });

/** The file that a button hands over. */
export async function downloaded(page: Page, name: string) {
  const [file] = await Promise.all([
    page.waitForEvent('download', { timeout: 90_000 }),
    button(page, name).click(),
  ]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

/** Saves the fight on show, and gives its replay once that has verified. */
export async function savedReplay(page: Page) {
  const { replay, problem } = openReplay(String((await downloaded(page, 'Save replay')).bytes));
  expect(problem).toBeNull();
  return replay!;
}

export async function dropFile(page: Page, name: string, text: string, onto = 'footer') {
  await page.getByRole('navigation').waitFor();
  const dataTransfer = await page.evaluateHandle(
    ([name, text]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], name));
      return transfer;
    },
    [name, text],
  );
  await page.dispatchEvent(onto, 'drop', { dataTransfer });
}

/** The stage as 64 × 36 pixels of RGBA, as the screen shows it. */
export async function thumbnail(page: Page): Promise<number[]> {
  await page.waitForFunction(() => performance.getEntriesByName('fight-on-screen').length > 0);
  const png = await page.locator('.screen').screenshot();
  return page.evaluate(async (bytes) => {
    const size = { resizeWidth: 64, resizeHeight: 36, resizeQuality: 'high' } as const;
    const brush = new OffscreenCanvas(64, 36).getContext('2d')!;
    brush.drawImage(
      await createImageBitmap(new Blob([Uint8Array.from(atob(bytes), (c) => c.charCodeAt(0))]), size),
      0,
      0,
    );
    return [...brush.getImageData(0, 0, 64, 36).data];
  }, png.toString('base64'));
}
