/**
 * The files in words/ map tags to the phrases that mean them, with commas between phrases. In a phrase,
 * `a/b` is either word, `a?` may be left out, `@name` is any word of a class below, `>a` must come next but is not
 * part of the phrase, and `$` is the end of a clause. Decorative words may come anywhere inside a phrase.
 * A plain word also matches its inflections, unless `!` follows it. Write no articles. The longest match wins, then the most exact.
 */
import { Fact, type FactName } from '@jev-arena/engine';
import { FACTS } from '@jev-arena/mind';
import type { Amount } from './amounts.ts';
import { correct } from './spelling.ts';
import type { Tag } from './tags.ts';
import { type Form, formOf, stemsOf, type Token, tokenize } from './tokens.ts';
import { ARENA_WORDS } from './words/arena.ts';
import { GRAMMAR_WORDS } from './words/grammar.ts';
import { isNumber, NUMBER_WORDS } from './words/numbers.ts';
import { ORDER_WORDS } from './words/orders.ts';

const CLASSES: Record<string, string> = {
  '@my': 'my/its/their/his/her/your/our',
  '@foe': 'enemy/opponent/foe/rival/adversary/target/them/him/her/it/em',
  '@robot': 'robot/bot/fighter/machine/mech/droid/combatant',
  '@go': 'go/move/walk/run/head/get/step',
};
/** The ornaments join these when the index is built. */
const PADDING = new Set('all right straight directly currently now already really totally own'.split(' '));
const CLAUSE_END = new Set('comma ; : ) and or but then i when if while unless until'.split(' '));

/** A word or phrase of the text, as what it means. */
export interface Item extends Token {
  tag: Tag;
  form: Form;
  amount: Amount | undefined;
  fact: Fact | undefined;
  /** The phrase ends in "me", so somebody else does it: "coming at me". */
  atMe?: boolean;
}

/** An adverb that the lexicon lacks says how a thing is done, not whether. */
export const isAdverb = ({ tag, word }: Item): boolean =>
  tag === 'unknown' && word.length > 6 && word.endsWith('ly');

interface Slot {
  words: string[];
  role: 'needed' | 'exact' | 'optional' | 'next' | 'end';
}

interface Entry {
  key: string;
  phrase: string;
  /** It cannot match without a second word. */
  goesOn: boolean;
  /** Made when the phrase is first tried. */
  slots: Slot[] | undefined;
}

const GROUPS = [ARENA_WORDS, GRAMMAR_WORDS, ORDER_WORDS];
const NO_ENTRIES: Entry[] = [];

/** Phrases by each word that can open them. */
let index: Map<string, Entry[]> | undefined;

function buildIndex(): Map<string, Entry[]> {
  const built = new Map<string, Entry[]>();
  for (const [key, list] of GROUPS.flatMap((group) => Object.entries(group))) {
    const phrases = list.replace(/@\w+/g, (name) => CLASSES[name]).split(/,\s+/);
    for (let i = 0; i < phrases.length; i++) {
      const phrase = phrases[i];
      const first = phrase.indexOf(' ');
      let space = first;
      while (space > 0 && phrase[space - 1] === '?') space = phrase.indexOf(' ', space + 1);
      const last = phrase[phrase.length - 1];
      const goesOn = space > 0 && space === first && last !== '?' && last !== '$';
      const entry = { key, phrase, goesOn, slots: undefined };
      const opening = space < 0 ? phrase : phrase.slice(0, phrase[space - 1] === '!' ? space - 1 : space);
      const words = (space === first ? opening : opening.replaceAll('? ', '/')).split('/');
      for (let j = 0; j < words.length; j++) {
        const entries = built.get(words[j]);
        if (entries) entries.push(entry);
        else built.set(words[j], [entry]);
      }
      if (key === 'ornament' && first < 0) PADDING.add(phrase);
    }
  }
  return built;
}

function entriesFor(word: string): Entry[] {
  return (index ??= buildIndex()).get(word) ?? NO_ENTRIES;
}

let allWords: string | undefined;
const everyPhrase = (): string =>
  (allWords ??= [...GROUPS.flatMap(Object.values), ...Object.values(CLASSES), NUMBER_WORDS].join(' '));
const byInitial = new Map<string, string[]>();

/** Every word of every phrase that starts with the same letter as this one. */
function knownWords([initial]: string): string[] {
  if (!/[a-z]/.test(initial)) return [];
  const words = byInitial.get(initial) ?? [
    ...new Set(everyPhrase().match(new RegExp(`\\b${initial}[a-z]*`, 'g'))),
  ];
  byInitial.set(initial, words);
  return words;
}

function slotOf(text: string): Slot {
  if (text === '$') return { words: [], role: 'end' };
  if (text.endsWith('?')) return { words: text.slice(0, -1).split('/'), role: 'optional' };
  if (/[a-z]!$/.test(text)) return { words: text.slice(0, -1).split('/'), role: 'exact' };
  const ahead = text[0] === '>' && text.length > 2;
  return { words: text.slice(+ahead).split('/'), role: ahead ? 'next' : 'needed' };
}

