import type { Scalar } from 'yaml';
import { quote } from './printable.ts';
import type { Fault } from './problem.ts';
import type { Shape } from './shape.ts';

/** A field that may be this long holds sentences, not a name. */
const PROSE_LENGTH = 60;
/** A `#` with a space after it that does not mean "number". */
const COMMENT = /^#+(\s(?!\s*\d)|$)/;

/** In `color: #ff8800`, what YAML takes for a comment stands where the value should be, so it is the value. */
export function hashValue(text: string, keyEnd: number): string | undefined {
  return /^ *:[ \t]+(#[^\s#][^\n]*?)(?:[ \t]{2}[ \t]*#[^\n]*| # [^\n]*)?(?:\n|$)/
    .exec(text.slice(keyEnd))?.[1]
    .trim();
}

/** Finds a comment after unquoted text that may well have been meant as more of the text. */
export function lostText(text: string, scalar: Scalar.Parsed, shape: Shape): Fault | undefined {
  const [, end] = scalar.range;
  const [, gap, comment] = /^([ \t]+|[ \t]*\n +)(#[^\n]*)/.exec(text.slice(end)) ?? [];
  if (!comment) return undefined;
  const prose = (shape.maxLength ?? 0) >= PROSE_LENGTH && scalar.source.includes(' ');
  const midSentence = prose && !/[.!?。]$/.test(scalar.source);
  let doubtful: boolean;
  if (gap.includes('\n')) doubtful = prose && /^#\d/.test(comment);
  else if (gap === ' ') doubtful = midSentence || !COMMENT.test(comment);
  else doubtful = /^#\d/.test(comment) || (prose && /^#[^\s#]/.test(comment));
  if (!doubtful) return undefined;
  return {
    offset: end + gap.length,
    code: 'hash-in-text',
    message: `YAML would drop ${quote(comment.trim())} as a comment. To keep it, put the whole text in "double quotes"; for a comment, put two spaces before the # and one after.`,
  };
}
