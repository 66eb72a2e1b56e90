import { existsSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { nearest } from '@jev-arena/document';
import { type Entrant, fighterId, parseFighter } from '@jev-arena/fighter';
import { UsageError } from './exit.ts';
import { isFolder, loadParsed, locate, packagePath, readParsed } from './files.ts';

const FIGHTER_FILE = /^[^.].*\.ya?ml$/is;
/** Notepad adds the ending, and Windows then hides it. */
const MISNAMED = /^[^.].*\.ya?ml\.txt$/is;
export const RENAME = 'This is not read, since its name ends in .txt. Rename it to end in .yaml.';
export const DEFAULT_FOLDER = 'fighters';

/** `--fighters`, or ./fighters, or where there is no such folder the built-in one. */
export function fightersFolder(option: string | undefined): string {
  if (option === undefined) return isFolder(DEFAULT_FOLDER) ? DEFAULT_FOLDER : packagePath('fighters');
  if (!isFolder(option))
    throw new UsageError(`There is no folder ${option}. Give --fighters a folder of fighter files.`);
  return option;
}

export const fighterFiles = (folder: string): string[] => filesIn(folder, FIGHTER_FILE);
export const misnamedFiles = (folder: string): string[] => filesIn(folder, MISNAMED);

function filesIn(folder: string, pattern: RegExp): string[] {
  return readdirSync(folder)
    .filter((name) => pattern.test(name))
    .sort()
    .map((name) => join(folder, name));
}

export function idOf(path: string): string {
  return fighterId(basename(path));
}

export function clash(a: string, b: string): string {
  return `${a} and ${b} have the same id, letter case aside. Rename one.`;
}

export function isPathLike(argument: string): boolean {
  return /[\\/]|\.ya?ml$/i.test(argument);
}

/** The file that a fighter argument means: a path, or an id in the folder or among the built-in fighters. */
export function findFighter(argument: string, option: string | undefined): string {
  const pathLike = isPathLike(argument);
  if (pathLike && existsSync(argument)) return argument;
  if (pathLike) throw new UsageError(`There is no file ${argument}. Check the path.`);
  const folders = [fighterFiles(fightersFolder(option)), fighterFiles(packagePath('fighters'))];
  const isFileOf = (file: string): boolean => idOf(file).toLowerCase() === fighterId(argument).toLowerCase();
  for (const files of folders) {
    const [found, twin] = files.filter(isFileOf);
    if (twin) throw new UsageError(clash(found, twin));
    if (found) return found;
  }
  if (existsSync(argument)) return argument;
  const misnamed = misnamedFiles(fightersFolder(option)).find((file) => isFileOf(file.slice(0, -4)));
  if (misnamed) throw new UsageError(`${misnamed}: ${RENAME}`);
  const ids = [...new Set(folders.flat().map(idOf))];
  const close = nearest(argument, ids);
  const hint = close
    ? `Did you mean ${close}?`
    : `Give a path, or an id such as ${ids.slice(0, 8).join(', ')}.`;
  throw new UsageError(`There is no fighter "${argument}". ${hint}`);
}

export function loadFighter(argument: string, option: string | undefined): Entrant {
  const path = findFighter(argument, option);
  return { id: idOf(path), fighter: loadParsed(path, parseFighter) };
}

/** Every valid fighter in a folder, and a line for each thing wrong with the rest. */
export function readField(folder: string): { field: Entrant[]; faults: string[] } {
  const field: Entrant[] = [];
  const faults = misnamedFiles(folder).map((path) => `${path}: ${RENAME}`);
  const seen = new Map<string, string>();
  for (const path of fighterFiles(folder)) {
    const id = idOf(path);
    const twin = seen.get(id.toLowerCase());
    const parsed = readParsed(path, parseFighter);
    seen.set(id.toLowerCase(), path);
    if (twin) faults.push(clash(twin, path));
    else if (parsed.ok) field.push({ id, fighter: parsed.value });
    if (!parsed.ok) faults.push(...parsed.problems.map((problem) => locate(path, problem)));
  }
  return { field, faults };
}

/** The whole field. An invalid fighter is an error, never a silent absence. */
export function loadField(option: string | undefined): Entrant[] {
  const { field, faults } = readField(fightersFolder(option));
  if (faults.length > 0) throw new UsageError(...faults);
  return field;
}

/**
 * The field, less the fighters under test. An author whose folder holds nobody else, as after a first `new`,
 * meets the built-in fighters.
 */
export function loadOpponents(option: string | undefined, tested: string[]): Entrant[] {
  const others = (field: Entrant[]): Entrant[] => field.filter(({ id }) => !tested.includes(id));
  const opponents = others(loadField(option));
  return opponents.length > 0 ? opponents : others(loadField(packagePath('fighters')));
}
