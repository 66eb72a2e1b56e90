import { decodeText, MAX_DOCUMENT_BYTES } from '@jev-arena/document';

/** Starts the code, so that a later release can tell its links from these. */
const VERSION = '1';

/** A fighter's file as a code for a link. */
export async function pack(text: string): Promise<string> {
  const packed = new Blob([text]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return VERSION + base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** Null for a code that is cut short, changed, or unpacks to more than a file may hold. */
export async function unpack(code: string): Promise<string | null> {
  if (!code.startsWith(VERSION) || code.length > 2 * MAX_DOCUMENT_BYTES) return null;
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      size += chunk.length;
      if (size > MAX_DOCUMENT_BYTES) output.error();
      else output.enqueue(chunk);
    },
  });
  try {
    const binary = atob(code.slice(VERSION.length).replaceAll('-', '+').replaceAll('_', '/'));
    const packed = new Blob([Uint8Array.from(binary, (byte) => byte.charCodeAt(0))]).stream();
    const plain = packed.pipeThrough(new DecompressionStream('deflate')).pipeThrough(limit);
    const text = decodeText(new Uint8Array(await new Response(plain).arrayBuffer()));
    return text.ok ? text.value : null;
  } catch {
    return null;
  }
}
