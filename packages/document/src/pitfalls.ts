/** Valid YAML that does not mean what its author meant. */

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
  const rest = /^ *:(?:[ \t]+(?=#[^\s#])|[ \t]*\n +(?=#\d|#[\da-f]{6}\b))([^\n]*)/i.exec(
    text.slice(keyEnd),
  )?.[1];
  // A real comment may follow.
  return rest?.replace(/^(\S+) # .*|[ \t]{2}#.*/s, '$1').trim();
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

/** Finds a key that is indented too far, and so has become part of the block of text above it. */
export function swallowedKey(text: string, scalar: Scalar.Parsed, absent: string[]): Fault | undefined {
  if (!scalar.type?.startsWith('BLOCK')) return undefined;
  const [start, end] = scalar.range;
  for (const { 1: indent, 2: key, index } of text
    .slice(start, end)
    .matchAll(/^( +)(\w+):(?: +\S*[^\s.!?])? *$/gm)) {
    if (!absent.includes(key)) continue;
    const message = `"${key}" is indented like the text above it, so it would be read as text. Line it up with the other keys.`;
    return { offset: start + index + indent.length, code: 'indentation', message };
  }
  return undefined;
}
