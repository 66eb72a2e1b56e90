import { existsSync } from 'node:fs';
import { join, parse } from 'node:path';
import { printable } from '@jev-arena/document';
import {
  type Bout,
  cellResult,
  matchTrials,
  parseExperiment,
  type Plan,
  type Trial,
  trialOf,
  trialSchema,
} from '@jev-arena/insight';
import { openReplay, type Setup } from '@jev-arena/match';
import { isRemote } from '@jev-arena/mind';
import { EXIT, type ExitStatus } from '../exit.ts';
import { planExperiment } from '../experiment-plan.ts';
import { isFolder, loadParsed, packagePath, saveFile } from '../files.ts';
import { type Played, Venue } from '../play/venue.ts';
import type { PlayOptions } from '../program/options.ts';
import { Progress } from '../progress.ts';
import { readLog, ResultLog } from '../results/log.ts';
import { newRun, playMissing, type Run } from '../results/play-missing.ts';
import { plural, print, printJson, tell } from '../terminal.ts';
import { experimentText } from '../views/experiment.ts';

interface Options extends PlayOptions {
  out?: string;
  replays?: boolean;
  dryRun?: boolean;
  json?: boolean;
}

/** The examples come with the package, so they are found by name from any folder. */
function findExperiment(argument: string): string {
  const example = packagePath('examples', `${argument}.yaml`);
  return /^\w+$/.test(argument) && !isFile(argument) && existsSync(example) ? example : argument;
}

const isFile = (path: string): boolean => existsSync(path) && !isFolder(path);

export function run(argument: string, options: Options): Promise<ExitStatus> {
  const file = findExperiment(argument);
  const experiment = loadParsed(file, parseExperiment);
  const { name } = parse(file);
  const out = options.out ?? join('experiments', name);
  const logPath = join(out, 'results.jsonl');

  return Venue.open(options, async (venue) => {
    const plan = await planExperiment(file, experiment, options, venue.pool);
    const [trials, { played, voided, costUsd, stop }] = options.dryRun
      ? [readLog(logPath, trialSchema), newRun()]
      : await ResultLog.open(
          logPath,
          trialSchema,
          async (log) => [log.entries, await play(plan, log, venue, out, options)] as const,
        );

    const { found, missing } = matchTrials(plan, trials);
    const cells = [...found].map(([cell, own]) => cellResult(cell, own));
    const reused = plan.cells.length * plan.fightsInCell - missing.length - played;
    const title = experiment.title || name;
    if (options.json) printJson({ title, played, reused, missing: missing.length, voided, costUsd, cells });
    else print(experimentText(title, plan, cells));
    if (!options.quiet) {
      const toGo = missing.length > 0 ? `; ${missing.length} still to play` : '';
      tell(printable(`Played ${plural(played, 'fight')} and reused ${reused} from ${logPath}${toGo}.`));
    }
    if (stop !== null) tell(printable(`${stop} Run the same command again to go on.`));
    return stop === null ? EXIT.done : EXIT.brain;
  });
}

async function play(
  plan: Plan,
  log: ResultLog<Trial>,
  venue: Venue,
  out: string,
  options: Options,
): Promise<Run> {
  const { missing } = matchTrials(plan, log.entries);
  const isPaid = ({ cell }: Bout): boolean =>
    isRemote(cell.brain) || isRemote(plan.ingredients.opponent.brain);
  const progress = new Progress(missing.length, options.quiet);
  const run = newRun();

  function save(bout: Bout, { result, models, file }: Played): void {
    const { cell, side } = bout;
    if (file)
      saveFile(join(out, 'replays', `${cell.key}-${file.digest.slice(0, 12)}.json`), file.text, isPaid(bout));
    const decisions =
      file && result[side].errors > 0 ? openReplay(file.text).replay?.decisions[side] : undefined;
    const timedOut = decisions?.filter(({ failure }) => failure?.kind === 'late').length ?? 0;
    log.append(trialOf(bout, result, models[side], timedOut), isPaid(bout));
  }

  // The free fights come first, so that a spent budget still leaves their rows whole.
  for (const remote of [false, true]) {
    const jobs = missing.filter((bout) => isPaid(bout) === remote);
    const setupOf = (bout: Bout): Setup => plan.setupOf(bout);
    await playMissing(
      venue,
      { jobs, setupOf, save, remote, replays: options.replays ?? false, progress },
      run,
    );
  }
  progress.end();
  return run;
}
