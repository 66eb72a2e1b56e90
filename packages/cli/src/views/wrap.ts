// Apart from terminal.ts, since loading this library starts a text segmenter, which most commands never need.
import { wrapAnsi } from 'fast-wrap-ansi';

const WIDEST = 100;

/** Prose broken to fit the terminal, with every line indented. */
export function wrap(text: string, indent: number): string {
  const width = Math.max(20, Math.min(process.stdout.columns || WIDEST, WIDEST) - indent);
  return wrapAnsi(text, width, { hard: true }).replace(/^/gm, ' '.repeat(indent));
}
