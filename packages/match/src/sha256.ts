import { sha256 as hash } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

/** In hex. A browser's own hashing is asynchronous, and missing over plain HTTP. */
export function sha256(text: string): string {
  return bytesToHex(hash(utf8ToBytes(text)));
}
