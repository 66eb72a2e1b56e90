import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { printable } from '@jev-arena/document';
import { type Fought, type Ground, playHere, type RunSummary } from '@jev-arena/insight';
import { openReplay, type ReplayFile, type Setup } from '@jev-arena/match';
import { EXIT, type ExitStatus } from '../exit.ts';
import { claimFolder, saveFile } from '../outputs.ts';
import { type Terms, Venue } from '../play/venue.ts';
import type { PlayOptions } from '../program/options.ts';
import { Progress } from '../progress.ts';
import { KEEP_FOLDER, replayName } from '../replays.ts';
import { dollars, plural, tell } from '../terminal.ts';

export interface AuthorOptions extends PlayOptions {
  against?: string[];
  games?: number;
  out?: string;
  json?: boolean;
}

/** The venue as the author's tools want it. It shows progress, and keeps every fight that was paid for. */
class VenueGround implements Ground {
  kept = 0;
  private announced = false;

  constructor(
    private readonly venue: Venue,
    private readonly terms: Terms,
    private readonly folder: string,
    private readonly games: number,
    private readonly progress: Progress,
  ) {}

  setup: Ground['setup'] = (fighter, opponent, seed) => this.terms.setup(fighter, opponent, seed);

  async *play(setups: Iterable<Setup>, record: boolean): AsyncGenerator<Fought> {
    const { venue, progress } = this;
    const { remote } = this.terms;
    if (record && !remote && !venue.pool.log) {
      // Writing a replay out to pass it between threads costs more than playing it here.
      for (const fought of playHere(setups, true)) {
        progress.add();
        yield fought;
        await setImmediate();
        if (venue.signal.aborted) return;
      }
      return;
    }
    for await (const played of venue.play(this.announcing(setups), { remote, replays: record })) {
      const { setup, result, file } = played;
      const path = remote && file && result.ticks > 0 ? this.keep(setup, file) : undefined;
      progress.add(result.red.costUsd + result.blue.costUsd);
      yield { setup, result, replay: file && openReplay(file.text).replay, file: path };
    }
  }

  /** The estimate waits for the first fight, since there may be none to play. */
  private *announcing(setups: Iterable<Setup>): Generator<Setup> {
    for (const setup of setups) {
      if (!this.announced) this.venue.announce(setup, this.games);
      this.announced = true;
      yield setup;
    }
  }

  private keep(setup: Setup, { text, digest }: ReplayFile): string {
    const path = join(this.folder, replayName(setup, digest));
    saveFile(path, text, true);
    this.kept++;
    return path;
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
    if (terms.remote) claimFolder(folder);
    const progress = new Progress(games, options.quiet);
    const ground = new VenueGround(venue, terms, folder, games, progress);
    const found = await tool(ground).finally(() => progress.end());
    const { kept } = ground;
    const { costUsd } = venue.pool.spent;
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
