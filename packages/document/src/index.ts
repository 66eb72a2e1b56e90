export { MAX_ALIASES, MAX_DEPTH, MAX_DOCUMENT_BYTES } from './limits.ts';
export { nearest, sameWord } from './nearest.ts';
export { printable, quote } from './printable.ts';
export type { Parsed, Problem } from './problem.ts';
export { readDocument, readTree } from './read.ts';
export { decodeText, TOO_LARGE } from './text.ts';
