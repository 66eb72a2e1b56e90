import { describe, expect, test } from 'vitest';
import * as z from 'zod';
import { MAX_ALIASES, MAX_DEPTH, MAX_DOCUMENT_BYTES, readDocument } from './index.ts';

const schema = z
  .strictObject({
    title: z.string().max(20),
    story: z.string().max(200),
    color: z.string(),
    move: z.enum(['strafe_left', 'go_center']),
    share: z.number().min(0).max(1),
    count: z.int().min(1).max(5000),
    loud: z.boolean(),
    tags: z.array(z.string()).max(3),
    limit: z.union([z.string(), z.number(), z.literal('auto')]),
    cap: z.number().nullable(),
    by_name: z.record(z.string(), z.strictObject({ url: z.url(), wait_ms: z.number().default(5) })),
    kind: z.discriminatedUnion('type', [
      z.strictObject({ type: z.literal('disc'), r: z.number() }),
      z.strictObject({ type: z.literal('label'), r: z.string() }),
    ]),
    extra: z.unknown(),
  })
  .partial();

function problems(text, against = schema) {
  const parsed = readDocument(text, against);
  return parsed.ok
    ? []
    : parsed.problems.map((p) => `${p.line}:${p.column} ${p.code.replace('document/', '')} ${p.message}`);
}

describe('reads as meant', () => {
  test.each([
    ['', {}],
    ['\uFEFFtitle: a\r\nloud: Yes\r\n', { title: 'a', loud: true }],
    ['title: a\rloud: off', { title: 'a', loud: false }],
    ['---\ntitle: a\n---\n', { title: 'a' }],
    ['```yaml\ntitle: a\n```\n', { title: 'a' }],
    ['move: ｇｏ_center.', { move: 'go_center' }],
    ['title: Null', { title: 'Null' }],
    ['MOVE: Strafe-Left', { move: 'strafe_left' }],
    ['move: go centre\nColour: red', { move: 'go_center', color: 'red' }],
    [
      'By Name:\n  My-Box:\n    URL: http://localhost:1\n    waitMs: "7"',
      { by_name: { 'My-Box': { url: 'http://localhost:1', wait_ms: 7 } } },
    ],
    ['share: 7%', { share: 0.07 }],
    ['share: 60 %', { share: 0.6 }],
    ['share: 0,6', { share: 0.6 }],
    ['share: 0,600', { share: 0.6 }],
    ['share: -0', { share: 0 }],
    ['count: 010', { count: 10 }],
    ['title: 007\nstory: 1.10\ncolor: true', { title: '007', story: '1.10', color: 'true' }],
    ['title: @me', { title: '@me' }],
    ['title: “a b”', { title: 'a b' }],
    ['title:\nstory: null\ncap: ~', { cap: null }],
    ['tags:\n\u00A0\u00A0-\u00A0a', { tags: ['a'] }],
    ['tags: one', { tags: ['one'] }],
    ['limit: 3', { limit: 3 }],
    ['limit: AUTO', { limit: 'auto' }],
    ['limit: other', { limit: 'other' }],
    ['kind: {Type: Label, r: 1.0}', { kind: { type: 'label', r: '1.0' } }],
    ['extra: {A b: [1, x]}', { extra: { 'A b': [1, 'x'] } }],
    ['title: &t same\nstory: *t', { title: 'same', story: 'same' }],
    ['{\n\t"$schema": "x",\n\t"count": 2\n}', { count: 2 }],
    ['color: #ff8800', { color: '#ff8800' }],
    ['color: #ff8800 # orange', { color: '#ff8800' }],
    ['color:\n  #ff8800\nloud: no', { color: '#ff8800', loud: false }],
    ['story: #1 fan of # signs   # really', { story: '#1 fan of # signs' }],
    ['title: Two Words # a comment', { title: 'Two Words' }],
    ['title: Bob     # 20 at most', { title: 'Bob' }],
    ['story: I win. # a comment', { story: 'I win.' }],
    ['story: I win  # a comment', { story: 'I win' }],
    ['story: # to do\nshare: 1 #max', { share: 1 }],
    ['story: I know C#', { story: 'I know C#' }],
    ['story: >-\n  Rule #1: win.\n  move: fast.', { story: 'Rule #1: win. move: fast.' }],
  ])('%j', (text, value) => {
    expect(readDocument(text, schema)).toEqual({ ok: true, value });
  });
});

