import { cpSync, existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { printable } from '@jev-arena/document';
import { Book, type LadderResult, type Leaderboard, leaderboardOf } from '@jev-arena/ladder';
import type { Command } from 'commander';
import { UsageError } from '../exit.ts';
import { isFolder } from '../files.ts';
import {
  claimLadder,
  isWorthSaving,
  LadderFolder,
  protectRealTable,
  readResults,
  readTable,
  saveTables,
  waitingPath,
} from '../ladder/folder.ts';
import { printLadder } from '../ladder/report.ts';
import {
  readSettings,
  readSettingsText,
  saveSettings,
  type Settings,
  SETTINGS_FILE,
} from '../ladder/settings.ts';
import type { LadderOptions } from '../ladder/survey.ts';
import { newRun } from '../results/play-missing.ts';
import { plural, tell } from '../terminal.ts';

interface Source {
  folder: string;
  settings: Settings;
  table: Leaderboard | undefined;
  results: LadderResult[];
}

function readSource(folder: string): Source {
  const settings = readSettings(folder);
  if (settings) return { folder, settings, table: readTable(folder).value, results: readResults(folder) };
  throw new UsageError(
    `${folder} is not a shard: it has no ${SETTINGS_FILE}. Give the --out folders of \`ladder --shard\`.`,
  );
}

/** Copies the results that the ladder lacks, with their replays. */
function gather(ladder: LadderFolder, sources: Source[]): LadderResult[] {
  const known = new Set(ladder.results.map(({ digest }) => digest));
  const added: LadderResult[] = [];
  for (const { folder, results } of sources) {
    for (const result of results) {
      if (known.has(result.digest)) continue;
      const replay = [result.replay, waitingPath(result.replay)]
        .map((name) => join(folder, name))
        .find(existsSync);
      if (!replay) {
        tell(
          printable(
            `left out: ${join(folder, result.replay)} is missing, so that fight will be played again.`,
          ),
        );
        continue;
      }
      ladder.keep(result, readFileSync(replay), false);
      known.add(result.digest);
      added.push(result);
    }
  }
  return added;
}

function adoptSettings(out: string, { folder, settings }: Source, keep: boolean, before?: Leaderboard): void {
  const own = readSettings(out);
  if (isFolder(join(folder, 'arenas')) && resolve(folder) !== resolve(out))
    cpSync(join(folder, 'arenas'), join(out, 'arenas'), { recursive: true, force: false });
  if (!own) return void saveSettings(out, settings, readSettingsText(folder));
  const { brain, model } = settings;
  // The keeper has named yet another brain while the shards were playing.
  if (keep && before && ![brain, before.terms.brain.id].includes(own.brain)) return;
  saveSettings(
    out,
    keep ? { ...own, brain, model } : { ...settings, budget: own.budget, concurrency: own.concurrency },
  );
}

export function run(folders: string[], _: unknown, command: Command): Promise<void> {
  const options = command.optsWithGlobals<LadderOptions & { keepSettings?: boolean }>();
  const { out } = options;
  if (options.dryRun) throw new UsageError('A merge has no --dry-run. To try one, give it a new --out.');
  const sources = folders.map(readSource);
  claimLadder(out);
  readSettings(out);

  return LadderFolder.open(out, (ladder) => {
    const added = gather(ladder, sources);
    const fresh = new Set(added.map(({ digest }) => digest));
    // The shards' own tables say who fought and on what terms, so a merge needs neither the fighters nor a key.
    const [best] = sources
      .flatMap((source) => {
        if (!source.table) return [];
        const book = new Book(source.table, source.table.standings, ladder.results);
        const counted = book.results();
        return {
          source,
          book,
          all: counted.length,
          played: counted.filter(({ digest }) => fresh.has(digest)).length,
        };
      })
      .sort((a, b) => b.played - a.played || b.all - a.all);
    if (!best)
      throw new UsageError(
        `The results are merged, but no shard has a table. Run: jev-arena ladder --out ${out}`,
      );

    const { source, book, played } = best;
    const before = readTable(out).value;
    if (!options.force) protectRealTable(out, before, book.contest.terms.brain);
    const board = leaderboardOf(book);
    adoptSettings(out, source, options.keepSettings ?? false, before);
    if (isWorthSaving(board, before)) saveTables(out, board);
    if (played < added.length && !options.quiet) {
      tell(
        `Kept but not counted: ${plural(added.length - played, 'result')} played twice, or by other fighters, settings or models.`,
      );
    }
    const cost = added.reduce((sum, { red, blue }) => sum + red.costUsd + blue.costUsd, 0);
    printLadder(
      board,
      { ...newRun(), played, costUsd: Math.round(cost * 1e9) / 1e9 },
      options.json,
      'merged',
    );
  });
}
