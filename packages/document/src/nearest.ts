import { distance } from 'fastest-levenshtein';

/** What is left of a word when case, width, separators, a full stop and British spelling are set aside. */
function fold(word: string): string {
  return word
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_\u2010-\u2015-]|\.$/g, '')
    .replace('colour', 'color')
    .replace('centre', 'center');
}

/** The candidate that a word is another spelling of. */
export function sameWord(word: string, candidates: readonly string[]): string | undefined {
  if (candidates.includes(word)) return word;
  const folded = fold(word);
  return candidates.find((candidate) => fold(candidate) === folded);
}

/** Words that people write for others, however unlike they look. */
const MEANT = new Map([
  ['if', 'when'],
  ['condition', 'when'],
  ['then', 'do'],
  ['action', 'do'],
]);

/** The candidate that a word is most likely a slip for, if any is close. */
export function nearest(word: string, candidates: readonly string[]): string | undefined {
  const typed = fold(word);
  const meant = MEANT.get(typed);
  if (meant && candidates.includes(meant)) return meant;
  let best: string | undefined;
  let least = Infinity;
  for (const candidate of candidates) {
    const known = fold(candidate);
    const shorter = Math.min(typed.length, known.length);
    const edits = distance(typed, known);
    const close = edits <= Math.max(shorter < 4 ? 1 : 2, shorter / 3);
    const partOf = shorter >= 4 && (known.includes(typed) || typed.includes(known));
    if ((close || partOf) && edits < least) [best, least] = [candidate, edits];
  }
  return best;
}
