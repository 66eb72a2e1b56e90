import { basename, join } from 'node:path';
import {
  type Book,
  type LadderResult,
  nextStage,
  outcomeOf,
  replayPath,
  RESULT_VERSION,
} from '@jev-arena/ladder';
import { type Brain, isRemote } from '@jev-arena/mind';
import { saveFile } from '../outputs.ts';
import type { Venue } from '../play/venue.ts';
import { Progress } from '../progress.ts';
import { newRun, playMissing, type Run } from '../results/play-missing.ts';
import type { LadderFolder } from './folder.ts';
import { askModel, heldTo, pinnedModel } from './model.ts';
import { SETTINGS_FILE } from './settings.ts';
import { setupOf, type Survey } from './survey.ts';
import { bookOf } from './terms.ts';

/** The fights that this run is to play. A shard of Swiss cannot go on to the next round without the others. */
export function fightsDue(book: Book, { options: { shard } }: Survey): number {
  return shard && shard.count > 1 ? nextStage(book, shard).fixtures.length : book.missing();
}

/** The brain, held to its version, and the results that it has. A key is needed only where there is more to play. */
export async function engage(
  survey: Survey,
  venue: Venue,
  listed: Brain,
  results: readonly LadderResult[],
): Promise<{ brain: Brain; book: Book }> {
  const { options, settings, stored } = survey;
  let book = bookOf(survey, listed, results);
  if (!isRemote(listed)) return { brain: listed, book };
  let model = pinnedModel(survey, listed);
  if (model === undefined || fightsDue(book, survey) > 0) {
    const named = stored && options.brain === undefined && !options.trust;
    await venue.pool.get(settings.brain, { fromFile: named ? join(options.out, SETTINGS_FILE) : undefined });
  }
  if (model === undefined) {
    model = await askModel(listed, venue.signal);
    book = bookOf(survey, heldTo(survey, model, listed), results);
  }
  venue.announce(setupOf(survey, listed), fightsDue(book, survey));
  return { brain: heldTo(survey, model, listed), book };
}

/** Plays what the book lacks, and saves each result as it ends. */
export async function playLadder(
  survey: Survey,
  venue: Venue,
  brain: Brain,
  ladder: LadderFolder,
  book: Book,
): Promise<Run> {
  const { shard, quiet } = survey.options;
  const remote = isRemote(brain);
  const progress = new Progress(fightsDue(book, survey), quiet);
  const run = newRun();
  while (run.stop === null) {
    const { fixtures, round } = nextStage(book, shard);
    if (fixtures.length === 0) break;
    await playMissing(
      venue,
      {
        jobs: fixtures,
        progress,
        remote,
        replays: true,
        setupOf: (fixture) => setupOf(survey, brain, fixture),
        save(fixture, { setup, result, file }) {
          const logged = {
            version: RESULT_VERSION,
            terms: book.terms,
            brain: brain.id,
            model: brain.model,
            arena: book.contest.arenas[fixture.arena],
            number: fixture.number,
            salt: survey.salt,
            seed: setup.seed,
            round,
            ...outcomeOf(result, fixture),
            replay: replayPath(fixture.red.id, fixture.blue.id, file!.digest),
            digest: file!.digest,
          } as const;
          ladder.keep(logged, file!.text, remote);
          book.add(logged);
        },
        discard({ setup, result, file }) {
          if (!file || result.ticks === 0) return;
          const name = basename(replayPath(setup.red.id, setup.blue.id, file.digest));
          saveFile(join(ladder.path, 'void', name), file.text);
        },
      },
      run,
    );
    if (shard && shard.count > 1) break;
  }
  progress.end();
  return run;
}
