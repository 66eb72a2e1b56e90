import { existsSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { type BrainsFile, parseBrainsFile } from '@jev-arena/brains/remote';
import { printable } from '@jev-arena/document';
import { loadParsed, locate, readParsed } from '../files.ts';
import { tell } from '../terminal.ts';

const NAMES = ['brains.yaml', 'brains.yml'];

const fileIn = (folder: string): string | undefined =>
  NAMES.map((name) => join(folder, name)).find((path) => existsSync(path));

/**
 * The user's own files, then the current folder's. That one may be anyone's: it is not trusted with keys,
 * and a fault in it stops only the brains that it names.
 */
export function readBrainsFiles(option: string | undefined): BrainsFile[] {
  const own = [
    option ?? (process.env.JEV_ARENA_BRAINS || undefined),
    fileIn(join(process.env.XDG_CONFIG_HOME || join(homedir(), '.config'), 'jev-arena')),
  ].filter((path) => path !== undefined);
  const files = own.map((path) => ({ path, trusted: true, brains: loadParsed(path, parseBrainsFile) }));
  const path = fileIn('.');
  if (!path || own.some((other) => realpathSync(other) === realpathSync(path))) return files;
  const parsed = readParsed(path, parseBrainsFile);
  if (parsed.ok) return [...files, { path, trusted: false, brains: parsed.value }];
  for (const problem of parsed.problems) tell(`left out: ${printable(locate(path, problem))}`);
  return files;
}
