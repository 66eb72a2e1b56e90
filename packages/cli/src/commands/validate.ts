import { readFighter, type SentenceReading } from '@jev-arena/brains';
import { printable, type Problem } from '@jev-arena/document';
import { EXIT, type ExitStatus } from '../exit.ts';
import { checkFighters, type FighterCheck } from '../fighter-checks.ts';
import { locate } from '../files.ts';
import { readingNote } from '../reading-note.ts';
import { color, plural, print, printJson, tell } from '../terminal.ts';

/** The workflow command with which GitHub shows a problem on its line of a pull request. */
function annotation(file: string, { line, column, message }: Problem): string {
  const escape = (text: string, special: RegExp): string =>
    printable(text).replace(special, encodeURIComponent);
  return `::error file=${escape(file, /[%:,]/g)},line=${line},col=${column}::${escape(message, /%/g)}`;
}

/** A line that GitHub's runner cannot take for a command, whatever users' text it holds. */
function inert(line: string): string {
  return printable(line).replace(/^(\s*:)(?=:)|(#)(?=#\[)/g, '$1$2 ');
}

function show({ file, fighter, problems }: FighterCheck, sentences?: SentenceReading[]): void {
  if (fighter) print(`${color.green('ok')} ${inert(`${file}: ${fighter.name}`)}`);
  if (sentences) print(readingNote(sentences, inert).join('\n'));
  for (const problem of problems) {
    print(inert(locate(file, problem)));
    if (process.env.GITHUB_ACTIONS) print(annotation(file, problem));
  }
}

export function run(files: string[], options: { fighters?: string; json?: boolean }): ExitStatus {
  let count = 0;
  let failed = 0;
  for (const check of checkFighters(files, options.fighters)) {
    const { file, fighter, problems } = check;
    count++;
    if (!fighter) failed++;
    const sentences = fighter && readFighter(fighter).sentences;
    // The directives are the mock's own business, and free to change.
    const reading = sentences?.map(({ directives: _, ...said }) => said);
    if (options.json) printJson({ file, ok: fighter !== undefined, fighter, errors: problems, reading });
    else show(check, sentences);
  }
  if (count > 1 && !options.json) tell(`${plural(count, 'file')} checked, ${failed} failed.`);
  return failed > 0 ? EXIT.checkFailed : EXIT.done;
}
