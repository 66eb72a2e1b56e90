import { deepStrictEqual, ok } from 'node:assert';
import { printable } from '@jev-arena/document';
import { randomStream } from '@jev-arena/engine';
import { fighterSchema, parseFighter, starterFile, writeFighter } from '../index.ts';

const STARTER = starterFile('Fuzz', 'your-handle');
const SAMPLES = [
  STARTER,
  STARTER.replace(/^#.*\n/gm, ''),
  'name: a\nauthor: b\ntagline: c d\nstrategy: e f\nreflexes: [{when: g, do: dash}]',
  '{"name": "a", "author": "b", "strategy": "c", "actions": {"dash": "d"}}',
];
// prettier-ignore
const PIECES = [
  ...Array.from('\n\t\r :#-?,[]{}&*!|>\'"%@`\\~“”‘’\u00A0\u0085\u200D\u202E\u2028\uFEFF\x1B\u0301😀'),
  ': ', ' #', '\n  ', '\n- ', '\n---\n', '\n...\n', '&a ', '*a', '!!str ',
  '!!set ', '!!int ', '? ', '<<: ', '\uD800', 'null', '1e999', '-0', '0,5',
  '60%', '__proto__: ', '%YAML 1.1\n---\n', '"\\0"', 'name: ', 'actions:', 'reflexes:', '\ntagline: ',
];

/** A fighter file with a few slips in it, always the same for one seed. */
export function mutant(seed) {
  const random = randomStream(seed, 'fuzz');
  const below = (n) => Math.floor(random() * n);
  let text = SAMPLES[below(SAMPLES.length)];
  for (let edits = 1 + below(5); edits > 0; edits--) {
    const at = below(text.length + 1);
    const from = below(text.length);
    const piece = PIECES[below(PIECES.length)];
    const inserted = [piece, piece, piece.repeat(below(40)), text.slice(from, from + below(60)), ''][
      below(5)
    ];
    text = text.slice(0, at) + inserted + text.slice(at + (below(3) === 0 ? below(20) : 0));
  }
  return text;
}

/** Throws unless the text gives a fighter that can be stored and written, or problems that can be shown. */
export function checkParse(text) {
  const parsed = parseFighter(text);
  if (parsed.ok) {
    deepStrictEqual(fighterSchema.parse(JSON.parse(JSON.stringify(parsed.value))), parsed.value);
    deepStrictEqual(parseFighter(writeFighter(parsed.value)), parsed);
    return true;
  }
  ok(parsed.problems.length > 0, 'refused without a reason');
  for (const { line, column, message } of parsed.problems) {
    ok(line >= 1 && line <= text.split(/\r\n?|\n/).length && column >= 1, `placed at ${line}:${column}`);
    ok(printable(message) === message && !/undefined|\\u\{0\}$/.test(message), message);
  }
  return false;
}
