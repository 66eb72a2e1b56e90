import {
  accessSync,
  constants,
  createWriteStream,
  existsSync,
  mkdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { open } from 'node:fs/promises';
import { dirname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { UsageError } from './exit.ts';
import { isSystemError } from './files.ts';

/** A kind of file that a command writes, known by how it starts. */
export interface OutputKind {
  name: string;
  start: string;
}

/** Refuses, before any work, a place that cannot be written or that holds another kind of file. */
export async function claimOutput(path: string, { name, start }: OutputKind, force = false): Promise<void> {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (path === '' || /[\\/]$/.test(path) || (stats && !stats.isFile()))
    throw new UsageError(`"${path}" is not a file's name. Give one for ${name}.`);
  mkdirSync(dirname(path), { recursive: true });
  accessSync(dirname(path), constants.W_OK);
  if (force || !stats?.size) return;
  const file = await open(path);
  const { buffer } = await file.read(Buffer.alloc(Buffer.byteLength(start))).finally(() => file.close());
  if (buffer.toString() !== start)
    throw new UsageError(`${path} exists, and is not ${name}. Choose another name, or add --force.`);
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
