import { spawnSync } from 'node:child_process';
import { parseFighter } from '@jev-arena/fighter';
import { EXIT, type ExitStatus, UsageError } from '../exit.ts';
import { inert, problemLines } from '../github.ts';
import { print } from '../terminal.ts';

interface Change {
  path: string;
  mode: string;
  /** The file's content before and after, as git's ids. Zeros where there is none. */
  before: string;
  after: string;
}

function git(...args: string[]): string {
  const { status, stdout, stderr, error } = spawnSync('git', args, { encoding: 'utf8', maxBuffer: 64 << 20 });
  if (status !== 0)
    throw new UsageError(
      'check-pr needs git, and a clone that has the --base branch. Fetch that branch, or name another.',
      `(git said: ${error?.message ?? stderr.split('\n')[0]})`,
    );
  return stdout;
}

function changesSince(base: string): Change[] {
  const raw = git(
    'diff',
    '--raw',
    '-z',
    '--no-renames',
    '--no-abbrev',
    '--end-of-options',
    `${base}...HEAD`,
    '--',
  );
  return [...raw.matchAll(/:\d+ (\d+) (\w+) (\w+) \w+\0([^\0]+)\0/g)].map(([, mode, before, after, path]) => {
    return { path, mode, before, after };
  });
}

/** Undefined for a file that is absent or invalid. `validate` reports the second. */
function authorOf(blob: string): { handle: string; line: number } | undefined {
  if (/^0+$/.test(blob)) return undefined;
  const text = git('cat-file', 'blob', blob);
  const parsed = parseFighter(text);
  const line = text.split('\n').findIndex((each) => /^\s*"?author"?\s*:/.test(each)) + 1;
  return parsed.ok ? { handle: parsed.value.author, line: line || 1 } : undefined;
}

function faultOf(
  { path, mode, before, after }: Change,
  author: string,
): { message: string; line?: number } | null {
  const isAuthor = (handle: string | undefined): boolean => handle?.toLowerCase() === author.toLowerCase();
  if (!isAuthor(/^fighters\/([^/]+)\.ya?ml$/.exec(path)?.[1]))
    return {
      message: `A fighter's pull request may touch only fighters/${author}.yaml. Rename this file, or leave it out.`,
    };
  if (!/^(100|000)/.test(mode)) return { message: 'This is a link. Commit the file itself.' };
  const [owner, claimed] = [authorOf(before), authorOf(after)];
  if (owner && !isAuthor(owner.handle))
    return {
      message: `This fighter belongs to ${owner.handle}. Ask the ladder's keeper for another file name.`,
    };
  if (claimed && !isAuthor(claimed.handle))
    return {
      message: `author: this must be the handle that opens the pull request. Write ${author}.`,
      line: claimed.line,
    };
  return null;
}

export function run({ author, base }: { author: string; base: string }): ExitStatus {
  let status: ExitStatus = EXIT.done;
  for (const change of changesSince(base)) {
    const fault = faultOf(change, author);
    if (!fault) continue;
    print(problemLines(change.path, { line: 1, column: 1, code: 'pull-request/not-own', ...fault }));
    status = EXIT.checkFailed;
  }
  if (status === EXIT.done) print(inert(`ok: nothing is touched but ${author}'s own fighter.`));
  return status;
}
