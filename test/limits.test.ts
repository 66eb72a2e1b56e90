import { mkdirSync, truncateSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { cli, scratch } from '../packages/cli/src/testing/cli.ts';

const env = { NODE_OPTIONS: '--max-old-space-size=128' };
const laughs = Array.from({ length: 9 }, (_, i) => `k${i + 1}: &k${i + 1} [${`*k${i},`.repeat(9)}]`);

/** A number is a size in bytes, which takes no room on most disks. */
const HOSTILE: [string, string | number, RegExp][] = [
  ['too large', 300 << 20, /limit|over \d+/],
  ['nested too deep', `name: ${'['.repeat(30_000)}`, /nest|deep/i],
  ['an alias bomb', ['k0: &k0 [x]', ...laughs].join('\n'), /alias/i],
];

const YAML_READERS: [string, string[], number][] = [
  ['x.yaml', ['validate', 'x.yaml'], 1],
  ['x.yaml', ['fight', 'zen', 'zen', '--arena', 'x.yaml'], 2],
  ['brains.yaml', ['brains', '--brains', 'brains.yaml'], 2],
  ['x.yaml', ['experiment', 'x.yaml'], 2],
  ['ladder/ladder.yaml', ['ladder'], 2],
];

async function expectRefusal(
  file: string,
  content: string | number,
  args: string[],
  status: number,
  cause: RegExp,
) {
  const cwd = scratch();
  const path = join(cwd, file);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, typeof content === 'string' ? content : '');
  if (typeof content === 'number') truncateSync(path, content);
  const ended = await cli(args, { cwd, env });
  expect(ended.stdout + ended.stderr).toMatch(cause);
  expect(ended.stderr).not.toMatch(/\n +at /);
  expect(ended.status).toBe(status);
}

test.each(
  YAML_READERS.flatMap((reader) =>
    HOSTILE.map((hostile) => [reader[1].join(' '), hostile[0], reader, hostile] as const),
  ),
)('%s refuses a file that is %s', (_command, _kind, [file, args, status], [, content, cause]) =>
  expectRefusal(file, content, args, status, cause),
);

test.each<[string, string, string | number, string[], number, RegExp]>([
  ['a huge replay', 'x.json', 300 << 20, ['verify', 'x.json'], 1, /limit/],
  [
    'a replay of nothing but brackets',
    'x.json',
    `{"a":${'['.repeat(3_000_000)}${']'.repeat(3_000_000)}}`,
    ['explain', 'x.json'],
    2,
    /replay/,
  ],
  [
    'a replay of nothing but objects',
    'x.json',
    `{"a":[${'{},'.repeat(2_700_000)}0]}`,
    ['explain', 'x.json'],
    2,
    /replay/,
  ],
  ['a huge log', 'ladder/results.jsonl', 300 << 20, ['ladder'], 2, /256 MB/],
  [
    'a log with an endless line',
    'ladder/results.jsonl',
    `${'['.repeat(5_000_000)}\n`,
    ['ladder'],
    2,
    /results\.jsonl/,
  ],
])('%s is refused', (_, ...refusal) => expectRefusal(...refusal));
