import type { Sentence } from './reading.ts';

import { HAS_LETTER } from './tokens.ts';

// A stop ends a sentence only before a space, so "2.5 m" and "!=" survive, and so do "e.g." and "vs.".
const STOP =
  /(?<!\b(?:e\.g|i\.e|vs|approx|esp|incl)|(?:^|\s)\d(?<=(?:^|[.!?:;]\s)\d))[.!?…]["')”’]?(?=\s|$)|[。！？\n]/gi;

export function splitSentences(text: string): Sentence[] {
  const ends = [...text.matchAll(STOP)].map((stop) => stop.index + stop[0].length);
  return [...ends, text.length].flatMap((end, i) => {
    const from = i === 0 ? 0 : ends[i - 1];
    const piece = text.slice(from, end);
    const start = from + piece.length - piece.trimStart().length;
    const trimmed = piece.trim();
    return HAS_LETTER.test(trimmed) || /\d/.test(trimmed)
      ? [{ text: trimmed, start, end: start + trimmed.length }]
      : [];
  });
}
