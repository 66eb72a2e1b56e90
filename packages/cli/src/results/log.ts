import {
  appendFileSync,
  closeSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readFileSync,
  statSync,
  truncateSync,
} from 'node:fs';
import { dirname } from 'node:path';
import type * as z from 'zod';
import { UsageError } from '../exit.ts';
import { isSystemError } from '../files.ts';
import { lockFolder } from './lock.ts';

/** Some 300,000 fights. */
export const MAX_LOG_BYTES = 256 * 1024 * 1024;
const MAX_LINE_LENGTH = 64 * 1024;

interface Contents<T> {
  /** In the file's order. A line that a merge doubled comes once. */
  entries: T[];
  /** The bytes that hold whole entries. Any more are a write that was cut short. */
  size: number;
  /** Whether those end in a line break. */
  ended: boolean;
}

function parseJson(line: string): unknown {
  try {
    return line.length > MAX_LINE_LENGTH ? undefined : JSON.parse(line);
  } catch {
    return undefined;
  }
}

function read<T>(path: string, schema: z.ZodType<T>): Contents<T> {
  if (!existsSync(path)) return { entries: [], size: 0, ended: true };
  const stats = statSync(path);
  if (!stats.isFile() || stats.size > MAX_LOG_BYTES) {
    throw new UsageError(`${path} is not a file of at most ${MAX_LOG_BYTES >> 20} MB. Choose another --out.`);
  }
  const bytes = readFileSync(path);
  const lines = bytes.toString().split('\n');
  const last = lines[lines.length - 1];
  // After a power cut, what was not written reads as zeros.
  const torn = /^[{\0]/.test(last) && parseJson(last) === undefined;
  if (torn) lines.pop();

  const seen = new Set(['']);
  const entries: T[] = [];
  for (const [i, untrimmed] of lines.entries()) {
    const line = untrimmed.trim();
    if (seen.has(line)) continue;
    seen.add(line);
    const json = parseJson(line);
    const parsed = schema.safeParse(json);
    if (!parsed.success) throw new UsageError(`${path}:${i + 1}: ${whyNot(line, json, parsed.error)}`);
    entries.push(parsed.data);
  }
  return { entries, size: torn ? bytes.lastIndexOf('\n') + 1 : bytes.length, ended: torn || last === '' };
}

function whyNot(line: string, json: unknown, { issues: [issue] }: z.ZodError): string {
  if (/^(<{7}|={7}|>{7}|\|{7})/.test(line))
    return 'This is a conflict marker from git. Delete the marker lines, and keep the results of both sides.';
  if (issue.path[0] === 'version' && typeof (json as { version: unknown }).version === 'number')
    return 'This result was written by a newer release. Update Jev Arena.';
  const fault =
    json === undefined ? 'it is not JSON' : `${issue.path.join('.')}: ${issue.message.slice(0, 200)}`;
  return `This result is damaged (${fault}). Restore the file, or delete the line to play that fight again.`;
}

/** The entries of a log, without locking or changing it. There are none where there is no file. */
export function readLog<T>(path: string, schema: z.ZodType<T>): T[] {
  return read(path, schema).entries;
}

/** A file of JSON lines that is only ever added to, by one process at a time. */
export class ResultLog<T> {
  private handle: number | undefined;

  private constructor(
    private readonly path: string,
    private readonly contents: Contents<T>,
  ) {}

  /** Locks the log's folder while `use` runs. Give entries a numeric `version`, so that a newer one is named so. */
  static async open<T, R>(
    path: string,
    schema: z.ZodType<T>,
    use: (log: ResultLog<T>) => Promise<R> | R,
  ): Promise<R> {
    mkdirSync(dirname(path), { recursive: true });
    const unlock = await lockFolder(dirname(path));
    let log: ResultLog<T> | undefined;
    try {
      log = new ResultLog(path, read(path, schema));
      // Find out before paying for a fight that its result can be kept.
      if (existsSync(path)) closeSync(openSync(path, 'a'));
      return await use(log);
    } finally {
      log?.close();
      unlock();
    }
  }

  get entries(): readonly T[] {
    return this.contents.entries;
  }

  /** Once this returns, the entry outlives the process; with `durable`, a power cut too. */
  append(entry: T, durable = false): void {
    const { contents, path } = this;
    const line = `${contents.ended ? '' : '\n'}${JSON.stringify(entry)}\n`;
    const size = contents.size + Buffer.byteLength(line);
    if (size > MAX_LOG_BYTES)
      throw new UsageError(
        `${path} has reached its limit of ${MAX_LOG_BYTES >> 20} MB. Go on in a new --out.`,
      );
    try {
      if (this.handle === undefined) {
        if (existsSync(path)) truncateSync(path, contents.size);
        this.handle = openSync(path, 'a');
      }
      appendFileSync(this.handle, line);
      if (durable) fsyncSync(this.handle);
    } catch (error) {
      // Opening it again cuts off the part of a line that a full disk let through.
      this.close();
      throw isSystemError(error) ? Object.assign(error, { path }) : error;
    }
    contents.entries.push(entry);
    contents.size = size;
    contents.ended = true;
  }

  private close(): void {
    if (this.handle !== undefined) closeSync(this.handle);
    this.handle = undefined;
  }
}
