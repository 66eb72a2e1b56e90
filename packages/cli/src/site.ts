import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { printable } from '@jev-arena/document';
import type { Entrant } from '@jev-arena/fighter';
import { UsageError } from './exit.ts';
import { fightersFolder, readField } from './fighters.ts';
import { packagePath } from './files.ts';
import { tell } from './terminal.ts';

export function pageFolder(): string {
  const folder = packagePath('dist', 'web');
  if (existsSync(join(folder, 'index.html'))) return folder;
  throw new UsageError('The page has not been built. Run `npm run build` in the checkout.');
}

/** `--ladder`, or ./ladder, or the built-in one: the first that has a table. */
export function ladderFolder(option: string | undefined): string | null {
  const hasTable = (folder: string): boolean => existsSync(join(folder, 'leaderboard.json'));
  if (option !== undefined && !hasTable(option)) {
    throw new UsageError(`There is no ladder in ${option}. Play one with: jev-arena ladder --out ${option}`);
  }
  return option ?? ['ladder', packagePath('ladder')].find(hasTable) ?? null;
}

export function hasSeasons(ladder: string | null): boolean {
  return ladder !== null && existsSync(join(ladder, 'seasons', 'seasons.json'));
}

/** The user's fighters, then the built-in ones. A file that is being edited must not take the page down. */
export function pageFighters(option: string | undefined): Entrant[] {
  const { field, faults } = readField(fightersFolder(option));
  for (const fault of faults) tell(`left out: ${printable(fault)}`);
  const ids = new Set(field.map(({ id }) => id.toLowerCase()));
  return [...field, ...readField(packagePath('fighters')).field.filter(({ id }) => !ids.has(id))];
}

/** "owner/name" on GitHub: the repository that a workflow runs in, or else this checkout's origin. */
export function repositoryName(): string | null {
  const origin = (): string | undefined =>
    /(?:^|[/@])github\.com(?::\d+)?[:/](.+?)(?:\.git)?\/?$/i.exec(
      spawnSync('git', ['config', '--get', 'remote.origin.url'], { encoding: 'utf8' }).stdout?.trim() ?? '',
    )?.[1];
  const name = process.env.GITHUB_REPOSITORY || origin();
  return name && /^[\w-]+\/[\w.-]+$/.test(name) ? name : null;
}
