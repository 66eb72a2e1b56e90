import { printable } from '@jev-arena/document';
import { EXIT, type ExitStatus } from '../exit.ts';
import { openReplayFile, replayFiles } from '../replays.ts';
import { color, plural, print, printJson, tell } from '../terminal.ts';

interface Check {
  file: string;
  problem: string | null;
}

function* checks(path: string): Generator<Check> {
  const files = replayFiles([path]);
  if (files.length === 0) yield { file: path, problem: 'there are no replays in this folder' };
  for (const file of files) yield { file, problem: openReplayFile(file).problem };
}

export function run(paths: string[], options: { json?: boolean }): ExitStatus {
  let count = 0;
  let failed = 0;
  for (const path of paths) {
    for (const { file, problem } of checks(path)) {
      count++;
      if (problem) failed++;
      if (options.json) printJson({ file, ok: !problem, reason: problem ?? undefined });
      else
        print(
          problem
            ? `${color.red('FAIL')} ${printable(`${file}: ${problem}`)}`
            : `${color.green('ok')}   ${printable(file)}`,
        );
    }
  }
  if (count > 1 && !options.json) tell(`${plural(count, 'file')} checked, ${failed} failed.`);
  return failed > 0 ? EXIT.checkFailed : EXIT.done;
}
