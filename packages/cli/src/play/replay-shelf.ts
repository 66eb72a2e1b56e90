import { join } from 'node:path';
import type { Setup } from '@jev-arena/match';
import { claimFolder, claimOutput, saveFile } from '../outputs.ts';
import { FREE_REPLAY, KEEP_FOLDER, replayName } from '../replays.ts';
import type { Played } from './venue.ts';

export interface ShelfOptions {
  games?: number;
  out?: string;
  force?: boolean;
}

/** Where `fight` keeps its replays: at `--out`, or, since paid ones are never dropped, in the usual folder. */
export class ReplayShelf {
  /** What has been saved and where, in words. */
  saved: string | null = null;

  /** Finds out before paying that the replays can be kept. */
  constructor(
    first: Setup,
    private readonly paid: boolean,
    private readonly options: ShelfOptions,
  ) {
    const { out, games = 1 } = options;
    if (paid && !out) claimFolder(KEEP_FOLDER);
    for (let i = 0; i < (paid && out ? games : 1); i++) this.claim({ ...first, seed: first.seed + i });
  }

  save({ setup, result, file }: Played): void {
    if (!file || result.ticks === 0) return;
    const { out, games } = this.options;
    const path = this.claim(setup) ?? join(KEEP_FOLDER, replayName(setup, file.digest));
    saveFile(path, file.text, this.paid);
    this.saved = games ? `the replays in ${out ?? KEEP_FOLDER}` : `the replay as ${path}`;
  }

  private claim(setup: Setup): string | undefined {
    const { out, games, force } = this.options;
    const path = out && games ? join(out, replayName(setup)) : out;
    if (path !== undefined) claimOutput(path, FREE_REPLAY, force);
    return path;
  }
}
