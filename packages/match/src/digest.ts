import { sha256 } from '#sha256';

/** JSON with keys in order and no spaces. Arrays that hold no object are left to the much faster built-in. */
function canonical(value: unknown): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  if (Array.isArray(value)) {
    const plain = JSON.stringify(value);
    return plain.includes('{') ? `[${value.map(canonical).join(',')}]` : plain;
  }
  const entries = Object.entries(value).filter(([, item]) => item !== undefined);
  entries.sort(([a], [b]) => (a < b ? -1 : 1));
  return `{${entries.map(([key, item]) => `${JSON.stringify(key)}:${canonical(item)}`).join(',')}}`;
}

/** The SHA-256 of some JSON data, whatever its layout and the order of its keys. */
export function digestOf(value: unknown): string {
  return sha256(canonical(value));
}
