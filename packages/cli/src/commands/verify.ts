import { dirname } from 'node:path';
import { printable } from '@jev-arena/document';
import { EXIT, type ExitStatus } from '../exit.ts';
import { findFiles, isFolder } from '../files.ts';
import type { Check } from '../ladder/checks.ts';
import { openReplayFile, replayFiles } from '../replays.ts';
import { color, drained, plural, print, printJson, tell } from '../terminal.ts';

async function* checks(path: string): AsyncGenerator<Check> {
  const marks = isFolder(path) ? findFiles(path, /^(leaderboard\.json|ladder\.yaml)$/) : [];
  const checked = new Set<string>();
  for (const ladder of new Set(marks.map((mark) => dirname(mark)))) {
    const { ladderChecks } = await import('../ladder/checks.ts');
    for (const check of ladderChecks(ladder)) {
      checked.add(check.file);
      yield check;
    }
  }
  const files = replayFiles([path]).filter((file) => !checked.has(file));
  if (files.length + checked.size === 0) yield { file: path, problem: 'there are no replays in this folder' };
  for (const file of files) yield { file, problem: openReplayFile(file).problem };
}

export async function run(paths: string[], options: { json?: boolean }): Promise<ExitStatus> {
  let count = 0;
  let failed = 0;
  for (const path of paths) {
    for await (const { file, problem } of checks(path)) {
      count++;
      if (problem) failed++;
      if (options.json) printJson({ file, ok: !problem, reason: problem ?? undefined });
      else
        print(
          problem
            ? `${color.red('FAIL')} ${printable(`${file}: ${problem}`)}`
            : `${color.green('ok')}   ${printable(file)}`,
        );
      await drained();
    }
  }
  if (count > 1 && !options.json) tell(`${plural(count, 'file')} checked, ${failed} failed.`);
  return failed > 0 ? EXIT.checkFailed : EXIT.done;
}
