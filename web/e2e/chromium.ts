import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium } from 'playwright-core';

/** $CHROMIUM, or else the first Chromium or Chrome on the PATH. */
export function launchChromium(args: string[] = []): Promise<Browser> {
  const names = ['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe'];
  const folders = (process.env.PATH ?? '').split(delimiter);
  const executablePath =
    process.env.CHROMIUM ??
    folders.flatMap((folder) => names.map((name) => join(folder, name))).find(existsSync);
  if (!executablePath)
    throw new Error('Chromium is not on the PATH. Install it, or set CHROMIUM to its path.');
  return chromium.launch({ executablePath, args });
}
