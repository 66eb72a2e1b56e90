import * as fs from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import * as z from 'zod';
import { scratch } from '../testing/cli.ts';
import { MAX_LOG_BYTES, readLog, ResultLog } from './log.ts';

vi.mock('node:fs', { spy: true });

const schema = z.strictObject({ version: z.literal(1), name: z.string() });
const entry = (name) => ({ version: 1 as const, name });
const line = (name) => `${JSON.stringify(entry(name))}\n`;

function logOf(content) {
  const path = join(scratch(), 'results.jsonl');
  fs.writeFileSync(path, content);
  return path;
}

test.each([
  ['a torn last line', `${line('é')}{"version":1,"na`],
  ['a line torn inside a character', Buffer.from(`${line('é')}${line('é')}`).subarray(0, -4)],
  ['zeros from a power cut', `${line('é')}\0\0\0`],
  ['no last line break', line('é').trim()],
  ['CRLF, a byte-order mark and a blank line', `\uFEFF${line('é').trim()}\r\n\r\n`],
  ['a doubled line', `${line('é').trim()}\r\n${line('é')}`],
])('goes on after %s', async (_, content) => {
  const path = logOf(content);
  expect(readLog(path, schema)).toEqual([entry('é')]);
  await ResultLog.open(path, schema, (log) => ['b', 'c'].forEach((name) => log.append(entry(name))));
  expect(readLog(path, schema)).toEqual(['é', 'b', 'c'].map(entry));
});

test.each([
  [`${line('a')}{"ver\n${line('b')}`, /:2: This result is damaged \(it is not JSON/],
  [`${line('a')}<<<<<<< HEAD\n`, /:2: This is a conflict marker/],
  ['{"version":2}\n', /:1: .*newer release/],
  ['{"version":1,"name":3}', /:1: This result is damaged \(name/],
  ['my notes', /:1: This result is damaged/],
  [line('x'.repeat(70_000)), /:1: This result is damaged/],
])('refuses and keeps a damaged log (%#)', async (content, message) => {
  const path = logOf(content);
  await expect(ResultLog.open(path, schema, (log) => log.append(entry('z')))).rejects.toThrow(message);
  expect(fs.readFileSync(path, 'utf8')).toBe(content);
  expect(fs.readdirSync(join(path, '..'))).toEqual(['results.jsonl']);
});

test('refuses a log past the limit', () => {
  const path = logOf('');
  fs.truncateSync(path, MAX_LOG_BYTES + 1);
  expect(() => readLog(path, schema)).toThrow(/at most 256 MB/);
});

test('a full disk costs only the entry being written', async () => {
  const path = logOf(line('a'));
  await ResultLog.open(path, schema, (log) => {
    vi.mocked(fs.appendFileSync).mockImplementationOnce((handle) => {
      fs.writeSync(handle as number, '{"vers');
      throw Object.assign(new Error('full'), { code: 'ENOSPC', syscall: 'write' });
    });
    expect(() => log.append(entry('b'))).toThrow(expect.objectContaining({ code: 'ENOSPC', path }));
    expect(log.entries).toEqual([entry('a')]);
    log.append(entry('c'));
  });
  expect(fs.readFileSync(path, 'utf8')).toBe(line('a') + line('c'));
});
