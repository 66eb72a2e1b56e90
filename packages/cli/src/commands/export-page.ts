import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { printable } from '@jev-arena/document';
import { PAGE_START, pageReplay, PLAYER_PAGE, writePage, writeReplay } from '@jev-arena/match';
import { UsageError } from '../exit.ts';
import { claimOutput, startingWith, saveFile } from '../outputs.ts';
import { loadReplay } from '../replays.ts';
import { pageFolder } from '../site.ts';
import { drained, plural, print, tell } from '../terminal.ts';

/** A browser reads the whole page before it shows anything. */
const MOST_REPLAYS = 500;

/** Writes one page that plays these replay files with no server and no network. */
export async function exportPage(
  files: string[],
  out: string,
  { force, quiet }: { force?: boolean; quiet?: boolean },
): Promise<void> {
  if (files.length > MOST_REPLAYS) {
    throw new UsageError(
      `A page holds up to ${MOST_REPLAYS} replays, and these are ${files.length}. Name fewer, or publish a whole ladder with build-site.`,
    );
  }
  claimOutput(out, startingWith('an exported page', PAGE_START), force);
  const replays: ReturnType<typeof pageReplay>[] = [];
  for (const file of files) {
    const { replay } = loadReplay(file);
    replays.push(pageReplay(replay, writeReplay(replay).text));
    await drained();
  }
  saveFile(out, writePage(readFileSync(join(pageFolder(), PLAYER_PAGE), 'utf8'), replays));
  print(printable(out));
  if (!quiet)
    tell(
      `The page holds ${plural(replays.length, 'replay')}. It opens by double-click, and needs no network.`,
    );
}
