import { availableParallelism } from 'node:os';
import { printable } from '@jev-arena/document';
import { labelTerms, leaderboardOf, nextStage } from '@jev-arena/ladder';
import type { Setup } from '@jev-arena/match';
import { isRemote, type OfflineBrain } from '@jev-arena/mind';
import { playOffline } from '../play/offline-job.ts';
import type { Venue } from '../play/venue.ts';
import { newRun } from '../results/play-missing.ts';
import { dollars, duration, plural, print } from '../terminal.ts';
import { readResults } from './folder.ts';
import { pinnedModel } from './model.ts';
import { fightsDue } from './play.ts';
import { printLadderJson } from './report.ts';
import { setupOf, type Survey } from './survey.ts';
import { bookOf, protectTable } from './terms.ts';

const SAMPLE = 24;

/** Times a few fights, and trusts the later half, by when the code has warmed up. */
function secondsEach(setups: Setup<OfflineBrain>[]): number {
  const times = setups.map((setup) => {
    const start = performance.now();
    playOffline(setup, true);
    return (performance.now() - start) / 1000;
  });
  const warm = times.slice(times.length >> 1);
  return warm.reduce((sum, time) => sum + time, 0) / (warm.length || 1);
}

/** Makes no call and writes nothing. */
export async function dryRun(survey: Survey, venue: Venue): Promise<void> {
  const { options, settings } = survey;
  const brain = await venue.pool.get(settings.brain);
  protectTable(survey, brain);
  const book = bookOf(
    survey,
    { ...brain, model: pinnedModel(survey, brain) ?? brain.model },
    readResults(options.out),
  );
  const fights = fightsDue(book, survey);
  const sample = nextStage(book, options.shard).fixtures.slice(0, SAMPLE);
  const estimate = isRemote(brain)
    ? { costUsd: 0, seconds: 0 }
    : {
        costUsd: 0,
        seconds:
          (fights * secondsEach(sample.map((each) => setupOf(survey, brain as OfflineBrain, each)))) /
          (options.jobs ?? availableParallelism()),
      };
  const board = leaderboardOf(book);
  if (options.json) return printLadderJson(board, newRun(), { estimate: { fights, ...estimate } });
  print(`To be played by ${printable(labelTerms(board.terms))}`);
  print(
    `${plural(fights, 'fight')} to play, ${board.fights.length} reused: about ${dollars(estimate.costUsd)} and ${duration(estimate.seconds)}.`,
  );
}
