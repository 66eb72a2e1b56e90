import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DAMAGE_SOURCES, OPTIONS, POWERUPS, SIDES } from '@jev-arena/engine';
import { Film, MODES, openReplay, REASONS } from '@jev-arena/match';
import { BRAIN_KINDS, FAILURES, SOURCES } from '@jev-arena/mind';
import { expect, test } from 'vitest';
import { cli, ROOT } from '../packages/cli/src/testing/cli.ts';

// What users have stored. If this fails, the change is at fault: never make the corpus again.
const corpus = join(ROOT, 'test', 'corpus');

test.each(['replays', 'ladder'])('the stored %s of format 1 verify', async (folder) => {
  const { status, lines } = await cli(['verify', join(corpus, 'format-1', folder), '--json']);
  expect([status, lines().filter((line) => !line.ok)]).toEqual([0, []]);
  expect(lines().length).toBeGreaterThanOrEqual(6);
});

test('the corpus covers every mechanic, arena, mode and aid', () => {
  const folder = join(corpus, 'format-1', 'replays');
  const seen = readdirSync(folder).flatMap((name) => {
    const replay = openReplay(readFileSync(join(folder, name), 'utf8')).replay!;
    const film = new Film(replay, replay.result.ticks);
    return [
      replay.mode,
      replay.arena.name,
      replay.result.reason,
      ...SIDES.flatMap((side) => [
        `brain ${replay[side].brain.kind}`,
        replay[side].aids.danger && 'danger',
        ...replay[side].aids.hide.map(() => 'hide'),
      ]),
      ...film
        .decisions()
        .flatMap((d) => [
          OPTIONS[d.move],
          OPTIONS[d.action],
          d.moveSource,
          d.actionSource,
          d.failure?.kind,
          d.fizzled && 'fizzle',
        ]),
      ...film.events.map((e) =>
        e.type === 'hit' ? `hit by ${e.source}` : e.type === 'pickup' ? e.kind : e.type,
      ),
    ];
  });
  const wanted = [
    MODES,
    REASONS,
    OPTIONS,
    SOURCES,
    FAILURES,
    POWERUPS,
    DAMAGE_SOURCES.map((source) => `hit by ${source}`),
    Object.keys(BRAIN_KINDS).map((kind) => `brain ${kind}`),
    [
      'pillars',
      'open',
      'corridors',
      'scatter',
      'danger',
      'hide',
      'fizzle',
      'shield-broken',
      'charge-lost',
      'dodged',
      'shot-stopped',
    ],
  ].flat();
  const found = new Set(seen);
  expect(wanted.filter((name) => !found.has(name))).toEqual([]);
});