/** A token as the words that it may be. */
interface Spelling {
  stems: string[];
  /** It may stand inside a phrase without breaking it. */
  padding: boolean;
}

/** Where the phrase ends if it starts at `at`, less a little for each liberty taken; otherwise below 0. */
function match(slots: Slot[], slot: number, text: Spelling[], at: number): number {
  if (slot === slots.length) return at;
  const { words, role } = slots[slot];
  const here = text[at] as Spelling | undefined;
  // A phrase that looks ahead beats the same phrase without.
  if (role === 'end') return !here || CLAUSE_END.has(here.stems[0]) ? at + 0.001 : -1;
  if (role === 'next') return here && words.includes(here.stems[0]) ? at + 0.001 : -1;
  const without = role === 'optional' ? match(slots, slot + 1, text, at) : -1;
  if (!here) return without;
  for (let i = 0; i < (role === 'exact' ? 1 : here.stems.length); i++) {
    if (words.includes(here.stems[i]))
      return Math.max(without, match(slots, slot + 1, text, at + 1) - (i > 0 ? 0.01 : 0));
  }
  const padded = role === 'needed' && slot > 0 && here.padding && !text[at - 2]?.padding;
  return padded ? match(slots, slot, text, at + 1) - 0.02 : without;
}

function longestAt(text: Spelling[], at: number, limit = Infinity): { key: string; end: number } {
  let key = 'unknown';
  let reach = at;
  const next = text[at + 1] as Spelling | undefined;
  // Hundreds of phrases open with "in" or "not". The next word rules out most before they are parsed.
  const mayGoOn = (phrase: string): boolean =>
    next !== undefined && (next.padding || next.stems.some((stem) => phrase.includes(stem)));
  for (const opening of text[at].stems) {
    const entries = entriesFor(opening);
    for (let i = 0; i < entries.length; i++) {
      const entry = entries[i];
      if (entry.goesOn && !mayGoOn(entry.phrase)) continue;
      const end = match((entry.slots ??= entry.phrase.split(' ').map(slotOf)), 0, text, at);
      if (end <= reach || Math.round(end) >= limit) continue;
      key = entry.key;
      reach = end;
    }
  }
  return { key, end: Math.max(at + 1, Math.round(reach)) };
}

/** `stuck` and `distance` are plain words too, and the grammar knows more about those. */
const isFactName = (word: string): word is FactName => Object.hasOwn(FACTS, word) && /[A-Z]/.test(word);

const isKnown = (stems: string[]): boolean =>
  stems.some((stem) => entriesFor(stem).length > 0) || stems.some((stem) => knownWords(stem).includes(stem));

/** Mends the token's spelling if it is not a known word but is close to one. */
function spell(token: Token): Spelling {
  if (isFactName(token.raw)) return { stems: [token.raw], padding: false };
  let stems = stemsOf(token.word);
  if (!isNumber(token.word) && !isKnown(stems)) {
    const inflected = token.word.replace(/(?<=...)(?:in|ng|ig|ign|nig|img|inng|ingg)$/, 'ing');
    token.word = isKnown(stemsOf(inflected))
      ? inflected
      : (correct(stems, knownWords(token.word)) ?? token.word);
    stems = stemsOf(token.word);
  }
  return { stems, padding: PADDING.has(token.word) };
}

/** A simile adds nothing: "flees like a frightened deer". */
function opensSimile(tokens: Token[], at: number): boolean {
  return (
    tokens[at].word === 'like' &&
    at > 1 &&
    tokens[at + 1]?.noun &&
    !/^(?:looks?|seems?|not|i|really|got|ha[sv]e?|only|with|at)$/.test(tokens[at - 1].word)
  );
}

/** `split` is where a phrase starts that is to be taken apart, for a second try at a text. */
export function lex(text: string, split = -1): Item[] {
  const tokens = tokenize(text, isFactName);
  const spellings = tokens.map(spell);
  const items: Item[] = [];
  for (let at = 0; at < tokens.length;) {
    if (opensSimile(tokens, at)) {
      while (at < tokens.length && !CLAUSE_END.has(tokens[at].word)) at++;
      continue;
    }
    const { word, raw, noun, start } = tokens[at];
    const longest = longestAt(spellings, at);
    const { key, end: next } = start === split ? longestAt(spellings, at, longest.end) : longest;
    const fact = isFactName(raw) ? Fact[raw] : undefined;
    const meanings = key === 'filler' || key === 'ornament' ? [] : key.split(' ');
    for (const tag of (fact === undefined ? meanings : ['fact']) as Tag[]) {
      items.push({
        tag,
        word,
        raw,
        noun,
        form: formOf(word),
        start,
        end: tokens[next - 1].end,
        amount: undefined,
        fact,
        atMe: next > at + 1 && tokens[next - 1].word === 'me',
      });
    }
    at = next;
  }
  return items;
}
