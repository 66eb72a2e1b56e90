import { join } from 'node:path';
import { printable } from '@jev-arena/document';
import { type Fought, type Ground, playHere, type RunSummary } from '@jev-arena/insight';
import { openReplay, type Setup } from '@jev-arena/match';
import { setImmediate } from 'node:timers/promises';
import { EXIT, type ExitStatus } from '../exit.ts';
import { saveFile } from '../files.ts';
import { type Terms, Venue } from '../play/venue.ts';
import type { PlayOptions } from '../program/options.ts';
import { Progress } from '../progress.ts';
import { claimReplayPath, KEEP_FOLDER, replayName } from '../replays.ts';
import { dollars, plural, tell } from '../terminal.ts';

export interface AuthorOptions extends PlayOptions {
  against?: string[];
  games?: number;
  out?: string;
  json?: boolean;
}

/** The venue as the author's tools want it. It shows progress, and keeps every fight that was paid for. */
class VenueGround implements Ground {
  costUsd = 0;
  kept = 0;

  constructor(
    private readonly venue: Venue,
    private readonly terms: Terms,
    private readonly folder: string,
    private readonly progress: Progress,
  ) {}

  setup: Ground['setup'] = (fighter, opponent, seed) => this.terms.setup(fighter, opponent, seed);

  async *play(setups: Iterable<Setup>, record: boolean): AsyncGenerator<Fought> {
    const { venue, progress } = this;
    if (record && !this.terms.remote) {
      // Writing a replay out to pass it between threads costs more than playing it here.
      for (const fought of playHere(setups, true)) {
        progress.add();
        yield fought;
        await setImmediate();
        if (venue.signal.aborted) return;
      }
      return;
    }
    for await (const { setup, result, file } of venue.play(setups, { ...this.terms, replays: false })) {
      const cost = result.red.costUsd + result.blue.costUsd;
      this.costUsd += cost;
      progress.add(cost);
      if (!file || result.ticks === 0) {
        yield { setup, result, replay: null };
        continue;
      }
      const path = join(this.folder, replayName(setup, file.digest));
      saveFile(path, file.text, true);
      this.kept++;
      yield { setup, result, replay: openReplay(file.text).replay, file: path };
    }
  }
}

/** Runs one of the author's tools on the flags' terms, shows what it learnt, and says how play went. */
export function measure<T extends RunSummary>(
  options: AuthorOptions,
  usual: { free: number; paid: number },
  tool: (ground: Ground) => Promise<T>,
  show: (found: T & { costUsd: number }) => void,
): Promise<ExitStatus> {
  return Venue.open(options, async (venue) => {
    const terms = await venue.terms();
    const folder = options.out ?? KEEP_FOLDER;
    const games = options.games ?? (terms.remote ? usual.paid : usual.free);
    // Find out before paying that the replays can be kept.
    if (terms.remote) claimReplayPath(join(folder, 'new.json'), true);
    const progress = new Progress(games, options.quiet);
    const ground = new VenueGround(venue, terms, folder, progress);
    const found = await tool(ground).finally(() => progress.end());
    const { costUsd, kept } = ground;
    show({ ...found, costUsd });

    if (kept > 0 && !options.quiet) {
      const spent = costUsd > 0 ? `Spent ${dollars(costUsd)}. ` : '';
      tell(
        `${spent}Kept ${plural(kept, 'replay')} in ${printable(folder)}, which coach --replays studies for free.`,
      );
    }
    if (found.voided > 0)
      tell(`void: a brain failed in ${plural(found.voided, 'fight')}, left out with those on the same seed.`);
    if (found.stopped !== null)
      tell(`stopped after ${plural(found.games, 'counted fight')}: ${printable(found.stopped)}`);
    return found.stopped !== null || (found.voided > 0 && found.games === 0) ? EXIT.brain : EXIT.done;
  });
}
