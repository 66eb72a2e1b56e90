import { cpSync, rmSync } from 'node:fs';
import { offlineBrain } from '@jev-arena/brains';
import { DEFAULT_ARENA, RULES } from '@jev-arena/engine';
import { parseFighter } from '@jev-arena/fighter';
import * as ladder from '@jev-arena/ladder';
import { headerOf, recordFight, writeReplay } from '@jev-arena/match';
import { NO_AIDS } from '@jev-arena/mind';
import { expect, test } from 'vitest';
import { saveTables } from '../ladder/folder.ts';
import { arenaWith } from '../testing/ladder.ts';

test('verify finds what was changed in any file of a ladder', async () => {
  const arena = arenaWith(3);
  await arena.ladder();
  const [first, second] = arena.log();
  const changes = {
    clean: () => {},
    crlf: (at) => ['results.jsonl', 'LEADERBOARD.md'].forEach((name) => arena.edit(at(name), /\n/g, '\r\n')),
    ticks: (at) => arena.edit(at('results.jsonl'), /"ticks":\d+/, '"ticks":1'),
    salt: (at) => arena.edit(at('results.jsonl'), '"salt":""', '"salt":"x"'),
    unlogged: (at) => arena.edit(at('results.jsonl'), /.*\n/, ''),
    garbled: (at) => arena.edit(at('results.jsonl'), '{', '['),
    missing: (at) => rmSync(arena.path(at(first.replay))),
    swapped: (at) => arena.write(at(first.replay), arena.read(at(second.replay))),
    rating: (at) => arena.edit(at('leaderboard.json'), /"high":[\d.]+/, '"high":2000'),
    posing: (at) => arena.edit(at('leaderboard.json'), '"kind":"rules"', '"kind":"decision"'),
    markdown: (at) => arena.edit(at('LEADERBOARD.md'), '**f0**', '**me**'),
  };
  for (const [name, change] of Object.entries(changes)) {
    cpSync(arena.path('ladder'), arena.path(`copies/${name}`), { recursive: true });
    change((file) => `copies/${name}/${file}`);
  }
  const { status, lines } = await arena.run('verify', 'copies', '--json');
  const failures = lines().filter(({ ok }) => !ok);
  const reasons = failures.toReversed().map(({ file, reason }) => [file.split(/[\\/]/)[1], reason]);
  expect(status).toBe(1);
  expect(Object.fromEntries(reasons)).toEqual({
    ticks: expect.stringContaining('"ticks"'),
    salt: expect.stringContaining('"seed"'),
    unlogged: 'it is not in results.jsonl',
    garbled: expect.stringContaining('results.jsonl:1'),
    missing: expect.stringContaining('missing'),
    swapped: expect.stringContaining('differs from results.jsonl'),
    rating: expect.stringContaining('"standings"'),
    posing: expect.stringContaining('differs from what the log gives'),
    markdown: expect.stringContaining('does not show'),
  });
});

test('a ladder of other rules, wording and mock verifies without its fighters, and is played afresh', async () => {
  const arena = arenaWith(2);
  const [red, blue] = ['f0', 'f1'].map((id) => {
    return ladder.contenderOf({ id, fighter: parseFighter(arena.read(`fighters/${id}.yaml`)).value });
  });
  const brain = { ...offlineBrain('mock'), model: 'mock-0' };
  const corner = ({ id, fighter }) => ({ id, fighter, brain, aids: NO_AIDS });
  const place = { name: DEFAULT_ARENA.name, digest: ladder.shortDigest(DEFAULT_ARENA) };
  const seed = ladder.seedOf('f0', 'f1', place.name, 1, '');
  const rules = { ...RULES, duration: RULES.duration / 2 };
  const setup = {
    rules,
    arena: DEFAULT_ARENA,
    seed,
    mode: 'realtime',
    latencyMs: null,
    red: corner(red),
    blue: corner(blue),
  };
  const replay = { ...recordFight(setup), wording: 0 };
  const terms = ladder.termsOf({ ...headerOf(setup), wording: 0 });
  const { text, digest } = writeReplay(replay);
  const result = {
    version: 1,
    terms: ladder.shortDigest(terms),
    brain: 'mock',
    model: 'mock-0',
    arena: place,
    number: 1,
    salt: '',
    seed,
    ...ladder.outcomeOf(replay.result, { red, blue }),
    replay: 'replays/old.json',
    digest,
  };
  const contest = { terms, arenas: [place], games: 2, pairing: 'roundrobin', rounds: 1 };
  arena.write('ladder/replays/old.json', text);
  arena.write('ladder/results.jsonl', JSON.stringify(result));
  arena.write('ladder/ladder.yaml', 'brain: mock\nmodel: mock-0\n');
  saveTables(arena.path('ladder'), ladder.leaderboardOf(new ladder.Book(contest, [red, blue], [result])));

  expect(await arena.run('verify', 'ladder')).toMatchObject({ status: 0 });
  expect(await arena.ladder()).toMatchObject({ played: 2, reused: 0 });
  expect(arena.log()[0]).toEqual(result);
  rmSync(arena.path('fighters'), { recursive: true });
  expect(await arena.run('verify', 'ladder')).toMatchObject({ status: 0 });
});
