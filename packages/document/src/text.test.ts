import { expect, test } from 'vitest';
import { decodeText, nearest, printable, quote } from './index.ts';

test('decodes UTF-8, and names any other encoding as the cause', () => {
  expect(decodeText(Buffer.from('\uFEFFcafé'))).toEqual({ ok: true, value: 'café' });
  for (const bytes of [Buffer.from('café', 'latin1'), Buffer.from('\uFEFFcafé', 'utf16le')]) {
    expect(decodeText(bytes).problems[0].message).toContain('UTF-8');
  }
});

test.each([
  'plain',
  'Ωμέγα 龍 नमस्ते',
  '👩🏽‍🚀 ❤️‍🔥 1️⃣',
  '🏴\u{E0067}\u{E0062}\u{E0073}\u{E0063}\u{E0074}\u{E007F}',
  'می\u200Cروم',
])('prints %s as it is', (text) => {
  expect(printable(text)).toBe(text);
});

test.each([
  ['a\nb\tc\r', 'a\\nb\\tc\\u{d}'],
  ['\x1B[2J\x9B', '\\u{1b}[2J\\u{9b}'],
  ['a\u202Eb\u2028', 'a\\u{202e}b\\u{2028}'],
  ['a\u200Db\u200B\uFE0F', 'a\\u{200d}b\\u{200b}\\u{fe0f}'],
  ['\u3164\u{E0041}\uD800', '\\u{3164}\\u{e0041}\\u{d800}'],
])('escapes %j', (text, shown) => {
  expect(printable(text)).toBe(shown);
});

test('quotes only the start of a long text', () => {
  expect(quote('😀'.repeat(100))).toBe(`"${'😀'.repeat(40)}…"`);
});

test.each([
  ['sheild', 'shield'],
  ['SHOT', 'shoot'],
  ['cover', 'take_cover'],
  ['teleport', undefined],
])('the nearest to %s is %s', (word, expected) => {
  expect(nearest(word, ['shield', 'shoot', 'take_cover'])).toBe(expected);
});
