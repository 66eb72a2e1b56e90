import { spawnSync, type SpawnSyncReturns } from 'node:child_process';
import { realpathSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { decodeText, MAX_DOCUMENT_BYTES } from '@jev-arena/document';
import { type Entrant, parseFighter } from '@jev-arena/fighter';
import { UsageError } from '../exit.ts';
import { idOf } from '../fighters.ts';
import { locate } from '../files.ts';

const OR_TWO = 'give two fighters: compare OLD NEW.';

/** The fighter in this file as git's HEAD has it. */
export function loadCommitted(path: string): Entrant {
  const real = realpathSync.native(path);
  const git = (...args: string[]): SpawnSyncReturns<Buffer> =>
    spawnSync('git', args, { cwd: dirname(real), maxBuffer: MAX_DOCUMENT_BYTES });
  const blob = git('cat-file', 'blob', `HEAD:./${basename(real)}`);
  if (blob.error && 'code' in blob.error && blob.error.code === 'ENOENT')
    throw new UsageError(
      `With one fighter, compare needs git for the old version. Install git, or ${OR_TWO}`,
    );
  if (blob.error)
    throw new UsageError(`git could not give HEAD's ${path} (${blob.error.message}); ${OR_TWO}`);
  if (blob.status !== 0) {
    const repository = git('rev-parse', '--git-dir');
    if (repository.status === 0)
      throw new UsageError(`${path} is not in git's HEAD. Commit it before you edit it, or ${OR_TWO}`);
    throw new UsageError(
      `${path} is not in a git repository, so it has no old version. Keep a copy before you edit, and ${OR_TWO}`,
      `(git said: ${String(repository.stderr).split('\n')[0].trim()})`,
    );
  }
  const text = decodeText(blob.stdout);
  const parsed = text.ok ? parseFighter(text.value) : text;
  if (parsed.ok) return { id: idOf(path), fighter: parsed.value };
  throw new UsageError(
    `The version of ${path} in git's HEAD is not valid. Commit a valid one, or ${OR_TWO}`,
    ...parsed.problems.map((problem) => locate(`HEAD:${path}`, problem)),
  );
}
