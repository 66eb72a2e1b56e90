import { readFighter, type SentenceReading } from '@jev-arena/brains';
import { EXIT, type ExitStatus } from '../exit.ts';
import { checkFighters, type FighterCheck } from '../fighter-checks.ts';
import { inert, problemLines } from '../github.ts';
import { readingNote } from '../reading-note.ts';
import { color, drained, plural, print, printJson, tell } from '../terminal.ts';

function show({ file, fighter, problems }: FighterCheck, sentences?: SentenceReading[]): void {
  if (fighter) print(`${color.green('ok')} ${inert(`${file}: ${fighter.name}`)}`);
  if (sentences) print(readingNote(sentences, inert).join('\n'));
  for (const problem of problems) print(problemLines(file, problem));
}

export async function run(
  files: string[],
  options: { fighters?: string; json?: boolean },
): Promise<ExitStatus> {
  let count = 0;
  let failed = 0;
  for (const check of checkFighters(files, options.fighters)) {
    const { file, fighter, problems } = check;
    count++;
    if (!fighter) failed++;
    const sentences = fighter && readFighter(fighter).sentences;
    // The directives are the mock's own business, and free to change.
    const reading = sentences?.map(({ directives: _directives, ...said }) => said);
    if (options.json) printJson({ file, ok: fighter !== undefined, fighter, errors: problems, reading });
    else show(check, sentences);
    await drained();
  }
  if (count > 1 && !options.json) tell(`${plural(count, 'file')} checked, ${failed} failed.`);
  return failed > 0 ? EXIT.checkFailed : EXIT.done;
}