describe('explains', () => {
  test.each([
    ['titel: a', /^1:1 unknown-key .*Did you mean "title"/],
    ['zzzzzz: a', /^1:1 unknown-key .*Use one of: title, story/],
    ['constructor: a', /^1:1 unknown-key/],
    ['by_name:\n  __proto__: {url: "http://localhost"}', /^2:3 unknown-key/],
    ['move: strafe_lfet', /^1:7 unknown-value .*"strafe_left"/],
    ['color: a\nColour: b', /^2:1 duplicate-key/],
    ['count: 1,000', /^1:8 ambiguous-number .*1000 or 1\./],
    ['count: 1.5', /whole number from 1 to 5000/],
    ['count: 50%', /^1:8 wrong-type/],
    ['share: 60', /write 60%/],
    ['share: .nan', /^1:8 wrong-type/],
    ['cap: 1e999', /^1:6 wrong-type/],
    ['loud: maybe', /true or false/],
    ['tags: [a, b, c, d]', /4 items.*3 or fewer/],
    ['by_name:\n  a:\n    wait_ms: 1', /^3:5 missing "url"/],
    ['by_name:\n  a:', /^2:\d missing "url"/],
    ['by_name:\n  a:\n    urll: x', /^3:5 unknown-key/],
    ['by_name:\n  a:\n    url: nowhere', /^3:10 invalid-format/],
    ['story: My rule #1 is to win', /^1:16 hash-in-text .*"#1 is to win"/],
    ['story: I count the # of shots', /^1:20 hash-in-text/],
    ['story: I win.  #blessed', /hash-in-text/],
    ['story: My rules are\n  #1 win', /^2:3 hash-in-text/],
    ['story: #1 win\n  and more', /hash-in-text/],
    ['title: Robot #2', /hash-in-text/],
    ['title: Robot # 2', /hash-in-text/],
    ['story: My plan: win', /^1:8 colon-in-text/],
    ['story:\n  My plan: win', /^2:3 colon-in-text/],
    ['story: I go\n  and then: win\n  again', /^1:8 colon-in-text/],
    ['story:\n  I go\n  and then: win\n  again', /^2:3 syntax .*"key: >"/],
    ['story: >\n  I win.\n  move: go_center', /^3:3 indentation/],
    ["title: 'Tis I\nstory: b", /^1:8 quotes/],
    ['story: "Hi" I said', /quotes/],
    ['story: *wink*', /leading "\*"/],
    ['story: !boom now', /leading "!"/],
    ['story: &more text', /leading "&"/],
    ['story: [draft]', /double quotes/],
    ['story: > I win', /next line/],
    ['title: a\nloud:yes', /^2:1 syntax .*space/],
    ['{story: a, b}', /comma ends a value/],
    ['tags:\n\t- a\n\t- b', /^2:1 tab/],
    ['title: a\n---\ntitle: b', /^2:1 several-documents/],
    ['t\0i\0', /not-utf8/],
    ['// note\ntitle: a', /comment starts with/],
    ['just words', /^1:1 wrong-type/],
    ['"\\e[2J\u202E": 1', /"\\u\{1b\}\[2J\\u\{202e\}"/],
  ])('%j', (text, pattern) => {
    expect(problems(text)).toEqual([expect.stringMatching(pattern)]);
  });

  test('everything at once, in order', () => {
    const text = 'titel: a\nstory: so: b\nmove: jump\ntags:\n  - a\n bad: 1\nshare: 2';
    expect(problems(text).map((p) => p.split(' ', 2).join(' '))).toEqual([
      '1:1 unknown-key',
      '2:8 colon-in-text',
      '3:7 unknown-value',
      '6:2 indentation',
      '7:8 too-big',
    ]);
  });

  test("in the schema's own words, where it has them", () => {
    const own = z.strictObject({
      a: z.number().refine((n) => n !== 3, 'Not three.'),
      b: z.string().describe('A word.'),
    });
    expect(problems('a: 3', own)).toEqual([
      '1:1 missing "b" is missing. Add it: a word.',
      '1:4 custom a: Not three.',
    ]);
    expect(problems('# nothing', own)).toEqual([expect.stringMatching(/^1:1 empty .*a, b/)]);
  });
});

describe('limits', () => {
  const nested = (depth) => `extra: ${'['.repeat(depth - 1)}1${']'.repeat(depth - 1)}`;
  const aliased = (uses) => `title: &t a\nextra: [${'*t, '.repeat(uses)}]`;
  const laughs = Array.from({ length: 12 }, (_, i) => `  a${i + 1}: &a${i + 1} [${`*a${i}, `.repeat(4)}]`);

  test('allow what is on them', () => {
    for (const text of [nested(MAX_DEPTH), aliased(MAX_ALIASES), '#'.repeat(MAX_DOCUMENT_BYTES)]) {
      expect(problems(text)).toEqual([]);
    }
  });

  test.each([
    ['too-large', '#'.repeat(MAX_DOCUMENT_BYTES + 1)],
    ['too-large', `#${'é'.repeat(MAX_DOCUMENT_BYTES / 2)}`],
    ['too-deep', nested(MAX_DEPTH + 1)],
    ['too-deep', '['.repeat(60_000)],
    ['too-deep', '- '.repeat(30_000)],
    ['too-deep', 'extra: &a [*a]'],
    ['too-many-aliases', aliased(MAX_ALIASES + 1)],
    ['too-many-aliases', `extra:\n  a0: &a0 x\n${laughs.join('\n')}`],
  ])('refuse as %s', (code, text) => {
    expect(problems(text)).toEqual([expect.stringContaining(code)]);
  });
});
