import { printable } from '@jev-arena/document';
import * as z from 'zod';

// Built by hand since Intl.Segmenter is missing from some engines that verify replays.
const CHARACTER = String.raw`\p{RI}\p{RI}|.(?:[\p{M}\p{Emoji_Modifier}\u200C\u{E0020}-\u{E007F}]|\u200D\p{Extended_Pictographic}?)*`;

/** Splits text as a reader would: an accent, a flag or a joined emoji is not several characters. */
export function characters(text: string): string[] {
  return text.match(new RegExp(CHARACTER, 'gsu')) ?? [];
}

/** One character can be piled with marks without end, so storage has a limit of its own. */
function mostUnits(most: number): number {
  return 4 * most + 200;
}

/** Text on one line, with single spaces, and the same however its accents were encoded. */
export function tidy(text: string): string {
  return text.replace(/\s+/g, ' ').trim().normalize();
}

function fault(text: string, most: number): string | undefined {
  if (text.length > most) {
    const count = characters(text).length;
    if (count > most) return `This has ${count} characters, and the limit is ${most}. Cut ${count - most}.`;
    if (text.length > mostUnits(most)) return 'This has too many accents or joined emoji. Remove some.';
  }
  if (text === '') return 'This is empty. Write something, or remove it.';
  const shown = printable(text);
  if (shown === text)
    return text === tidy(text) ? undefined : 'This has stray white space or loose accents. Type it again.';
  const at = text.split('').findIndex((unit, i) => unit !== shown[i]);
  const around = shown.slice(Math.max(0, at - 15), at + 20);
  return `This holds a control or invisible character, shown after the backslash in "${around}". Delete it.`;
}

/** Tidy, visible text of up to `most` characters. */
export function prose(most: number): z.ZodString {
  return z.string().superRefine((text, context) => {
    const message = fault(text, most);
    if (message) context.addIssue({ code: 'custom', message, params: { code: 'bad-text' } });
  });
}
