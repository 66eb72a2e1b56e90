import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import {
  type LadderResult,
  ladderResultSchema,
  type Leaderboard,
  leaderboardMarkdown,
  leaderboardSchema,
  writeLeaderboard,
} from '@jev-arena/ladder';
import { isRemote, labelBrain, type BrainInfo } from '@jev-arena/mind';
import type * as z from 'zod';
import { UsageError } from '../exit.ts';
import { isSystemError, readText } from '../files.ts';
import { saveFile } from '../outputs.ts';
import { MAX_LOG_BYTES, readLog, ResultLog } from '../results/log.ts';
import { SETTINGS_FILE } from './settings.ts';

export const LOG_FILE = 'results.jsonl';
export const TABLE_FILE = 'leaderboard.json';
export const MARKDOWN_FILE = 'LEADERBOARD.md';
export const REPLAYS = 'replays';

export type Stored<T> = { value: T; problem?: undefined } | { value?: undefined; problem: string };

/** Reads a JSON file that we wrote. One from a newer release is refused, so that it is never written over. */
export function readStored<T>(path: string, schema: z.ZodType<T>): Stored<T> {
  const text = readText(path, MAX_LOG_BYTES);
  if (!text.ok) return { problem: text.problems[0].message };
  let json: { version?: unknown };
  try {
    json = JSON.parse(text.value) as typeof json;
  } catch {
    return { problem: 'it is not JSON' };
  }
  const parsed = schema.safeParse(json);
  if (parsed.success) return { value: parsed.data };
  const { issues } = parsed.error;
  if (issues[0].path[0] === 'version' && typeof json.version === 'number')
    throw new UsageError(`${path} was written by a newer release. Update Jev Arena.`);
  return { problem: `it is damaged at ${issues[0].path.join('.') || 'the top level'}` };
}

export const readTable = (folder: string): Stored<Leaderboard> =>
  readStored(join(folder, TABLE_FILE), leaderboardSchema);

/** For a command that cannot do without the table. */
export function loadTable(folder: string): Leaderboard {
  const { value, problem } = readTable(folder);
  if (value) return value;
  throw new UsageError(
    `${join(folder, TABLE_FILE)} cannot be used: ${problem}`,
    `Write the table with: jev-arena ladder --out ${folder}`,
  );
}

export const readResults = (folder: string): LadderResult[] =>
  readLog(join(folder, LOG_FILE), ladderResultSchema);

function isLadder(folder: string): boolean {
  return existsSync(join(folder, SETTINGS_FILE)) || readTable(folder).value !== undefined;
}

/** Refuses a folder in which a file of somebody else's has a name that a ladder writes to. */
export function claimLadder(folder: string): void {
  if (isLadder(folder) || readResults(folder).length > 0) return;
  const taken = [TABLE_FILE, MARKDOWN_FILE].find((name) => existsSync(join(folder, name)));
  if (taken)
    throw new UsageError(`${folder} is not a ladder, and has a ${taken} of its own. Choose another --out.`);
}

export function protectRealTable(folder: string, table: Leaderboard | undefined, brain: BrainInfo): void {
  if (!table?.fights.length || !isRemote(table.terms.brain) || isRemote(brain)) return;
  throw new UsageError(
    `The table in ${folder} was played by ${labelBrain(table.terms.brain)}, and ${labelBrain(brain)} would replace it.`,
    'Choose another --out, or add --force. The results are kept either way.',
  );
}

export const waitingPath = (replay: string): string => join(REPLAYS, `.${basename(replay)}.part`);

/** A run that stopped before its first result leaves the last table standing. */
export function isWorthSaving(board: Leaderboard, before: Leaderboard | undefined): boolean {
  return board.fights.length > 0 || !before?.fights.length;
}

/** A ladder that this process has locked. */
export class LadderFolder {
  private constructor(
    readonly path: string,
    private readonly log: ResultLog<LadderResult>,
  ) {}

  static open<T>(path: string, use: (ladder: LadderFolder) => Promise<T> | T): Promise<T> {
    return ResultLog.open(join(path, LOG_FILE), ladderResultSchema, (log) => {
      const ladder = new LadderFolder(path, log);
      ladder.recover();
      return use(ladder);
    });
  }

  get results(): readonly LadderResult[] {
    return this.log.entries;
  }

  /** The replay waits under a hidden name until its result is logged, so neither is left without the other. */
  keep(result: LadderResult, replay: string | Buffer, paid: boolean): void {
    const waiting = join(this.path, waitingPath(result.replay));
    try {
      writeFileSync(waiting, replay, { flush: paid });
    } catch (error) {
      throw isSystemError(error) ? Object.assign(error, { path: join(this.path, result.replay) }) : error;
    }
    this.log.append(result, paid);
    renameSync(waiting, join(this.path, result.replay));
  }

  private recover(): void {
    const folder = join(this.path, REPLAYS);
    mkdirSync(folder, { recursive: true });
    for (const name of readdirSync(folder)) {
      const replay = /^\.(.+\.json)\.part$/.exec(name)?.[1];
      if (!replay) continue;
      if (this.results.some((result) => basename(result.replay) === replay))
        renameSync(join(folder, name), join(folder, replay));
      else rmSync(join(folder, name));
    }
  }
}

export function saveTables(folder: string, board: Leaderboard): void {
  const tables = { [TABLE_FILE]: writeLeaderboard(board), [MARKDOWN_FILE]: leaderboardMarkdown(board) };
  for (const [name, text] of Object.entries(tables)) {
    const path = join(folder, name);
    if (!existsSync(path) || readFileSync(path, 'utf8') !== text) saveFile(path, text);
  }
}
