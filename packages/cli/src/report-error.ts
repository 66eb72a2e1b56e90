import { printable } from '@jev-arena/document';
import { BrainStop } from '@jev-arena/mind';
import { EXIT, type ExitStatus, UsageError, wasInterrupted } from './exit.ts';
import { explainSystemError, isSystemError } from './files.ts';
import { tell } from './terminal.ts';

/** Says what went wrong. Only a bug of ours is thrown on, to end in a stack trace. */
export function reportError(error: unknown): ExitStatus {
  if (wasInterrupted()) return EXIT.interrupted;
  if (error instanceof BrainStop) {
    tell(`error: ${printable(error.message)}`);
    return EXIT.brain;
  }
  if (error instanceof UsageError) tell(`error: ${error.lines.map(printable).join('\n')}`);
  else if (isSystemError(error))
    tell(`error: ${printable(`${error.path ?? error.syscall}: ${explainSystemError(error)}`)}`);
  else throw error;
  return EXIT.usage;
}
