export { MAX_ALIASES, MAX_DEPTH, MAX_DOCUMENT_BYTES } from './limits.ts';
export { nearest } from './nearest.ts';
export { printable, quote } from './printable.ts';
export type { Parsed, Problem } from './problem.ts';
export { readDocument } from './read.ts';
export { decodeText } from './text.ts';
