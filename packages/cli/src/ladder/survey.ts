import { join, resolve } from 'node:path';
import { type ArenaPlan, ARENAS, parseArena, RULES } from '@jev-arena/engine';
import {
  type Contender,
  contenderOf,
  type Contest,
  formatFor,
  type Fixture,
  seedOf,
  termsOf,
  type Leaderboard,
  type Shard,
  shortDigest,
  slugOf,
} from '@jev-arena/ladder';
import { headerOf, type Setup } from '@jev-arena/match';
import type { BrainInfo } from '@jev-arena/mind';
import { UsageError } from '../exit.ts';
import { fightersFolder, loadField } from '../fighters.ts';
import { loadParsed, packagePath } from '../files.ts';
import { loadArena } from '../play/arenas.ts';
import { defaultBrainId } from '../play/brain-pool.ts';
import type { PlayOptions } from '../program/options.ts';
import { claimLadder, readTable } from './folder.ts';
import { DEFAULT_SETTINGS, readSettings, type Settings, SETTINGS_FILE } from './settings.ts';

/** What the log's size limit has room for. */
const MOST_FIGHTS = 250_000;

export interface LadderOptions extends PlayOptions {
  out: string;
  games?: number;
  format?: Settings['format'];
  rounds?: number;
  dryRun?: boolean;
  shard?: Shard;
  salt?: string;
  trust?: boolean;
  force?: boolean;
  json?: boolean;
}

/** A ladder as it lies, with the command's flags laid over it. */
export interface Survey {
  options: LadderOptions;
  field: Contender[];
  /** What ladder.yaml holds now, and is to hold. */
  stored: Settings | undefined;
  settings: Settings;
  arenas: ArenaPlan[];
  /** Files that the settings now need in the ladder's folder, by path. */
  imports: Map<string, string>;
  table: Leaderboard | undefined;
  salt: string;
}

function sharedByBothSides(options: LadderOptions): LadderOptions {
  const { red = options.brain, blue = options.brain, redAids, blueAids } = options;
  if (red !== blue || redAids || blueAids) {
    throw new UsageError(
      'A ladder rates fighters, so both sides get one brain and the same aids. Use --brain, --assist, --guard and --danger.',
      `To turn an aid off again, set it to false in ${join(options.out, SETTINGS_FILE)}.`,
      'To set brains against each other, see: jev-arena experiment --help',
    );
  }
  return { ...options, brain: red };
}

function withFlags(stored: Settings | undefined, options: LadderOptions): Settings {
  const { brain, mode, latency, games, format, rounds, assist, guard, danger, budget, concurrency } = options;
  // Limits on one run become the ladder's own only when it is new.
  const flags = {
    brain,
    mode,
    latency,
    games,
    format,
    rounds,
    assist,
    guard,
    danger,
    ...(!stored && { budget, concurrency }),
  };
  const given = Object.entries(flags).filter(([, value]) => value !== undefined);
  return {
    ...(stored ?? { ...DEFAULT_SETTINGS, brain: defaultBrainId() }),
    ...(mode === 'lockstep' && { latency: undefined }),
    ...Object.fromEntries(given),
  };
}

const builtInArena = (name: string): ArenaPlan | undefined =>
  ARENAS.find((arena) => arena.name === name.toLowerCase());

function settingsArena(folder: string, name: string): ArenaPlan {
  try {
    return builtInArena(name) ?? loadParsed(resolve(folder, name), parseArena);
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    const known = ARENAS.map((arena) => arena.name).join(', ');
    throw new UsageError(
      `${join(folder, SETTINGS_FILE)}: the arena "${name}" is not one of ${known}, nor a usable file.`,
      ...error.lines,
    );
  }
}

export function survey(given: LadderOptions): Survey {
  const options = sharedByBothSides(given);
  const folder = options.out;
  const field = loadField(options.fighters).map(contenderOf);
  if (field.length < 2) {
    throw new UsageError(
      `A ladder needs two fighters, and ${fightersFolder(options.fighters)} has ${field.length}. Start one with: jev-arena new NAME`,
      `For company, copy in the built-in fighters from ${packagePath('fighters')}`,
    );
  }
  claimLadder(folder);
  const stored = readSettings(folder);
  const settings = withFlags(stored, options);
  if (settings.mode === 'lockstep' && settings.latency !== undefined)
    throw new UsageError('--latency has no effect in lockstep, where the world waits. Add --mode realtime.');
  const imports = new Map<string, string>();
  let arenas: ArenaPlan[];
  if (options.arena === undefined) {
    const listed = settings.arenas.map((name) => settingsArena(folder, name));
    arenas = [...new Map(listed.map((arena) => [shortDigest(arena), arena])).values()];
  } else {
    const arena = loadArena(options.arena);
    // A copy goes with the ladder, so that shards and later runs find it.
    const copy = `arenas/${slugOf(arena.name)}-${shortDigest(arena).slice(0, 8)}.yaml`;
    if (!builtInArena(options.arena))
      imports.set(
        copy,
        loadParsed(options.arena, (value) => ({ ok: true, value })),
      );
    settings.arenas = [imports.size > 0 ? copy : arena.name];
    arenas = [arena];
  }
  const salt = `${options.salt ?? ''}${options.seed === undefined ? '' : `#${options.seed}`}`;
  return { options, field, stored, settings, arenas, imports, table: readTable(folder).value, salt };
}

/** A fight on this ladder's terms. Without a fixture, any one. */
export function setupOf<B>(survey: Survey, brain: B, fixture?: Fixture): Setup<B> {
  const { red, blue, arena, number } = fixture ?? {
    red: survey.field[0],
    blue: survey.field[1],
    arena: 0,
    number: 1,
  };
  const { mode, latency, assist, guard, danger } = survey.settings;
  const aids = { assist, guard, danger, hide: [] };
  const plan = survey.arenas[arena];
  return {
    rules: RULES,
    arena: plan,
    seed: seedOf(red.id, blue.id, plan.name, number, survey.salt),
    mode,
    latencyMs: latency ?? null,
    red: { id: red.id, fighter: red.fighter, brain, aids },
    blue: { id: blue.id, fighter: blue.fighter, brain, aids },
  };
}

/** `brain.model` is the version that answers. */
export function contestOf(survey: Survey, brain: BrainInfo): Contest {
  const { field, settings, arenas } = survey;
  const terms = termsOf(headerOf(setupOf(survey, brain)));
  const format = formatFor(field.length, settings.format, settings.rounds);
  const fights = Math.ceil((field.length * format.rounds) / 2) * settings.games;
  if (fights > MOST_FIGHTS) {
    throw new UsageError(
      `That is ${fights} fights, and a ladder holds at most ${MOST_FIGHTS}. Lower --games or --rounds, or use --format swiss.`,
    );
  }
  return {
    terms,
    arenas: arenas.map((arena) => ({ name: arena.name, digest: shortDigest(arena) })),
    games: settings.games,
    ...format,
  };
}
