/**
 * The files in words/ map tags to the phrases that mean them, with commas between phrases. In a phrase,
 * `a/b` is either word, `a?` may be left out, `@name` is any word of a class below, `>a` must come next but is not
 * part of the phrase, and `$` is the end of a clause. Decorative words may come anywhere inside a phrase.
 * A plain word also matches its inflections. Write no articles. The longest match wins, then the most exact.
 */
import { Fact, type FactName } from '@jev-arena/engine';
import { FACT_NAMES } from '@jev-arena/mind';
import type { Amount } from './amounts.ts';
import { correct } from './spelling.ts';
import type { Tag } from './tags.ts';
import { type Form, formOf, stemsOf, type Token, tokenize } from './tokens.ts';
import { ARENA_WORDS } from './words/arena.ts';
import { GRAMMAR_WORDS } from './words/grammar.ts';
import { ORDER_WORDS } from './words/orders.ts';

const CLASSES: Record<string, string> = {
  '@my': 'my/its/their/his/her/your/our',
  '@foe': 'enemy/opponent/foe/rival/adversary/target/them/him/her/it/em',
  '@robot': 'robot/bot/fighter/machine/mech/droid/combatant',
  '@go': 'go/move/walk/run/head/get/step',
};
const PADDING = 'all right straight directly currently now already really totally own'.split(' ');
const CLAUSE_END = new Set('comma ; : ) and or but then i when if while unless until'.split(' '));

/** A word or phrase of the text, as what it means. */
export interface Item extends Token {
  tag: Tag;
  form: Form;
  amount?: Amount;
  fact?: Fact;
}

interface Slot {
  words: string[];
  optional: boolean;
}

interface Entry {
  key: string;
  phrase: string;
  slots?: Slot[];
}

let index: Map<string, Entry[]> | undefined;
let vocabulary: string | undefined;

const NUMBER_WORDS =
  'three seven eight twelve fifteen twenty thirty forty fifty sixty seventy eighty ninety quarter';
const GROUPS = [ARENA_WORDS, GRAMMAR_WORDS, ORDER_WORDS];
const expand = (text: string): string => text.replace(/@\w+/g, (name) => CLASSES[name]);

/** Phrases by their first word. Built on first use, and each phrase is taken apart only when it is tried. */
function entriesFor(word: string): Entry[] | undefined {
  if (!index) {
    index = new Map();
    for (const [key, phrases] of GROUPS.flatMap((group) => Object.entries(group))) {
      for (const phrase of expand(phrases).split(/,\s+/)) {
        const entry = { key, phrase };
        const opening = /^(?:\S+\?\s+)*\S+/.exec(phrase)?.[0] ?? '';
        for (const first of opening.split(/\?\s+|\//)) {
          const entries = index.get(first);
          if (entries) entries.push(entry);
          else index.set(first, [entry]);
        }
      }
    }
  }
  return index.get(word);
}

const byInitial = new Map<string, string[]>();

/** Every word of every phrase that starts with this letter. */
function knownWords(initial: string): string[] {
  if (!/[a-z]/.test(initial)) return [];
  vocabulary ??= [...GROUPS.flatMap(Object.values), ...Object.values(CLASSES), NUMBER_WORDS].join(' ');
  const words = byInitial.get(initial) ?? [
    ...new Set(vocabulary.match(new RegExp(`\\b${initial}[a-z]*`, 'g'))),
  ];
  byInitial.set(initial, words);
  return words;
}

function isPadding(word: string): boolean {
  return (
    PADDING.includes(word) ||
    (entriesFor(word)?.some(({ key, phrase }) => key === 'ornament' && phrase === word) ?? false)
  );
}

/** Where the phrase ends if it starts at `at`, less a little for each inflected word; otherwise −1. */
function match(slots: Slot[], slot: number, stems: string[][], at: number): number {
  if (slot === slots.length) return at;
  const { words, optional } = slots[slot];
  const here = stems[at] as string[] | undefined;
  // A phrase that needs the end of a clause beats the same phrase without.
  if (words[0] === '$') return !here || CLAUSE_END.has(here[0]) ? at + 0.001 : -1;
  if (words[0] === '>' && words.length > 1) return here && words.includes(here[0]) ? at + 0.001 : -1;
  const found = here?.findIndex((stem) => words.includes(stem)) ?? -1;
  const taken = found < 0 ? -1 : match(slots, slot + 1, stems, at + 1) - (found > 0 ? 0.01 : 0);
  const passed =
    found < 0 && slot > 0 && !optional && here && isPadding(here[0]) && !isPadding(stems[at - 2]?.[0])
      ? match(slots, slot, stems, at + 1) - 0.02
      : -1;
  return Math.max(taken, passed, optional ? match(slots, slot + 1, stems, at) : -1);
}

function longestAt(stems: string[][], at: number): { key: string; end: number } | undefined {
  let best: Entry | undefined;
  let reach = at;
  for (const stem of stems[at]) {
    for (const entry of entriesFor(stem) ?? []) {
      entry.slots ??= entry.phrase.split(/\s+/).map((slot) => ({
        words: slot
          .replace(/\?$/, '')
          .replace(/^>(?=[a-z])/, '>/')
          .split('/'),
        optional: slot.endsWith('?'),
      }));
      const end = match(entry.slots, 0, stems, at);
      if (end > reach) [best, reach] = [entry, end];
    }
  }
  return best && { key: best.key, end: Math.round(reach) };
}

/** `stuck` and `distance` are plain words too, and the grammar knows more about those. */
const isFactName = (word: string): word is FactName =>
  /[A-Z]/.test(word) && FACT_NAMES.includes(word as FactName);

export function lex(text: string, isNumber: (word: string) => boolean): Item[] {
  const tokens = tokenize(text, isFactName);
  const stems = tokens.map((token) => {
    const forms = stemsOf(token.word);
    if (isFactName(token.raw)) return [token.raw];
    if (
      isNumber(token.word) ||
      forms.some(entriesFor) ||
      forms.some((stem) => knownWords(stem[0]).includes(stem))
    )
      return forms;
    token.word = correct(forms, knownWords(token.word[0])) ?? token.word;
    return stemsOf(token.word);
  });
  const items: Item[] = [];
  for (let at = 0; at < tokens.length;) {
    const token = tokens[at];
    if (
      token.word === 'like' &&
      tokens[at + 1]?.noun &&
      at > 1 &&
      !['look', 'seem', 'not', 'i', 'really'].some((word) => stems[at - 1].includes(word))
    ) {
      // A simile adds nothing: "flees like a frightened deer".
      do at++;
      while (at < tokens.length && !CLAUSE_END.has(tokens[at].word));
      continue;
    }
    const found = longestAt(stems, at);
    const next = found?.end ?? at + 1;
    const base = { ...token, end: tokens[next - 1].end, form: formOf(token.word) };
    if (isFactName(token.raw)) items.push({ ...base, tag: 'fact', fact: Fact[token.raw] });
    else if (found?.key !== 'filler' && found?.key !== 'ornament') {
      for (const tag of (found?.key ?? 'unknown').split(' ')) items.push({ ...base, tag: tag as Tag });
    }
    at = next;
  }
  return items;
}
