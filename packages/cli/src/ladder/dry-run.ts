import { availableParallelism } from 'node:os';
import { printable } from '@jev-arena/document';
import { labelTerms, leaderboardOf, nextStage } from '@jev-arena/ladder';
import type { Setup } from '@jev-arena/match';
import { type Brain, isRemote, type OfflineBrain } from '@jev-arena/mind';
import { EXIT, type ExitStatus } from '../exit.ts';
import { playOffline } from '../play/offline-job.ts';
import type { Venue } from '../play/venue.ts';
import { newRun } from '../results/play-missing.ts';
import { duration, plural, print } from '../terminal.ts';
import { readResults } from './folder.ts';
import { fightsDue } from './play.ts';
import { printLadderJson } from './report.ts';
import { setupOf, type Survey } from './survey.ts';
import { bookOf } from './terms.ts';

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
export function dryRun(survey: Survey, { pool }: Venue, brain: Brain): ExitStatus {
  const { options } = survey;
  const book = bookOf(survey, brain, readResults(options.out));
  const fights = fightsDue(book, survey);
  const estimate = pool.estimate(setupOf(survey, brain), fights);
  if (!isRemote(brain)) {
    const sample = nextStage(book, options.shard).fixtures.slice(0, SAMPLE);
    const each = secondsEach(sample.map((fixture) => setupOf(survey, brain as OfflineBrain, fixture)));
    estimate.seconds = (fights * each) / (options.jobs ?? availableParallelism());
  }
  const board = leaderboardOf(book);
  if (options.json) {
    printLadderJson(board, newRun(), { estimate: { fights, ...estimate } });
  } else {
    const cost = isRemote(brain) ? pool.describe(estimate) : `$0 and about ${duration(estimate.seconds)}.`;
    print(`To be played by ${printable(labelTerms(board.terms))}`);
    print(
      `${plural(fights, 'fight')} to play, ${board.fights.length} reused${fights > 0 ? `: ${cost}` : '.'}`,
    );
  }
  return EXIT.done;
}
