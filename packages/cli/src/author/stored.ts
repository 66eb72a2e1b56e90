import { existsSync } from 'node:fs';
import { printable } from '@jev-arena/document';
import { type Entrant } from '@jev-arena/fighter';
import { type CoachReport, Shelf } from '@jev-arena/insight';
import { MAX_REPLAY_BYTES, type Mode, REPLAY_FORMAT } from '@jev-arena/match';
import { UsageError } from '../exit.ts';
import { readText } from '../files.ts';
import { openReplayFile, replayFiles } from '../replays.ts';
import { plural, tell } from '../terminal.ts';
import { describeTerms } from '../views/measured.ts';

export interface Stored {
  games: number;
  report: CoachReport;
  leftOut: Shelf['leftOut'] & { unusable: number; otherTerms: number };
}

const MOST_NAMED = 3;

/** The coach's report on replays that already exist. It says what it left out, and why. */
export function studyStored(
  entrant: Entrant,
  paths: string[],
  want: { brain?: string; mode?: Mode },
): Stored {
  const missing = paths.find((path) => !existsSync(path));
  if (missing !== undefined) throw new UsageError(`There is no file or folder ${missing}. Check the path.`);
  const shelf = new Shelf(entrant);
  const unusable: string[] = [];
  for (const file of replayFiles(paths)) {
    if (isOthers(file, entrant)) continue;
    const opened = openReplayFile(file);
    if (opened.replay && !opened.problem) shelf.add(opened.replay, opened.digest, file);
    else unusable.push(`Left out ${file}: ${opened.problem}.`);
  }
  const reports = shelf.reports();
  const chosen = reports.find(
    ({ report: { measuredOn } }) =>
      [undefined, measuredOn.brain.id, measuredOn.brain.model].includes(want.brain) &&
      [undefined, measuredOn.mode].includes(want.mode),
  );
  const others = reports.filter((other) => other !== chosen);
  const { otherVersion, unfinished, repeated } = shelf.leftOut;
  const leftOut = (count: number, why: string): string[] =>
    count > 0 ? [`Left out ${plural(count, 'replay')} ${why}.`] : [];
  const notes = [
    ...unusable.slice(0, MOST_NAMED),
    ...leftOut(unusable.length - MOST_NAMED, 'more that cannot be used; verify names them'),
    ...leftOut(otherVersion, `of another version of ${entrant.fighter.name}`),
    ...leftOut(unfinished, 'of void or stopped fights'),
    ...leftOut(repeated, 'met twice'),
    ...others.flatMap(({ games, report }) => leftOut(games, `on ${describeTerms(report.measuredOn)}`)),
    ...(others.length > 0
      ? ['Brains are never mixed: choose with --brain (an id or a model) and --mode.']
      : []),
  ];
  if (!chosen) {
    throw new UsageError(
      `There is no fight of ${entrant.fighter.name}, as its file now reads, to study in ${paths.join(', ')}.`,
      ...notes,
      'Leave out --replays to play fresh fights.',
    );
  }
  for (const note of notes) tell(printable(note));
  const otherTerms = others.reduce((sum, { games }) => sum + games, 0);
  return { ...chosen, leftOut: { ...shelf.leftOut, unusable: unusable.length, otherTerms } };
}

/** Most of a ladder's replays are other fighters', and a glance at one costs far less than verifying it. */
function isOthers(file: string, { id, fighter }: Entrant): boolean {
  const text = readText(file, MAX_REPLAY_BYTES);
  // An escape could hide the words that are looked for.
  if (!text.ok || !text.value.includes(REPLAY_FORMAT) || /\\[u/]/.test(text.value)) return false;
  return ![id, fighter.name, fighter.strategy].some((mark) => text.value.includes(JSON.stringify(mark)));
}
