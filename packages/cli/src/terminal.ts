import stringWidth from 'fast-string-width';
import picocolors from 'picocolors';

export { percent } from '@jev-arena/insight';

export const color = picocolors.createColors(process.stdout.isTTY === true && !process.env.NO_COLOR);

/** A result. Pass users' text through `printable` first. */
export function print(text = ''): void {
  process.stdout.write(`${text}\n`);
}

/** JSON escapes the old control characters but not the later ones, which terminals also obey. */
export function jsonLine(value: unknown): string {
  return JSON.stringify(value).replace(
    /[\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export function printJson(value: unknown): void {
  print(jsonLine(value));
}

/** Between the items of a long job: lets Ctrl-C be heard, and a slow reader catch up so that output does not pile up. */
export async function drained(): Promise<void> {
  if (process.stdout.writableNeedDrain) await new Promise((resolve) => process.stdout.once('drain', resolve));
  else await new Promise(setImmediate);
}

/** A message that is not a result. It replaces any progress bar. */
export function tell(text: string): void {
  process.stderr.write(`${process.stderr.isTTY ? '\r\x1b[K' : ''}${text}\n`);
}

/** A path as one word of a command, fit to paste into this system's shell. */
export function shellWord(file: string): string {
  const path = file.startsWith('-') ? `./${file}` : file;
  if (/^[\p{L}\p{N}_./+-]+$/u.test(path)) return path;
  return process.platform === 'win32' ? `"${path}"` : `'${path.replaceAll("'", String.raw`'\''`)}'`;
}

export function pad(text: string, width: number, align: 'l' | 'r' = 'l'): string {
  const gap = ' '.repeat(Math.max(0, width - stringWidth(text)));
  return align === 'l' ? text + gap : gap + text;
}

/** Columns under a dim first row. `align` has an l or an r for each column, and the last goes for the rest. */
export function table(rows: (string | number)[][], align = 'lr'): string {
  const cells = rows.map((row) => row.map(String));
  const widths = cells[0].map((_, i) =>
    cells.reduce((most, row) => Math.max(most, stringWidth(row[i] ?? '')), 0),
  );
  const line = (row: string[]): string =>
    row
      .map((cell, i) => pad(cell, widths[i], (align[i] ?? align.at(-1)) === 'r' ? 'r' : 'l'))
      .join('  ')
      .trimEnd();
  return cells.map((row, i) => (i === 0 ? color.dim(line(row)) : line(row))).join('\n');
}

/** `share`, from 0 to 1, as a bar of `width` cells. */
export function bar(share: number, width: number): string {
  const full = Math.round(Math.min(1, Math.max(0, share)) * width);
  return '█'.repeat(full) + '░'.repeat(width - full);
}

export function dollars(amount: number): string {
  return `$${amount.toFixed(amount > 0 && amount < 0.1 ? 4 : 2)}`;
}

export function duration(seconds: number): string {
  if (seconds < 90) return `${Math.ceil(seconds)} s`;
  return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
