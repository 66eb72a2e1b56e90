/** What `#sha256` means on Node, whose own hashing is far faster. It loads on first use. */
export function sha256(text: string): string {
  return process.getBuiltinModule('node:crypto').hash('sha256', text);
}
