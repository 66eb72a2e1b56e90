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
import { replayPath } from '@jev-arena/ladder';
import { openReplay, type Setup } from '@jev-arena/match';
import { EXIT, type ExitStatus, UsageError } from '../exit.ts';
import { planExperiment } from '../experiment-plan.ts';
import { isPathLike } from '../fighters.ts';
import { isFolder, loadParsed, packagePath } from '../files.ts';
import { saveFile } from '../outputs.ts';
import type { BrainPool } from '../play/brain-pool.ts';
import type { Estimate } from '../play/estimate.ts';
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
  if (isPathLike(argument) || (existsSync(argument) && !isFolder(argument))) return argument;
  const example = packagePath('examples', `${argument}.yaml`);
  if (existsSync(example)) return example;
  throw new UsageError(
    `There is no experiment "${argument}". Give a file, or an example: pilots, latency or aids.`,
  );
}

export function run(argument: string, options: Options): Promise<ExitStatus> {
  const file = findExperiment(argument);
  const experiment = loadParsed(file, parseExperiment);
  const { name } = parse(file);
  const out = options.out ?? join('experiments', name);
  const logPath = join(out, 'results.jsonl');

  return Venue.open(options, async (venue) => {
    const plan = await planExperiment(file, experiment, options, venue.pool);
    const tally = newRun();
    const survey = (trials: readonly Trial[]): Bout[] => {
      const { missing } = matchTrials(plan, trials);
      if (!options.quiet || options.dryRun) announce(plan, missing, venue.pool);
      return missing;
    };
    const trials = options.dryRun
      ? readLog(logPath, trialSchema)
      : await ResultLog.open(logPath, trialSchema, async (log) => {
          await play(plan, survey(log.entries), { venue, log, out, tally }, options);
          return log.entries;
        });
    if (options.dryRun) survey(trials);

    const { played, voided, stop } = tally;
    const { found, missing } = matchTrials(plan, trials);
    const cells = [...found].map(([cell, own]) => cellResult(cell, own));
    const reused = plan.cells.length * plan.fightsInCell - missing.length - played;
    const title = experiment.title || name;
    const { costUsd } = venue.pool.spent;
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

/** Says what the paid fights will take. Cells differ in how often they ask, so each is estimated apart. */
function announce(plan: Plan, missing: Bout[], pool: BrainPool): void {
  const paid = missing.filter(({ cell }) => cell.paid);
  if (paid.length === 0) return;
  const total: Estimate = { calls: 0, costUsd: 0, seconds: 0 };
  for (const cell of plan.cells) {
    const bouts = paid.filter((bout) => bout.cell === cell);
    if (bouts.length === 0) continue;
    const { calls, costUsd, seconds } = pool.estimate(plan.setupOf(bouts[0]), bouts.length);
    total.calls += calls;
    total.seconds += seconds;
    total.costUsd = total.costUsd === null || costUsd === null ? null : total.costUsd + costUsd;
  }
  tell(`Estimate for ${plural(paid.length, 'fight')}: ${pool.describe(total)}`);
}

interface Place {
  venue: Venue;
  log: ResultLog<Trial>;
  out: string;
  tally: Run;
}

async function play(
  plan: Plan,
  missing: Bout[],
  { venue, log, out, tally }: Place,
  options: Options,
): Promise<void> {
  const progress = new Progress(missing.length, options.quiet);
  const replays = options.replays ?? false;
  const setupOf = (bout: Bout): Setup => plan.setupOf(bout);

  function save(bout: Bout, { setup, result, models, file }: Played): void {
    const { side, cell } = bout;
    if (file && (replays || cell.paid))
      saveFile(join(out, replayPath(setup.red.id, setup.blue.id, file.digest)), file.text, cell.paid);
    const decisions =
      file && result[side].errors > 0 ? openReplay(file.text).replay?.decisions[side] : undefined;
    const timedOut = decisions?.filter(({ failure }) => failure?.kind === 'late').length ?? 0;
    log.append(trialOf(bout, result, models[side], timedOut), cell.paid);
  }

  // The free fights come first, so that a spent budget still leaves their rows whole.
  for (const remote of [false, true]) {
    const jobs = missing.filter(({ cell }) => cell.paid === remote);
    await playMissing(venue, { jobs, setupOf, save, remote, replays, progress }, tally);
  }
  progress.end();
}
