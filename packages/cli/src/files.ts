import { closeSync, fstatSync, openSync, readdirSync, readSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { decodeText, MAX_DOCUMENT_BYTES, type Parsed, type Problem } from '@jev-arena/document';
import { UsageError } from './exit.ts';

/** A path inside the installed package, for reading only. The bundle runs from dist/cli. */
export function packagePath(...parts: string[]): string {
  return join(import.meta.dirname, '../..', ...parts);
}

export function isSystemError(error: unknown): error is NodeJS.ErrnoException {
  return error instanceof Error && 'syscall' in error;
}

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file or folder; check the path',
  EISDIR: 'it is a folder, where a file is needed',
  ENOTDIR: 'part of the path is a file, where a folder is needed',
  EEXIST: 'a file of that name is in the way',
  EACCES: 'permission is denied; check its permissions, or choose another place',
  EPERM: 'permission is denied; check its permissions, or choose another place',
  EROFS: 'the place is read-only; choose another',
  ENOSPC: 'the disk is full; free some space and run the command again',
  ENAMETOOLONG: 'the name is too long',
};

export function explainSystemError(error: NodeJS.ErrnoException): string {
  return CAUSES[error.code ?? ''] ?? error.message;
}

export function isFolder(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() === true;
}

/** Reads no more than the limit, whatever the file is: a pipe or a device reports no size. */
export function readText(path: string, maxBytes: number): Parsed<string> {
  const fail = (code: string, message: string): Parsed<string> => ({
    ok: false,
    problems: [{ line: 1, column: 1, code, message }],
  });
  let handle: number | undefined;
  try {
    handle = openSync(path, 'r');
    const bytes = Buffer.allocUnsafe(Math.min(maxBytes, fstatSync(handle).size || maxBytes) + 1);
    let size = 0;
    for (let got = 1; got > 0 && size < bytes.length; size += got)
      got = readSync(handle, bytes, size, bytes.length - size, null);
    if (size > maxBytes)
      return fail(
        'file/too-large',
        `The file is over the limit of ${maxBytes / 1024} kB. Is it the right file?`,
      );
    return decodeText(bytes.subarray(0, size));
  } catch (error) {
    if (!isSystemError(error)) throw error;
    return fail('file/unreadable', `The file cannot be read: ${explainSystemError(error)}.`);
  } finally {
    if (handle !== undefined) closeSync(handle);
  }
}

/** Reads a file that a person wrote: a fighter, an arena, settings. */
export function readParsed<T>(path: string, parse: (text: string) => Parsed<T>): Parsed<T> {
  const text = readText(path, MAX_DOCUMENT_BYTES);
  return text.ok ? parse(text.value) : text;
}

export function locate(path: string, { line, column, message }: Problem): string {
  return `${path}:${line}:${column}: ${message}`;
}

/** As `readParsed`, for a file that the command cannot do without. */
export function loadParsed<T>(path: string, parse: (text: string) => Parsed<T>): T {
  const parsed = readParsed(path, parse);
  if (parsed.ok) return parsed.value;
  throw new UsageError(...parsed.problems.map((problem) => locate(path, problem)));
}

/** The files under a folder whose names match, in order. Hidden folders and node_modules are passed over. */
export function findFiles(folder: string, pattern: RegExp): string[] {
  const entries = readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
  return entries.flatMap((entry) => {
    if (entry.name.startsWith('.') || entry.name === 'node_modules') return [];
    const path = join(folder, entry.name);
    return entry.isDirectory() ? findFiles(path, pattern) : pattern.test(entry.name) ? [path] : [];
  });
}
