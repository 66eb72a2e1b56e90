import { existsSync } from 'node:fs';
import { type ArenaPlan, ARENAS, DEFAULT_ARENA, parseArena } from '@jev-arena/engine';
import { UsageError } from '../exit.ts';
import { loadParsed } from '../files.ts';

/** A built-in arena by its id, or a user's own file. */
export function loadArena(argument: string | undefined): ArenaPlan {
  if (argument === undefined) return DEFAULT_ARENA;
  const builtIn = ARENAS.find((arena) => arena.name === argument.toLowerCase());
  if (builtIn) return builtIn;
  if (existsSync(argument)) return loadParsed(argument, parseArena);
  throw new UsageError(
    `There is no arena "${argument}". Give an arena file, or one of ${ARENAS.map((arena) => arena.name).join(', ')}.`,
  );
}
