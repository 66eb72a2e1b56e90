import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as z from 'zod';
import { fighterId, fighterSchema, parseFighter, playedText, starterFile, writeFighter } from './index.ts';
import { fileSchema } from './parse.ts';
import { checkParse, mutant } from './testing/fuzz.ts';

function file(fields = {}) {
  const all = { name: 'Ada', author: 'your-handle', strategy: 'I win.', ...fields };
  return Object.entries(all)
    .map(([key, value]) => `${key}: ${value}\n`)
    .join('');
}
const read = (fields) => parseFighter(file(fields)).value;

test('fills in the defaults', () => {
  expect(read({ reflexes: '[{when: I am hit., do: dash}]' })).toStrictEqual({
    name: 'Ada',
    author: 'your-handle',
    color: expect.stringMatching(/^#[0-9a-f]{6}$/),
    strategy: 'I win.',
    actions: {},
    reflexes: [{ when: 'I am hit.', do: 'dash', threshold: 0.7 }],
    fallback: 'strafe_left',
    min_confidence: 0.2,
  });
  expect(read({ name: 'Bob' }).color).not.toBe(read().color);
});

test.each([
  ['name', '007', '007'],
  ['name', 'Null', 'Null'],
  ['name', 'Cafe\u0301', 'Café'],
  ['name', '👨‍👩‍👧‍👦'.repeat(24), '👨‍👩‍👧‍👦'.repeat(24)],
  ['name', '🇳🇿'.repeat(24), '🇳🇿'.repeat(24)],
  ['author', '@Some-One', 'Some-One'],
  ['color', '#FF8800', '#ff8800'],
  ['color', '"#f80"', '#ff8800'],
  ['color', '001e10', '#001e10'],
  ['strategy', `|\n  ${'a'.repeat(349)}   \n\n  ${'b'.repeat(350)}`, `${'a'.repeat(349)} ${'b'.repeat(350)}`],
  ['actions', '\n  Take Cover: Often.\n  dash:', { take_cover: 'Often.' }],
  ['min_confidence', '0', 0],
])('reads %s: %s', (key, typed, value) => {
  expect(read({ [key]: typed })[key]).toEqual(value);
});

test.each([
  ['name', 'x'.repeat(25), '25 characters'],
  ['name', `x${'\u0334'.repeat(400)}`, 'too many accents'],
  ['name', '"a\\nb"', 'control or invisible'],
  ['name', 'a\u200Bb', '\\u{200b}'],
  ['name', '" "', 'empty'],
  ['strategy', 'null', 'empty'],
  ['author', 'Ada Lovelace', 'GitHub handle'],
  ['color', 'orange', '#ff8800'],
  ['strategy', 'x'.repeat(703), 'Cut 3'],
  ['strategy', '"\\e[2J"', '\\u{1b}'],
  ['actions', '{sheild: Now.}', '"shield"'],
  ['reflexes', `[${'{when: a, do: dash}, '.repeat(5)}]`, '4 or fewer'],
  ['reflexes', '[{when: a, do: dash, threshold: 0}]', 'from 0.05 to 1'],
  ['reflexes', '[{when: a}]', '"do" is missing'],
  ['fallback', 'dash', 'Use one of: advance'],
  ['min_confidence', '95%', 'from 0 to 0.9'],
])('refuses %s: %s', (key, typed, words) => {
  expect(parseFighter(file({ [key]: typed })).problems).toEqual([
    expect.objectContaining({
      code: expect.stringMatching(/^fighter\//),
      message: expect.stringContaining(words),
    }),
  ]);
});

test.each([
  { name: 'a\x1Bb' },
  { name: ' a' },
  { strategy: 'a\nb' },
  { tagline: '' },
  { author: '@a' },
  { color: '#FF8800' },
])('a stored fighter cannot have %j, which no file gives', (change) => {
  expect(fighterSchema.safeParse({ ...read(), ...change }).success).toBe(false);
});

test('every fighter that can be stored is read back from its file', async () => {
  const awkward = fc.constantFrom(
    ...'#:-"\'“”‘’*&!|>[{~@%,\\ a1'.split(''),
    ' #',
    ': ',
    'null',
    ' color:',
    'word '.repeat(4),
  );
  const words = fc.string({
    unit: fc.oneof(awkward, awkward, fc.string({ unit: 'grapheme', maxLength: 1 })),
    minLength: 1,
  });
  await fc.assert(
    fc.property(words, words, (a, b) => {
      const fighter = {
        ...read(),
        name: a,
        tagline: b,
        strategy: b,
        actions: { dash: a },
        reflexes: [{ when: b, do: 'wait', threshold: 1 }],
      };
      fc.pre(fighterSchema.safeParse(fighter).success);
      expect(parseFighter(writeFighter(fighter))).toEqual({ ok: true, value: fighter });
    }),
    { seed: 1, numRuns: 300 },
  );
});

test.each(['Iron Duke', '007', 'No. #1: "me"', '“Q”', '龍'])('the starter file for %s is valid', (name) => {
  expect(parseFighter(starterFile(name, 'your-handle')).value).toMatchObject({ name, author: 'your-handle' });
});

test('an id is the file name without its ending', () => {
  expect(['b.c.yaml', 'Zen.YML', 'cafe\u0301.yml'].map(fighterId)).toEqual(['b.c', 'Zen', 'café']);
});

describe('the played text', () => {
  const base = { actions: '{dash: a, shoot: b}', reflexes: '[{when: a, do: dash}]' };
  const played = (change) => playedText(read({ ...base, ...change }));

  test('ignores looks and the order of notes', () => {
    expect(
      played({ name: 'B', author: 'c', tagline: 'd', color: '#000', actions: '{shoot: b, dash: a}' }),
    ).toBe(played());
  });

  test.each([
    { strategy: 'I lose.' },
    { actions: '{dash: b, shoot: a}' },
    { reflexes: '[{when: a, do: dash, threshold: 1}]' },
    { fallback: 'advance' },
    { min_confidence: 0 },
  ])('changes with %j', (change) => {
    expect(played(change)).not.toBe(played());
  });
});

test('the JSON Schema is current (vitest -u rewrites it)', async () => {
  const schema = z.toJSONSchema(fileSchema(), { io: 'input', target: 'draft-7' });
  await expect(`${JSON.stringify(schema, null, 2)}\n`).toMatchFileSnapshot(
    '../../../schema/fighter.schema.json',
  );
});

test('mutated files are read or explained', () => {
  const accepted = Array.from({ length: 600 }, (_, seed) => checkParse(mutant(seed)));
  expect(new Set(accepted)).toEqual(new Set([true, false]));
});

test.each([
  ['name:A\nauthor:b\nstrategy:Shoot', "Put a space after each key's colon"],
  [
    'name: A\nauthor: b\nstrategy: Shoot\nreflexes:\n  - when: I am hurt\n    then: dash',
    'Did you mean "do"?',
  ],
  ['name: A\nauthor: b\nstrategy: Shoot\nreflexes:\n  - if: I am hurt\n    do: dash', 'Did you mean "when"?'],
])('%j gets the one fix that it needs', (text, fix) => {
  expect(parseFighter(text).problems.map(({ message }) => message)).toEqual([expect.stringContaining(fix)]);
});

test('a tab among spaces is reported alone, without the faults that a guess at its depth would cause', () => {
  const text = 'name: A\nauthor: b\nstrategy: Shoot\nreflexes:\n    -\n\twhen: I am hurt\n      do: dash\n';
  expect(parseFighter(text).problems.map(({ code }) => code)).toEqual(['fighter/tab']);
});
