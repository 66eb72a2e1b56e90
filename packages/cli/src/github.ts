import { printable, type Problem } from '@jev-arena/document';
import { locate } from './files.ts';

/** A line that GitHub's runner cannot take for a command, whatever users' text it holds. */
export function inert(line: string): string {
  return printable(line).replace(/^(\s*:)(?=:)|(#)(?=#\[)/g, '$1$2 ');
}

/** A problem as a line of text, and in a workflow also as the command that shows it on its line of a pull request. */
export function problemLines(file: string, problem: Problem): string {
  const text = inert(locate(file, problem));
  if (!process.env.GITHUB_ACTIONS) return text;
  const escape = (part: string, special: RegExp): string =>
    printable(part).replace(special, encodeURIComponent);
  const place = `file=${escape(file, /[%:,]/g)},line=${problem.line},col=${problem.column}`;
  return `${text}\n::error ${place}::${escape(problem.message, /%/g)}`;
}
