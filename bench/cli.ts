import { mkdtempDisposableSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** The built command line. */
export const BIN = join(import.meta.dirname, '../bin/jev-arena.js');

/** An empty folder, which goes when its `using` block ends. */
export function scratchFolder(): ReturnType<typeof mkdtempDisposableSync> {
  return mkdtempDisposableSync(join(tmpdir(), 'arena-bench-'));
}
