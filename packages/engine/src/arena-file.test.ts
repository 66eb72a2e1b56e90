import { expect, test } from 'vitest';
import { DEFAULT_ARENA, layOut, parseArena } from './index.ts';

const twins = (things) => things.flatMap((thing) => [thing, { ...thing, x: -thing.x, y: -thing.y }]);
const pillars = (r, ...places) => twins(places.map(([x, y]) => ({ x, y, r })));
const check = (fields) => parseArena(JSON.stringify({ name: 'mine', ...fields }, null, 1));

test('reads YAML, with defaults', () => {
  const { value } = parseArena('Name: 2\npillars:\n  - {x: 3, y: 0, r: 1}\n  - x: -3,0\n    Y: 0\n    r: 1');
  expect(value).toEqual({
    ...DEFAULT_ARENA,
    name: '2',
    pillars: [
      { x: 3, y: 0, r: 1 },
      { x: -3, y: 0, r: 1 },
    ],
    pads: [],
  });
});

test('names the missing twin, on the line of the lone pillar', () => {
  const { problems } = parseArena('name: a\npillars:\n  - {x: 3, y: 0, r: 1}');
  expect(problems).toMatchObject([
    { line: 3, code: 'arena/not-symmetric', message: expect.stringContaining('Add {x: -3, y: 0, r: 1}') },
  ]);
});

test.each([
  ['a lone pad', { pads: [{ x: 1, y: 1 }] }, 'not-symmetric'],
  [
    'twins of two sizes',
    {
      pillars: [
        { x: 3, y: 0, r: 1 },
        { x: -3, y: 0, r: 2 },
      ],
    },
    'not-symmetric',
  ],
  ['a doubled pad', { pads: twins([{ x: 0, y: 0 }]) }, 'duplicate'],
  ['a start that reaches a wall', { start: { x: 9, y: 0, dy: 6.6 } }, 'outside'],
  ['starts that can meet', { start: { x: 5, y: 0, dx: 4 } }, 'starts-too-close'],
  ['a pillar at the corner of the start', { pillars: pillars(1, [8, 4.5]) }, 'blocked'],
  ['a pillar on the centre', { pillars: [{ x: 0, y: 0, r: 1 }] }, 'blocked'],
  ['a pillar beyond the wall', { pillars: pillars(1, [0, 9]) }, 'outside'],
  ['a pad in a wall', { pads: twins([{ x: 0, y: 6.8 }]) }, 'outside'],
  ['a pad in a pillar', { pillars: pillars(1, [3, 3]), pads: twins([{ x: 3, y: 4.2 }]) }, 'blocked'],
  ['a fence from wall to wall', { pillars: pillars(2, [5, -4.5], [5, 0], [5, 4.5]) }, 'unreachable'],
  ['a ring round the centre', { pillars: pillars(1.5, [2.5, 0], [0, 2.5]) }, 'unreachable'],
  [
    'a pad shut in a corner',
    { pillars: pillars(0.6, [9.6, 6.2], [10.2, 5], [11.4, 4.8]), pads: twins([{ x: 11.2, y: 6.3 }]) },
    'unreachable',
  ],
  ['more scattered pillars than fit', { scatter: { pairs: 30 } }, 'bad-scatter'],
  ['radii the wrong way round', { scatter: { pairs: 1, smallest: 2, largest: 1 } }, 'bad-scatter'],
  ['too many pillars', { pillars: pillars(1, ...Array.from({ length: 33 }, () => [3, 3])) }, 'too-big'],
  ['an escape in the name', { name: 'a\x1B' }, 'custom'],
])('refuses %s', (_, fields, code) => {
  expect(new Set(check(fields).problems?.map((problem) => problem.code))).toEqual(new Set([`arena/${code}`]));
});

test.each([
  ['a fence with one way through', { pillars: pillars(2, [5, -4.5], [5, 0], [5, 5.1]) }],
  ['a closed ring with nothing in it', { pillars: pillars(0.5, [3, 0], [4, 1], [5, 0], [4, -1]) }],
  ['a pad on the centre', { pads: [{ x: 0, y: 0 }] }],
])('accepts %s', (_, fields) => {
  expect(check(fields).problems).toBeUndefined();
});

test("scatters pillars among the file's own", () => {
  const own = pillars(1, [3, 3]);
  const arena = layOut(check({ pillars: own, scatter: { pairs: 2 } }).value, 0);
  expect(arena.pillars).toHaveLength(6);
  expect(arena.pillars.slice(0, 2)).toEqual(own);
});
