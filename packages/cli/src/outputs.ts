import {
  accessSync,
  closeSync,
  constants,
  createWriteStream,
  existsSync,
  mkdirSync,
  openSync,
  readSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { dirname, resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import writeFileAtomic from 'write-file-atomic';
import { UsageError } from './exit.ts';
import { isSystemError } from './files.ts';

/** A kind of file that a command writes, and may replace unasked. */
export interface OutputKind {
  name: string;
  matches(path: string): boolean;
}

/** The kind of file that starts in one of these ways. */
export function startingWith(name: string, ...starts: string[]): OutputKind {
  const matches = (path: string): boolean => {
    const head = Buffer.alloc(Math.max(...starts.map((start) => Buffer.byteLength(start))));
    const handle = openSync(path, 'r');
    try {
      readSync(handle, head);
    } finally {
      closeSync(handle);
    }
    return starts.some((start) => head.toString().startsWith(start));
  };
  return { name, matches };
}

/** Refuses, before any work, a folder that cannot be written. */
export function claimFolder(folder: string): void {
  mkdirSync(folder, { recursive: true });
  accessSync(resolve(folder), constants.W_OK);
}

/** Refuses, before any work, a place that cannot be written or that holds another kind of file. */
export function claimOutput(path: string, kind: OutputKind, force = false): void {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (path === '' || /[\\/]$/.test(path) || (stats && !stats.isFile()))
    throw new UsageError(`"${path}" is not a file's name. Give one, rather than a folder's.`);
  claimFolder(dirname(path));
  if (!force && stats?.size && !kind.matches(path))
    throw new UsageError(`${path} exists, and is not ${kind.name}. Choose another name, or add --force.`);
}

/** Makes the folder, and replaces the file whole or not at all. `durable` also waits for the disk. */
export function saveFile(path: string, content: string, durable = false): void {
  mkdirSync(dirname(path), { recursive: true });
  try {
    writeFileAtomic.sync(path, content, { fsync: durable });
  } catch (error) {
    // Name the file that was asked for, not the temporary one beside it.
    throw isSystemError(error) ? Object.assign(error, { path }) : error;
  }
}

/** As `saveFile`, for content too large to hold: if `chunks` throws or `signal` aborts, the file is as it was. */
export async function saveStream(path: string, chunks: Iterable<string>, signal: AbortSignal): Promise<void> {
  const target = existsSync(path) ? realpathSync(path) : path;
  const partial = `${target}.${process.pid}.partial`;
  try {
    await pipeline(chunks, createWriteStream(partial), { signal });
    renameSync(partial, target);
  } catch (error) {
    throw isSystemError(error) ? Object.assign(error, { path }) : error;
  } finally {
    rmSync(partial, { force: true, maxRetries: 3 });
  }
}
