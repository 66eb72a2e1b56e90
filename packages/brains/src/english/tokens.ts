import { MISSPELLINGS } from './words/misspellings.ts';

/** The ending of a word, which tells "dashing" (now) from "dashed" (before) and "dash" (an order). */
export type Form = 'plain' | 's' | 'ing' | 'ed';

export interface Token {
  /** In lower case, with no accents. */
  word: string;
  /** As it was typed. */
  raw: string;
  /** It follows an article: "a punch" is no order. */
  noun: boolean;
  start: number;
  end: number;
}

// Ranges stand in for Unicode's classes of letters, which take milliseconds to compile.
const LETTER = 'a-zA-Z\\u00c0-\\u00d6\\u00d8-\\u00f6\\u00f8-\\u1fff\\u3040-\\ud7ff\\uff21-\\uff5a';
export const HAS_LETTER = new RegExp(`[${LETTER}]`);
const TOKEN = new RegExp(
  [
    String.raw`\.\.(?=\d)|\d{1,9}/\d+|\d{0,9}\.\d+|\d{1,9},\d\d?(?!\d)|\d+`,
    String.raw`\b(?:w/o|w/|m/s|e\.g\.|i\.e\.)`,
    `[${LETTER}]+(?:['’\`´][a-zA-Z]+)?`,
    String.raw`(?<!\S)(?:[:;]-?[()DP/])(?!\S)`,
    String.raw`[<>=!]==?|=<|[-=]{1,2}>|&&|\|\||--|\S`,
  ].join('|'),
  'g',
);
const HUMP = /(?<=[a-z])(?=[A-Z])/;
const ARTICLES = new Set(['the', 'a', 'an']);
/** Marks that say nothing, invisible characters and emoji. */
const SILENT = /^[._"'`´‘’“”*?…#•\u00ad\u200b-\u200f\u2600-\u27bf\ufeff\ud800-\udfff]$|^\ufe0f$/;
const SPELLED: Record<string, string> = {
  '/': 'slash',
  '..': 'to',
  'w/': 'with',
  'w/o': 'without',
  'm/s': 'mps',
  '½': '1/2',
  '¼': '1/4',
  '¾': '3/4',
  '⅓': '1/3',
  '−': '-',
  '–': '-',
  '[': '(',
  ']': ')',
  ',': 'comma',
};
const MENDED = new Map(
  MISSPELLINGS.split(/,\s+/).map((entry): [string, string[]] => {
    const [wrong, ...right] = entry.split(' ');
    return [wrong, right];
  }),
);
const CLIPPED: Record<string, string> = { m: 'am', re: 'are', ve: 'have', ll: 'will', d: 'would' };
const BEFORE_NOT: Record<string, string> = { ca: 'can', wo: 'will', ai: 'is', sha: 'will' };
const BARE_CONTRACTION =
  /^(?:(ca|wo|ai|do|does|did|is|are|was|were|has|have|had|could|should|would|must|need)n'?t|(can)not)$/;

/** Words, numbers and signs. Smileys are dropped, and so are articles, since so many writers drop them. */
export function tokenize(text: string, isName: (word: string) => boolean): Token[] {
  const tokens: Token[] = [];
  let noun = false;
  let inCall = false;
  for (const { 0: raw, index } of text.matchAll(TOKEN)) {
    const next = text[index + raw.length] ?? '';
    if (raw === '-' && /\S/.test(text[index - 1] ?? '') && HAS_LETTER.test(next)) continue;
    if (/^[:;]./.test(raw)) continue;
    if (raw === '!' && next !== '(' && !HAS_LETTER.test(next)) continue;
    // The brackets of "isStunned(enemy)" group nothing.
    if (
      inCall
        ? raw === ')'
        : raw === '(' && /[a-z](?<!\b(?:not|and|or|if))$/i.test(text.slice(Math.max(0, index - 4), index))
    ) {
      inCall = !inCall;
      if (inCall) tokens.push({ word: 'with', raw, noun: false, start: index, end: index + 1 });
      continue;
    }
    let start = index;
    for (const part of !HUMP.test(raw) || isName(raw) ? [raw] : raw.split(HUMP)) {
      for (const spelled of spellOut(part)) {
        const word = senseOf(spelled, noun, tokens.at(-1)?.word ?? '');
        const isArticle = ARTICLES.has(word);
        // "Way way ahead", and a word typed twice by mistake.
        const repeat =
          word === tokens.at(-1)?.word && !noun && word !== 'not' && word.length > 2 && HAS_LETTER.test(word);
        if (!isArticle && !repeat && !SILENT.test(word))
          tokens.push({ word, raw: part, noun, start, end: start + part.length });
        noun = isArticle;
      }
      start += part.length;
    }
  }
  return tokens;
}

/** The few words whose sense hangs on what is dropped here: "the circle", "few" against "a few", "2 * x". */
function senseOf(word: string, noun: boolean, before: string): string {
  if (word === 'circle') return noun ? 'zone' : word;
  if (word === 'few') return noun || /^(?:last|past|next|first|final)$/.test(before) ? word : 'little';
  return word === '*' && /^\.?\d/.test(before) ? 'times' : word;
}

function spellOut(raw: string): string[] {
  const lower = raw.toLowerCase();
  if (Object.hasOwn(SPELLED, lower)) return [SPELLED[lower]];
  const word =
    /^[ -_a-~]+$/.test(lower) || !HAS_LETTER.test(lower)
      ? lower
      : lower
          .replace(/[’`´]/, "'")
          .normalize('NFKD')
          .replace(/[\u0300-\u036f]/g, '') || '.';
  const negative = word.endsWith('t') && BARE_CONTRACTION.exec(word);
  if (negative) return [BEFORE_NOT[negative[1]] ?? negative[1] ?? negative[2], 'not'];
  const mark = word.indexOf("'");
  if (mark < 1) return MENDED.get(word) ?? [word];
  const [stem, clipped] = [word.slice(0, mark), word.slice(mark + 1)];
  if (stem === 'there' && clipped === 's') return [stem, 'is'];
  return Object.hasOwn(CLIPPED, clipped) ? [stem, CLIPPED[clipped]] : [stem];
}

const IRREGULAR = new Map(
  `used use,took take,taken take,ran run,got get,gotten get,fled flee,hid hide,threw throw,thrown throw,struck strike,\
caught catch,began begin,begun begin,came come,went go,gone go,fell fall,fallen fall,drew draw,drawn draw,\
shrunk shrink,shrank shrink,stood stand,held hold,kept keep,lost lose,spent spend,seen see,saw see,swung swing,\
blew blow,blown blow,made make,grew grow,grown grow,sank sink,sunk sink,flew fly,dealt deal,did do,done do,\
sent send,brought bring,rose rise,risen rise,wound wind,burnt burn,ate eat,found find,broke break,broken break`
    .split(',')
    .map((pair) => pair.split(' ') as [string, string]),
);

/** Words that only look inflected. */
const FIXED = new Set('theirs yours ours hers this thus news evening'.split(' '));

export function formOf(word: string): Form {
  if (FIXED.has(word)) return 'plain';
  if (IRREGULAR.has(word) || /..[^e]ed$/.test(word)) return 'ed';
  if (word.endsWith('ing') && /[aeiouy]/.test(word.slice(0, -3))) return 'ing';
  return /..[^s]s$/.test(word) ? 's' : 'plain';
}

/** The word, then each word that it might be an inflection of. */
export function stemsOf(word: string): string[] {
  const irregular = IRREGULAR.get(word);
  if (irregular) return [word, irregular];
  const form = formOf(word);
  if (form === 'plain') return [word];
  const cut = word.slice(0, -form.length);
  if (form === 's') return [word, cut, cut.replace(/ie$/, 'y').replace(/(?<=[hsxo])e$/, '')];
  return [word, `${cut}e`, cut, cut.replace(/(.)\1$/, '$1').replace(/i$/, 'y')];
}
