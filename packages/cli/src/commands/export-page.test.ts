import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { openReplay } from '@jev-arena/match';
import { expect, test } from 'vitest';
import { cli, scratch } from '../testing/cli.ts';

const MARKUP = '</script><!-- <script> $& $` $1';

async function withReplay() {
  const cwd = scratch();
  writeFileSync(join(cwd, 'a.yaml'), `name: A\nauthor: me\nstrategy: '${MARKUP}'\n`);
  await cli(['fight', 'a.yaml', 'zen', '--brain', 'mock', '--out', 'a.json'], { cwd });
  return {
    path: (name) => join(cwd, name),
    run: (...args) => cli(['export', ...args], { cwd }),
  };
}

test("the page holds the replay, and a fighter's words cannot end its script", async () => {
  const { path, run } = await withReplay();
  expect(await run('a.json', 'a.json', '--html', 'out/a.html')).toMatchObject({
    status: 0,
    stdout: 'out/a.html\n',
  });
  const data = /<script id="replays"[^>]*>([^<]*)<\/script>\s*<\/body>/.exec(
    readFileSync(path('out/a.html'), 'utf8'),
  )[1];
  const opened = JSON.parse(data).map(({ text }) => openReplay(text));
  expect(opened.map(({ replay, problem }) => [replay.red.fighter.strategy, problem])).toEqual([
    [MARKUP, null],
    [MARKUP, null],
  ]);
});

test('an earlier export is replaced, and any other file only with --force', async () => {
  const { path, run } = await withReplay();
  writeFileSync(path('mine.html'), '<!doctype html>\n<html lang="en">mine');
  const refused = await run('a.json', '--html', 'mine.html');
  expect([refused.status, refused.stderr]).toEqual([2, expect.stringContaining('--force')]);
  expect(readFileSync(path('mine.html'), 'utf8')).toMatch(/mine$/);
  expect((await run('a.json', '--html', 'mine.html', '--force')).status).toBe(0);
  expect((await run('a.json', '--html', 'mine.html')).status).toBe(0);
});

test('an edited replay makes no page', async () => {
  const { path, run } = await withReplay();
  writeFileSync(path('b.json'), readFileSync(path('a.json'), 'utf8').replace('"name":"A"', '"name":"B"'));
  const { status, stderr } = await run('a.json', 'b.json', '--html', 'b.html');
  expect([status, stderr, existsSync(path('b.html'))]).toEqual([2, expect.stringContaining('b.json'), false]);
});
