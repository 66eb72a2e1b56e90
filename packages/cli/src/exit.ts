export const EXIT = { done: 0, checkFailed: 1, usage: 2, brain: 3, interrupted: 130 } as const;
export type ExitStatus = (typeof EXIT)[keyof typeof EXIT];

/** Bad usage or unusable input. Each line is shown as text; together they name the cause and the remedy. */
export class UsageError extends Error {
  readonly lines: string[];

  constructor(...lines: string[]) {
    super(lines.join('\n'));
    this.lines = lines;
  }
}

const interruption = new AbortController();
let heeded = false;

/** For a command that has work to save. Until it is called, and on a second Ctrl-C, we exit at once. */
export function interruptSignal(): AbortSignal {
  heeded = true;
  return interruption.signal;
}

export function interrupt(): void {
  if (!heeded || interruption.signal.aborted) process.exit(EXIT.interrupted);
  interruption.abort();
}

export function wasInterrupted(): boolean {
  return interruption.signal.aborted;
}
