import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import {
  Book,
  contenderOf,
  disagreement,
  type LadderResult,
  type Leaderboard,
  leaderboardMarkdown,
  leaderboardOf,
  seasonOf,
  seasonsSchema,
} from '@jev-arena/ladder';
import { UsageError } from '../exit.ts';
import { isFolder, readText } from '../files.ts';
import { openReplayFile, replayFiles } from '../replays.ts';
import { MAX_LOG_BYTES } from '../results/log.ts';
import {
  LOG_FILE,
  MARKDOWN_FILE,
  readResults,
  readStored,
  readTable,
  REPLAYS,
  TABLE_FILE,
} from './folder.ts';
import { SEASONS, SEASONS_FILE } from './seasons.ts';

export interface Check {
  file: string;
  problem: string | null;
}

const REBUILD = 'run `jev-arena ladder` to write it again';

export const REPLAY_MISSING =
  `it is in ${LOG_FILE}, but the file is missing; restore it, ` +
  'or delete its line there and run `jev-arena ladder` to play that fight again';

/** The files that these fights name, and that are not there. */
export function missingReplays(folder: string, fights: readonly { replay: string }[]): string[] {
  return fights.map(({ replay }) => join(folder, replay)).filter((file) => !existsSync(file));
}

/** A table carries its own fighters and terms, so it is checked without today's settings, rules or brains. */
export function tableProblem(table: Leaderboard, results: readonly LadderResult[]): string | null {
  const rebuilt = leaderboardOf(new Book(table, table.standings.map(contenderOf), results));
  const keys = Object.keys(rebuilt) as (keyof Leaderboard)[];
  const key = keys.find((each) => !isDeepStrictEqual(rebuilt[each], table[each]));
  return key ? `it differs from what the log gives, in "${key}"; ${REBUILD}` : null;
}

function* replayChecks(folder: string, results: LadderResult[]): Generator<Check> {
  const unlogged = new Set(isFolder(join(folder, REPLAYS)) ? replayFiles([join(folder, REPLAYS)]) : []);
  for (const result of results) {
    const file = join(folder, result.replay);
    unlogged.delete(file);
    if (!existsSync(file)) {
      yield { file, problem: REPLAY_MISSING };
      continue;
    }
    const opened = openReplayFile(file);
    const field = opened.replay && disagreement(result, opened.replay, opened.digest);
    yield { file, problem: opened.problem ?? (field && `it differs from ${LOG_FILE}, in "${field}"`) };
  }
  for (const file of unlogged) yield { file, problem: `it is not in ${LOG_FILE}` };
}

function* tableChecks(folder: string, results: LadderResult[]): Generator<Check> {
  const { value: table, problem } = readTable(folder);
  yield { file: join(folder, TABLE_FILE), problem: table ? tableProblem(table, results) : problem };
  if (!table) return;
  const file = join(folder, MARKDOWN_FILE);
  const text = readText(file, MAX_LOG_BYTES);
  const same = text.ok && text.value.replaceAll('\r\n', '\n') === leaderboardMarkdown(table);
  yield { file, problem: same ? null : `it does not show what ${TABLE_FILE} holds; ${REBUILD}` };
}

function* seasonChecks(folder: string): Generator<Check> {
  const file = join(folder, SEASONS, SEASONS_FILE);
  if (!existsSync(file)) return;
  const { value, problem } = readStored(file, seasonsSchema);
  const wrong = value?.seasons.find((season) => {
    const table = readTable(join(folder, SEASONS, season.id)).value;
    return !table || !isDeepStrictEqual(seasonOf(table, season.id, season.name, season.date), season);
  });
  yield { file, problem: problem ?? (wrong ? `season ${wrong.id} differs from its own table` : null) };
}

/** Every replay against the log, and the tables against both. */
export function* ladderChecks(folder: string): Generator<Check> {
  let file = join(folder, LOG_FILE);
  try {
    const results = readResults(folder);
    yield* replayChecks(folder, results);
    file = join(folder, TABLE_FILE);
    yield* tableChecks(folder, results);
    yield* seasonChecks(folder);
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    yield { file, problem: error.lines.join(' ') };
  }
}
