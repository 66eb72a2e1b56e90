import { MAX_DOCUMENT_BYTES } from './limits.ts';
import { type Parsed, refuse } from './problem.ts';

export const NOT_UTF8 = 'This file is not UTF-8 text. Save it again as plain text with the encoding UTF-8.';
export const TOO_LARGE = `This file is over the limit of ${MAX_DOCUMENT_BYTES / 1024} KiB. Check that it is the right file, or shorten it.`;

export function decodeText(bytes: Uint8Array): Parsed<string> {
  try {
    return { ok: true, value: new TextDecoder('utf-8', { fatal: true }).decode(bytes) };
  } catch {
    return refuse('document/not-utf8', NOT_UTF8);
  }
}
