import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { editFighter, outlineOf } from './edit.ts';
import { parseFighter } from './parse.ts';
import { tidy } from './prose.ts';
import { mutant } from './testing/fuzz.ts';
import { starterFile } from './write.ts';

const TYPED = `# On top
Name: Heron  # for now
author: your-handle
colour: #ff8800

# The plan
strategy: >
  I advance.
  I shoot.

actions:
  # Rarely
  dash: When cornered.  # too shy?
reflexes:
  # First
  - when: I am stunned  # check this
    do: retreat
    threshold: 70%
  - {when: I am hurt., do: shield}
# At the end
`;
const COMMENTS = ['On top', 'for now', 'The plan', 'Rarely', 'too shy?', 'First', 'check this', 'At the end'];

const set = (path, value) => ({ type: 'set', path, value });
const read = (text) => {
  const parsed = parseFighter(text);
  expect(parsed.problems, text).toBeUndefined();
  return parsed.value;
};

test('an edit leaves every other line as it was typed', () => {
  expect(editFighter(TYPED, set(['name'], 'Egret'))).toBe(TYPED.replace('Heron', 'Egret'));
  expect(editFighter(TYPED, set(['color'], '#00ff00'))).toBe(TYPED.replace('#ff8800', '"#00ff00"'));
  expect(editFighter(TYPED, set(['tagline'], 'Tall.'))).toBe(
    TYPED.replace('colour', 'tagline: Tall.\ncolour'),
  );
});

test('any text that is typed into the form is read back, and no comment is lost', async () => {
  const pieces = [
    'go',
    ' ',
    ': ',
    '#',
    ' # ',
    '"',
    "'",
    '“',
    '”',
    '- ',
    'null',
    '1',
    '*',
    '&a',
    '>',
    '火',
    ',',
    '\\',
  ];
  const texts = fc.array(fc.constantFrom(...pieces), { maxLength: 6 }).map((parts) => tidy(parts.join('')));
  const fields = [
    [['name'], (f) => f.name, (o) => o.name],
    [['strategy'], (f) => f.strategy, (o) => o.strategy],
    [['actions', 'dash'], (f) => f.actions.dash, (o) => o.actions[0][1]],
    [['reflexes', 0, 'when'], (f) => f.reflexes[0].when, (o) => o.reflexes[0].when],
    [['reflexes', 1, 'when'], (f) => f.reflexes[1].when, (o) => o.reflexes[1].when],
  ];
  await fc.assert(
    fc.property(fc.constantFrom(...fields), texts, texts, ([path, inFighter, inOutline], first, second) => {
      const text = editFighter(editFighter(TYPED, set(path, first)), set(path, second));
      expect(inOutline(outlineOf(text)).text).toBe(second);
      if (second !== '') expect(inFighter(read(text))).toBe(second);
      for (const comment of COMMENTS) expect(text).toContain(comment);
    }),
    { seed: 1, numRuns: 400 },
  );
});

test('notes and reflexes are added, moved and removed', () => {
  const reflex = { when: 'I am low.', do: 'dash', threshold: 0.5 };
  const edits = [
    { type: 'drop-note', option: 'dash' },
    set(['actions', 'melee'], 'Always.'),
    { type: 'add-reflex', reflex },
    { type: 'move-reflex', from: 2, to: 0 },
    { type: 'move-reflex', from: 2, to: null },
  ];
  expect(read(edits.reduce(editFighter, TYPED))).toMatchObject({
    actions: { melee: 'Always.' },
    reflexes: [reflex, { when: 'I am stunned', do: 'retreat', threshold: 0.7 }],
  });
});

test.each([
  ['nothing', ''],
  ['only a comment', '# mine'],
  ['JSON', '{"name": "A", "reflexes": []}'],
  ['an indented file', '  name: A\n  actions:\n'],
  ['Windows line ends and no last one', 'name: A\r\nactions:  # none yet\r\nreflexes:'],
])('a fighter can be built on %s', (_, start) => {
  const reflex = { when: 'I am low.', do: 'dash', threshold: 0.5 };
  const edits = [
    set(['strategy'], 'I wait.'),
    set(['min_confidence'], 0.35),
    set(['author'], 'me'),
    set(['name'], '007'),
    set(['actions', 'dash'], 'Never.'),
    { type: 'add-reflex', reflex },
  ];
  const text = edits.reduce(editFighter, start);
  expect(read(text)).toMatchObject({
    name: '007',
    strategy: 'I wait.',
    min_confidence: 0.35,
    reflexes: [reflex],
  });
  for (const comment of start.match(/# \w+/g) ?? []) expect(text).toContain(comment);
});

test('an outline holds values that break the rules, on the lines of their problems', () => {
  const text = editFighter(starterFile('A', 'me'), set(['reflexes', 1, 'when'], 'long '.repeat(50).trim()));
  const { when } = outlineOf(text).reflexes[1];
  const [{ line }] = parseFighter(text).problems;
  expect(when.text).toHaveLength(249);
  expect([when.from <= line, line <= when.to]).toEqual([true, true]);
});

test.each(['name: "unclosed', 'just words', '- a list', '['.repeat(9000)])(
  'there is no outline of broken text %#',
  (text) => {
    expect(outlineOf(text)).toBeNull();
  },
);

test('an edit to any file that is valid changes that one value', () => {
  const files = [
    'name: A\nauthor: @me\nstrategy: Go.',
    ...Array.from({ length: 400 }, (_, seed) => mutant(seed)),
  ];
  const valid = files.filter((text) => parseFighter(text).ok);
  expect(valid.length).toBeGreaterThan(40);
  for (const [i, text] of valid.entries()) {
    const key = ['author', 'strategy', 'tagline'][i % 3];
    expect(read(editFighter(text, set([key], 'changed')))).toEqual({ ...read(text), [key]: 'changed' });
  }
});
