import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { offlineBrain } from '@jev-arena/brains';
import { DEFAULT_ARENA, RULES } from '@jev-arena/engine';
import { parseFighter } from '@jev-arena/fighter';
import { splitOf } from '@jev-arena/insight';
import { recordFight, writeReplay } from '@jev-arena/match';
import { NO_AIDS } from '@jev-arena/mind';
import { expect, test } from 'vitest';
import { cli, scratch } from '../testing/cli.ts';

const fighter = (strategy) =>
  parseFighter(`
name: Pilot
author: your-handle
strategy: ${strategy}
reflexes:
  - { when: The enemy is charging a heavy shot., do: retreat }
  - { when: The moon is full., do: advance }
`).value;

function record(seed, { red = 'random', assist = false } = {}) {
  const corner = (brain, strategy, aids) => ({
    id: brain,
    fighter: fighter(strategy),
    brain: offlineBrain(brain),
    aids,
  });
  return recordFight({
    rules: { ...RULES, duration: 6 },
    arena: DEFAULT_ARENA,
    seed,
    mode: 'realtime',
    latencyMs: null,
    red: corner(red, 'I shoot.', { ...NO_AIDS, assist }),
    blue: corner('random', 'I punch.', NO_AIDS),
  });
}

function folderOf(...replays) {
  const cwd = scratch();
  mkdirSync(join(cwd, 'r'));
  for (const [i, replay] of replays.entries())
    writeFileSync(join(cwd, 'r', `${i}.json`), writeReplay(replay).text);
  return cwd;
}

const exportIn = (cwd, ...more) => cli(['export', 'r', '--dataset', 'rows.jsonl', ...more], { cwd });
const rowsIn = (cwd) =>
  readFileSync(join(cwd, 'rows.jsonl'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

test('a row has the request, the answers, the truth, the best option and the ending', async () => {
  const replay = record(1);
  const cwd = folderOf(replay, replay);
  expect((await exportIn(cwd)).stderr).toContain('1 replay given twice');
  const rows = rowsIn(cwd);
  const explained = (await cli(['explain', 'r/0.json', '--json'], { cwd })).lines();
  expect(rows.map((row) => [row.request, row.answers.move, row.truth.facts])).toEqual(
    explained.map((decision) => [decision.request, decision.probabilities.move, decision.facts]),
  );
  for (const { request, truth, best, outcome, side } of rows) {
    expect(truth.questions).toEqual({ reflex1: truth.facts.enemyCharging });
    expect(request.questions.move.criteria).toHaveProperty(best.move);
    expect(outcome).toMatchObject({ myHealth: replay.result[side].health, ticks: 120, reason: 'time' });
  }
  expect(new Set(rows.map((row) => row.truth.questions.reflex1)).size).toBe(2);
  expect(new Set(rows.map((row) => row.split)).size).toBe(1);
});

test('the best option is the one that the assist takes', async () => {
  const cwd = folderOf(record(2, { red: 'random', assist: true }));
  await exportIn(cwd);
  const aided = rowsIn(cwd).filter((row) => row.picked.actSource === 'assist');
  expect(aided.length).toBeGreaterThan(0);
  expect(aided.map((row) => row.best.act)).toEqual(aided.map((row) => row.picked.act));
});

test('the split takes its share of fights, and keeps the two legs of a seed together', () => {
  const replay = record(0);
  const splits = (corners) =>
    Array.from({ length: 2000 }, (_, seed) => splitOf({ ...replay, ...corners, seed }, 0.2));
  expect(splits({}).filter((split) => split === 'test').length / 2000).toBeCloseTo(0.2, 1);
  expect(splits({ red: replay.blue, blue: replay.red })).toEqual(splits({}));
});

test('requests that may differ from those sent are left out unless asked for', async () => {
  const aided = record(1, { assist: true });
  const cwd = folderOf(
    { ...aided, lookAhead: aided.lookAhead + 1 },
    { ...record(2), wording: aided.wording + 1 },
  );
  expect((await exportIn(cwd)).stderr).toContain('--reconstructed');
  expect(new Set(rowsIn(cwd).map((row) => `${row.side} ${row.reconstructed}`))).toEqual(
    new Set(['blue false']),
  );
  await exportIn(cwd, '--reconstructed');
  expect(new Set(rowsIn(cwd).map((row) => `${row.side} ${row.reconstructed}`))).toEqual(
    new Set(['blue false', 'red true', 'blue true']),
  );
});

test('another kind of file is replaced only with --force, and a bad replay loses no dataset', async () => {
  const cwd = folderOf(record(1));
  const path = join(cwd, 'rows.jsonl');
  writeFileSync(path, '{"my":"notes"}\n');
  expect(await exportIn(cwd)).toMatchObject({ status: 2, stderr: expect.stringContaining('--force') });
  expect(readFileSync(path, 'utf8')).toBe('{"my":"notes"}\n');
  expect((await exportIn(cwd, '--force')).status).toBe(0);

  const dataset = readFileSync(path, 'utf8');
  writeFileSync(join(cwd, 'r', '1.json'), '{"format":');
  expect(await exportIn(cwd)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('1.json cannot be used'),
  });
  expect(readFileSync(path, 'utf8')).toBe(dataset);
  expect(readdirSync(cwd).sort()).toEqual(['r', 'rows.jsonl']);
});
