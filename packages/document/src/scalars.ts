import { nearest, sameWord } from './nearest.ts';
import { quote } from './printable.ts';
import { choicesOf, describe, type Shape } from './shape.ts';

export type Reading = { value: unknown } | { code: string; message: string };

const NUMBER = /^([+-]?(?:\d+(?:[.,]\d*)?|[.,]\d+))(?:(e[+-]?\d+)| ?(%))?$/i;
const THOUSANDS = /^[+-]?[1-9]\d{0,2},\d{3}$/;
const BOOLEANS = new Map([
  ['true', true],
  ['yes', true],
  ['on', true],
  ['false', false],
  ['no', false],
  ['off', false],
]);

/** Reads a scalar's text as the kind of value that is wanted there. */
export function readScalar(text: string, shape: Shape): Reading {
  const typed = text.trim();
  const choices = choicesOf(shape);
  if (shape.type === 'number' || shape.type === 'integer') return readNumber(typed, shape);
  if (shape.type === 'boolean') {
    const value = BOOLEANS.get(typed.toLowerCase());
    return value === undefined ? wrongType(quote(typed), shape) : { value };
  }
  if (shape.type === 'object' && /^[\w-]+:\S/.test(typed))
    return {
      code: 'wrong-type',
      message: `${quote(typed)} is not read as "key: value". Put a space after each key's colon.`,
    };
  if (!choices) return shape.type === 'string' ? { value: text } : wrongType(quote(typed), shape);
  const words = choices.map(String);
  const word = sameWord(typed, words);
  if (word !== undefined) return { value: choices[words.indexOf(word)] };
  return { code: 'unknown-value', message: `${quote(typed)} is not known. ${suggest(typed, words)}` };
}

export function suggest(typed: string, words: string[]): string {
  const guess = nearest(typed, words);
  return guess === undefined ? `Use one of: ${words.join(', ')}.` : `Did you mean "${guess}"?`;
}

export function wrongType(found: string, shape: Shape): Reading {
  return { code: 'wrong-type', message: `${found} does not fit here. Write ${describe(shape)}.` };
}

export function isFraction(shape: Shape): boolean {
  return shape.type === 'number' && (shape.maximum ?? 1) <= 1;
}

function readNumber(typed: string, shape: Shape): Reading {
  const [, digits, exponent = '', percent] = NUMBER.exec(typed.replace('\u2212', '-')) ?? [];
  if (digits === undefined || (percent && !isFraction(shape))) return wrongType(quote(typed), shape);
  if (THOUSANDS.test(digits)) {
    const readings = `${digits.replace(',', '')} or ${Number(digits.replace(',', '.'))}`;
    return {
      code: 'ambiguous-number',
      message: `${quote(typed)} could mean ${readings}. Write the one you mean.`,
    };
  }
  // Moving the point in the text gives exactly 0.07 for 7%, which dividing would not always do.
  const value = Number(digits.replace(',', '.') + (percent ? 'e-2' : exponent));
  // Adding zero turns -0, which JSON cannot carry, into 0.
  return Number.isFinite(value) ? { value: value + 0 } : wrongType(quote(typed), shape);
}
