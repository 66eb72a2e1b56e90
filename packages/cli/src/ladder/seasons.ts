import { existsSync } from 'node:fs';
import { join } from 'node:path';
import {
  hallOfFameMarkdown,
  type Season,
  SEASONS_FORMAT,
  SEASONS_VERSION,
  seasonsSchema,
} from '@jev-arena/ladder';
import { UsageError } from '../exit.ts';
import { saveFile } from '../outputs.ts';
import { readStored } from './folder.ts';

export const SEASONS = 'seasons';
export const SEASONS_FILE = 'seasons.json';
export const HALL_OF_FAME_FILE = 'HALL-OF-FAME.md';

export function loadSeasons(ladder: string): Season[] {
  const path = join(ladder, SEASONS, SEASONS_FILE);
  if (!existsSync(path)) return [];
  const { value, problem } = readStored(path, seasonsSchema);
  if (value) return value.seasons;
  throw new UsageError(`${path} cannot be used: ${problem}. Restore the file.`);
}

export function saveSeasons(ladder: string, seasons: Season[]): void {
  const index = { format: SEASONS_FORMAT, version: SEASONS_VERSION, seasons };
  saveFile(join(ladder, SEASONS, SEASONS_FILE), `${JSON.stringify(index, null, 2)}\n`, true);
  saveFile(join(ladder, SEASONS, HALL_OF_FAME_FILE), hallOfFameMarkdown(seasons));
}
