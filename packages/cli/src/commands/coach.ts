import { join } from 'node:path';
import { printable } from '@jev-arena/document';
import { toSeconds } from '@jev-arena/engine';
import type { Entrant } from '@jev-arena/fighter';
import {
  ablate,
  ABLATE_GAMES,
  adviceOn,
  coach,
  COACH_GAMES,
  type CoachReport,
  fewestToAblate,
  type Moment,
} from '@jev-arena/insight';
import { writeReplay } from '@jev-arena/match';
import { opponentsOf } from '../author/opponents.ts';
import { type AuthorOptions, measure } from '../author/session.ts';
import { studyStored } from '../author/stored.ts';
import { type ExitStatus, UsageError } from '../exit.ts';
import { loadFighter } from '../fighters.ts';
import { explainSystemError, isSystemError } from '../files.ts';
import { saveFile } from '../outputs.ts';
import { explainCommand, KEEP_FOLDER, replayName } from '../replays.ts';
import { print, printJson, tell } from '../terminal.ts';
import { describeAblation } from '../views/ablation.ts';
import { describeCoaching, type Told } from '../views/coaching.ts';

interface Options extends AuthorOptions {
  replays?: string[];
  ablate?: boolean;
}

const MOST_FINDINGS = 3;

export function run(argument: string, options: Options): Promise<ExitStatus> | void {
  const entrant = loadFighter(argument, options.fighters);
  if (options.replays) return show(entrant, studyStored(entrant, options.replays, options), options);
  const field = opponentsOf([entrant], options);
  if (!options.ablate) {
    return measure(
      options,
      COACH_GAMES,
      (ground) => coach(ground, entrant, field, options),
      (found) => show(entrant, found, options),
    );
  }
  const fewest = fewestToAblate(entrant.fighter);
  if (options.games !== undefined && options.games < fewest)
    throw new UsageError(
      `It takes ${fewest} fights to try each part of this fighter once. Give --games more.`,
    );
  return measure(
    options,
    ABLATE_GAMES,
    (ground) => ablate(ground, entrant, field, options),
    (found) => {
      if (options.json) printJson({ id: entrant.id, ...found });
      else if (found.games > 0) print(describeAblation(entrant.fighter, found));
    },
  );
}

function show(
  { id, fighter }: Entrant,
  { report, ...rest }: { games: number; report: CoachReport | null },
  options: Options,
): void {
  const findings = (report?.findings ?? []).slice(0, MOST_FINDINGS).map((finding): Told => ({
    ...finding,
    ...adviceOn(finding),
    moment: keep(finding.moment, options.out ?? KEEP_FOLDER),
  }));
  if (options.json) printJson({ id, ...rest, ...report, findings });
  else if (report) print(describeCoaching(fighter, report, rest.games, findings));
}

/** Saves the replay unless it is stored already. A folder that cannot be written costs the moment, not the report. */
function keep({ replay, side, tick, file }: Moment, folder: string): Told['moment'] {
  let path = file;
  // A name with control characters could not be printed as a command that works.
  if (path === undefined || printable(path) !== path) {
    const { text, digest } = writeReplay(replay);
    path = join(folder, replayName(replay, digest));
    try {
      saveFile(path, text);
    } catch (error) {
      if (!isSystemError(error)) throw error;
      tell(printable(`${path} was not saved: ${explainSystemError(error)}. Give --out another folder.`));
      return null;
    }
  }
  const seconds = toSeconds(tick);
  return { file: path, side, seconds, command: explainCommand(path, seconds, side) };
}
