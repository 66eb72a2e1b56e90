import type { SentenceReading } from '@jev-arena/brains';
import { color } from './terminal.ts';

function heading({ field, option, reflex = 0 }: SentenceReading): string {
  return field === 'note' ? `${option} note` : field === 'reflex' ? `reflex ${reflex + 1}` : field;
}

function omission({ field, status, text, skipped }: SentenceReading): string | undefined {
  const outcome = field === 'reflex' ? ', so this reflex never fires on mock' : '';
  const words = skipped.map((part) => `"${part}"`).join(', ');
  if (status === 'foreign') return `skipped: the mock reads only English${outcome}`;
  if (status === 'partly') return `skipped ${words}`;
  if (status === 'read') return undefined;
  return skipped[0] === text ? `skipped${outcome}` : `skipped: the mock does not know ${words}${outcome}`;
}

/** How the mock reads each sentence, as lines to print. `safe` is applied to all that holds the author's words. */
export function readingNote(sentences: SentenceReading[], safe: (text: string) => string): string[] {
  const lines = sentences.flatMap((sentence) => {
    const left = omission(sentence);
    return [
      `  ${color.dim(`${heading(sentence)}:`)} ${safe(sentence.text)}`,
      ...(sentence.meaning ? [`    ${color.green('→')} ${sentence.meaning}`] : []),
      ...(left ? [`    ${color.yellow('?')} ${safe(left)}`] : []),
    ];
  });
  const missed = sentences.some(({ status }) => status !== 'read');
  return [
    color.dim('  How the mock reads it (the mock is rules, not AI):'),
    ...lines,
    ...(missed ? ['  Skipped words are not errors: a real model may well understand them.'] : []),
  ];
}
