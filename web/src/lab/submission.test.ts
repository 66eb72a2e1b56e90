import { expect, test } from 'vitest';
import { STARTERS } from '../testing/fights.ts';
import { submissionOf } from './submission.ts';

const named = (name) => ({ ...STARTERS[0].fighter, name });

test("a new fighter fills in GitHub's new-file page", () => {
  const text = 'name: Iron Heron # a & b = 100% + 火\n';
  const { origin, pathname, searchParams } = new URL(
    submissionOf(text, named('Iron Heron'), STARTERS, 'a/b').url,
  );
  expect(origin + pathname).toBe('https://github.com/a/b/new/main');
  expect(Object.fromEntries(searchParams)).toEqual({ filename: 'fighters/iron-heron.yaml', value: text });
});

test('a long file is left for pasting, a taken name leads to its file, and no repository to no link', () => {
  expect(submissionOf('火'.repeat(2000), named('A'), STARTERS, 'a/b')).toMatchObject({
    url: 'https://github.com/a/b/new/main?filename=fighters%2Fa.yaml',
    filled: false,
  });
  expect(submissionOf('', named('GLASS cannon'), STARTERS, 'a/b')).toMatchObject({
    url: 'https://github.com/a/b/edit/main/fighters/glass-cannon.yaml',
    holder: { id: 'glass-cannon' },
  });
  expect(submissionOf('', named('A'), STARTERS, null)).toMatchObject({ url: null, path: 'fighters/a.yaml' });
});
