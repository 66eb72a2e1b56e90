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

// In order: fractions and decimals, abbreviations, words, operators, and any other single sign.
const TOKEN =
  /\.{2,}(?=\d)|\d+\/\d+|\d*\.\d+|\d+,\d\d?(?!\d)|\d+|\b(?:w\/o|w\/|m\/s|e\.g\.|i\.e\.)|[\p{L}\p{M}]+(?:['’`´]\p{L}+)?|[<>=!]=+|=<|[-=]+>|&&|\|\||--+|\S/giu;
const HUMP = /(?<=\p{Ll})(?=\p{Lu})/u;
const SILENT = /^(?:the|an?|[._"'`´‘’“”*?…#•]|\p{Extended_Pictographic}|\p{M}|\p{Cf})$/u;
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
  /^(?:(ca|wo|ai|do|does|did|is|are|was|were|has|have|had|could|should|would)n'?t|(can)not)$/;

/** Words, numbers and signs. Articles are dropped, since so many writers drop them. */
export function tokenize(text: string, isName: (word: string) => boolean): Token[] {
  const tokens: Token[] = [];
  let noun = false;
  let inCall = false;
  for (const { 0: raw, index } of text.matchAll(TOKEN)) {
    const end = index + raw.length;
    const joins = /\S/.test(text[index - 1] ?? ' ') && /\p{L}/u.test(text[end] ?? ' ');
    if ((raw === '-' && joins) || (raw === '!' && !/[\p{L}(]/u.test(text[end] ?? ' '))) continue;
    // The brackets of "isStunned(enemy)" group nothing.
    if (
      raw === (inCall ? ')' : '(') &&
      (inCall || /\p{L}(?<!\b(?:not|and|or|if))$/iu.test(text.slice(Math.max(0, index - 4), index)))
    ) {
      inCall = !inCall;
      continue;
    }
    if (raw === '*' && /^\.?\d/.test(tokens.at(-1)?.word ?? ''))
      tokens.push({ word: 'times', raw, noun, start: index, end });
    let start = index;
    for (const part of isName(raw) ? [raw] : raw.split(HUMP)) {
      for (const word of spellOut(part)) {
        const sense =
          noun && word === 'circle'
            ? 'zone'
            : !noun && word === 'few' && !/^(?:last|past|next|first|final)$/.test(tokens.at(-1)?.word ?? '')
              ? 'little'
              : word;
        if (!SILENT.test(word))
          tokens.push({ word: sense, raw: part, noun, start, end: start + part.length });
        noun = word === 'the' || word === 'a' || word === 'an';
      }
      start += part.length;
    }
  }
  return tokens;
}

function spellOut(raw: string): string[] {
  const lower = raw.toLowerCase();
  if (Object.hasOwn(SPELLED, lower)) return [SPELLED[lower]];
  const word = lower.replace(/[’`´]/, "'").normalize('NFKD').replace(/\p{M}/gu, '') || '.';
  const negative = BARE_CONTRACTION.exec(word);
  if (negative) return [BEFORE_NOT[negative[1]] ?? negative[1] ?? negative[2], 'not'];
  const [stem, clipped] = word.split("'");
  if (!stem || !clipped) return MENDED.get(word) ?? [word];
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

export function formOf(word: string): Form {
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
