import { execFileSync, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ARENAS } from '@jev-arena/engine';
import { recordFight, writeReplay } from '@jev-arena/match';
import { getQuickJS } from 'quickjs-emscripten';
import { build } from 'rolldown';
import { beforeAll, expect, test } from 'vitest';
import { BIN, ROOT } from '../packages/cli/src/testing/cli.ts';
import { corner, setupOf, STARTERS } from '../packages/match/src/testing/fights.ts';
import { launchChromium } from '../web/e2e/chromium.ts';

const corpus = join(ROOT, 'test', 'corpus');
const stored = readdirSync(corpus, { recursive: true, encoding: 'utf8' })
  .filter((name) => /replays[\\/].*\.json$/.test(name))
  .map((name) => readFileSync(join(corpus, name), 'utf8'));
const fresh = ARENAS.map((arena, i) => {
  const aids = { assist: i === 0, guard: i === 0, danger: true };
  const red = corner(i === 0 ? 'berserker' : STARTERS[i], 'mock', aids);
  return writeReplay(
    recordFight(setupOf(red, corner(STARTERS[7 - i], i === 1 ? 'random' : 'mock'), i, { arena })),
  );
});

// QuickJS has no TextEncoder, which the digest needs.
const TEXT_ENCODER = `globalThis.TextEncoder ??= class {
  encode(text) { return Uint8Array.from(unescape(encodeURIComponent(text)), (c) => c.charCodeAt(0)); }
};`;

let script: string;
beforeAll(async () => {
  const { output } = await build({
    input: join(ROOT, 'test', 'portable.ts'),
    write: false,
    output: { format: 'iife', name: 'arena' },
  });
  const texts = fresh.map(({ text }) => text);
  script = `${TEXT_ENCODER}\n${output[0].code}\nJSON.stringify([
    ${JSON.stringify([...stored, ...texts])}.map(arena.check), ${JSON.stringify(texts)}.map(arena.playAgain)]);`;
});

function olderNode(major: number) {
  const node = process.env[`NODE_${major}`] ?? 'node';
  expect(
    execFileSync(node, ['--version'], { encoding: 'utf8' }),
    `Set NODE_${major} to a Node ${major} binary`,
  ).toMatch(new RegExp(`^v${major}\\.`));
  return node;
}

async function runOnNode(major: number) {
  return execFileSync(olderNode(major), ['--print', "(0, eval)(require('fs').readFileSync(0, 'utf8'))"], {
    input: script,
    encoding: 'utf8',
  });
}

const engines: Record<string, () => Promise<string>> = {
  async Chromium() {
    const browser = await launchChromium();
    try {
      return await (await browser.newPage()).evaluate(script);
    } finally {
      await browser.close();
    }
  },
  QuickJS: async () => (await getQuickJS()).evalCode(script) as string,
  'Node 20': () => runOnNode(20),
  'Node 24': () => runOnNode(24),
};

test.each(Object.keys(engines))(
  '%s verifies the corpus, and plays the same fights as this Node',
  async (name) => {
    expect(stored.length).toBeGreaterThan(10);
    expect(JSON.parse(await engines[name]())).toEqual([
      [...stored, ...fresh].map(() => null),
      fresh.map(({ digest }) => digest),
    ]);
  },
);

test.each([20, 24])('the command line tells Node %i which version it needs', (major) => {
  const { status, stderr } = spawnSync(olderNode(major), [BIN, '--help'], { encoding: 'utf8' });
  expect(status).toBe(2);
  expect(stderr).toMatch(/^error: Jev Arena needs Node 26 or later, .*\n$/);
});
