import type { Sentence } from './reading.ts';
import { runOnBreaks } from './run-ons.ts';
import { HAS_LETTER } from './tokens.ts';

// A stop ends a sentence only before a space, so "2.5 m" and "!=" survive, and so do "e.g." and "vs.".
const STOP =
  /(?<!\b(?:e\.g|i\.e|vs|approx|esp|incl)|(?:^|\s)\d(?<=(?:^|[.!?:;]\s)\d))[.!?…]["')”’]?(?=\s|$)|[。！？\n]/gi;
const NUMBERED = /(?<=^|\s)(\d\d?)[.)] (?=[a-z])/gi;
const BULLET = /(?<=\s)•|(?<=[a-z] )\*(?= [a-z])/gi;

/** Where the items of a list start. A number marks one only if the count has reached it: 1, 2, 3. */
function itemStarts(text: string): number[] {
  const starts = [...text.matchAll(BULLET)]
    .filter(([mark]) => mark === '•' || /(?:^|[.:] )\* /.test(text))
    .map(({ index }) => index);
  let count = 0;
  for (const { 1: number, index } of text.matchAll(NUMBERED)) {
    if (number === '1' && /(?:^|[.!?:;] )$/.test(text.slice(0, index))) count = 1;
    if (count === 0 || Number(number) !== count + 1) continue;
    count++;
    starts.push(index);
  }
  return starts.sort((a, b) => a - b);
}

function cut({ text, start }: Omit<Sentence, 'end'>, places: number[]): Sentence[] {
  return [...places, text.length].flatMap((end, i) => {
    const from = i === 0 ? 0 : places[i - 1];
    const piece = text.slice(from, end);
    const at = start + from + piece.length - piece.trimStart().length;
    const trimmed = piece.trim();
    return HAS_LETTER.test(trimmed) || /\d/.test(trimmed)
      ? [{ text: trimmed, start: at, end: at + trimmed.length }]
      : [];
  });
}

const stopsIn = (text: string): number[] =>
  [...text.matchAll(STOP)].map((stop) => stop.index + stop[0].length);

export function splitSentences(text: string): Sentence[] {
  return cut({ text, start: 0 }, itemStarts(text))
    .flatMap((item) => cut(item, stopsIn(item.text)))
    .flatMap((sentence) => cut(sentence, runOnBreaks(sentence.text)));
}
