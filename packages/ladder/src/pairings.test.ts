import { describe, expect, test } from 'vitest';
import { Book } from './book.ts';
import { fixturesOf, replayPath, seedOf } from './identity.ts';
import { formatFor } from './pairings.ts';
import { leaderboardOf, writeLeaderboard } from './table.ts';
import { contender, contestOf, fieldOf, simulate } from './testing/simulation.ts';

const tableOf = (book) => writeLeaderboard(leaderboardOf(book));

test.each([
  [16, 'auto', undefined, 'roundrobin', 15],
  [17, 'auto', undefined, 'swiss', 7],
  [1000, 'auto', undefined, 'swiss', 12],
  [4, 'swiss', 9, 'swiss', 3],
  [20, 'roundrobin', 3, 'roundrobin', 19],
] as const)('%i fighters, %s, %s rounds', (size, format, given, pairing, rounds) => {
  expect(formatFor(size, format, given)).toEqual({ pairing, rounds });
});

test('a pairing is played from both sides in each arena', () => {
  const arenas = ['a', 'b'].map((name) => ({ name, digest: name.repeat(16) }));
  const [one, other] = fieldOf(2);
  const fixtures = fixturesOf(contestOf(2, { games: 8, arenas }), one, other);
  expect(fixtures.map(({ arena, red }) => `${arena}${red.id}`).sort()).toEqual(
    ['0f0', '0f1', '1f0', '1f1'].flatMap((each) => [each, each]),
  );
  expect(new Set(fixtures.map(({ arena, number }) => `${arena} ${number}`)).size).toBe(8);
  expect(fixturesOf(contestOf(2, { games: 2, arenas }), other, one)).toEqual(fixtures.slice(0, 2));
});

test('every input changes the seed', () => {
  const inputs = [
    ['a', 'b', 'open', 1, ''],
    ['b', 'a', 'open', 2, ''],
    ['a', 'c', 'open', 1, ''],
    ['a', 'b', 'open', 3, ''],
    ['a', 'b', 'open', 1, 'salt'],
  ] as const;
  expect(new Set(inputs.map((input) => seedOf(...input))).size).toBe(5);
});

test('no id leaves the folder of replays', () => {
  expect(replayPath('../../C:\\x)', '日本', 'ab'.repeat(32))).toBe('replays/c-x-vs-x-abababababab.json');
});

describe('a round robin', () => {
  const log = simulate(new Book(contestOf(6), fieldOf(6)));
  const cost = (field, changes = {}) => {
    const book = new Book(contestOf(field.length, changes), field, log);
    const expected = book.missing();
    expect(simulate(book)).toHaveLength(expected);
    return expected;
  };

  test('costs only what is missing', () => {
    const rest = fieldOf(6).slice(1);
    expect(log).toHaveLength(30);
    expect(cost(fieldOf(7))).toBe(12);
    expect(cost(rest)).toBe(0);
    expect(cost([...rest, contender('f0', { color: '#ffffff', tagline: 'New', name: 'Other' })])).toBe(0);
    expect(cost([...rest, contender('f0', { strategy: 'Hide.' })])).toBe(10);
    expect(cost(fieldOf(6), { games: 3 })).toBe(15);
    expect(cost(fieldOf(6), { arenas: [{ name: 'pillars', digest: '2'.repeat(16) }] })).toBe(30);
  });

  test('stopped early, it has played every pairing alike', () => {
    const book = new Book(contestOf(6, { games: 10 }), fieldOf(6));
    simulate(book, { most: 60 });
    expect(book.scores().map(({ games }) => games)).toEqual(Array(15).fill(4));
  });

  const { terms } = contestOf(6);
  test.each([
    { rules: 'f'.repeat(16) },
    { mode: 'lockstep' },
    { latencyMs: 100 },
    { aids: { ...terms.aids, guard: true } },
    { brain: { ...terms.brain, model: 'mock-2' } },
    { brain: { ...terms.brain, id: 'mock-slow' } },
  ])('counts nothing played under other terms: %j', (change) => {
    expect(cost(fieldOf(6), { terms: { ...terms, ...change } })).toBe(30);
  });

  test('gives one table in any order, where two machines played the same fights', () => {
    const twice = [...log, ...simulate(new Book(contestOf(6), fieldOf(6)), { salt: 'other' })];
    const book = new Book(contestOf(6), fieldOf(6), twice);
    expect(book.results()).toHaveLength(30);
    expect(tableOf(new Book(contestOf(6), fieldOf(6).reverse(), twice.toReversed()))).toBe(tableOf(book));
  });
});

describe('Swiss', () => {
  const open = (size, log = [], changes = {}) => new Book(contestOf(size, changes), fieldOf(size), log);
  const whole = open(21);
  const log = simulate(whole);

  test.each([2, 3, 5, 17, 40])('%i fighters all meet enough opponents, with few to spare', (size) => {
    const book = open(size, [], { pairing: 'swiss' });
    const least = book.missing();
    const { length } = simulate(book);
    expect(Math.min(...book.opponents().map((met) => met.size))).toBe(book.contest.rounds);
    expect(length).toBeGreaterThanOrEqual(least);
    expect(length).toBeLessThanOrEqual(least * 1.1 + 2);
  });

  test('resumes to the same table wherever it was stopped', () => {
    const saved = [];
    for (let more; (more = simulate(open(21, saved), { most: 7 })).length > 0;) saved.unshift(...more);
    expect(tableOf(open(21, saved))).toBe(tableOf(whole));
  });

  test('sharded a round at a time, it gives the same table', () => {
    const saved = [];
    while (open(21, saved).missing() > 0)
      saved.push(...[1, 2, 3].flatMap((index) => simulate(open(21, saved), { shard: { index, count: 3 } })));
    expect(saved).toHaveLength(log.length);
    expect(tableOf(open(21, saved))).toBe(tableOf(whole));
  });

  test('a newcomer costs only its own fights', () => {
    expect(open(22, log).missing()).toBe(14);
    expect(simulate(open(22, log))).toHaveLength(14);
  });

  test('more games add to the pairings that there are', () => {
    expect(simulate(open(21, log, { games: 4 }))).toHaveLength(log.length);
  });

  test('a round robin that outgrows itself keeps its results', () => {
    expect(simulate(open(17, simulate(open(16))))).toHaveLength(14);
  });
});
