import { CommanderError } from 'commander';
import { EXIT } from './exit.ts';
import { createProgram } from './program/program.ts';

for (const stream of [process.stdout, process.stderr]) {
  // Whoever reads our output, `head` for one, has had enough.
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') process.stderr.write(`error: cannot write the output (${error.code}).\n`);
    process.exit(error.code === 'EPIPE' ? (process.exitCode ?? EXIT.done) : EXIT.usage);
  });
}

createProgram()
  .parseAsync()
  .catch(async (error: unknown) => {
    if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? EXIT.done : EXIT.usage;
    else process.exitCode = (await import('./report-error.ts')).reportError(error);
  });
