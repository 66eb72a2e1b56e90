import { printable } from '@jev-arena/document';
import { isBrainDown, isCounted, type Setup } from '@jev-arena/match';
import type { Played, Venue } from '../play/venue.ts';
import type { Progress } from '../progress.ts';
import { tell } from '../terminal.ts';

export interface Missing<Job> {
  /** The fights that the log lacks. */
  jobs: readonly Job[];
  setupOf(job: Job): Setup;
  /** Called for each fight that counts, as it ends. */
  save(job: Job, played: Played): void;
  /** Called for each that was void or stopped. */
  discard?(played: Played): void;
  remote: boolean;
  replays: boolean;
  progress: Progress;
}

export interface Run {
  played: number;
  voided: number;
  /** Void and stopped fights included. */
  costUsd: number;
  /** Why fights were left unplayed, with the remedy: tell it, and exit with `EXIT.brain`. */
  stop: string | null;
}

export const newRun = (): Run => ({ played: 0, voided: 0, costUsd: 0, stop: null });

/** Plays every job, void ones again, until a brain or Ctrl-C stops it. Pass a `run` to add up several calls. */
export async function playMissing<Job>(venue: Venue, missing: Missing<Job>, run = newRun()): Promise<Run> {
  const jobs = new Map<Setup, Job>();
  let voidInRow = 0;
  function* setups(due: readonly Job[]): Generator<Setup> {
    for (const job of due) {
      // Fights in flight are paid for, so they are left to end.
      if (run.stop !== null) return;
      const setup = missing.setupOf(job);
      jobs.set(setup, job);
      yield setup;
    }
  }

  for (let due = missing.jobs, pass = 1; due.length > 0 && run.stop === null; pass++) {
    const again: Job[] = [];
    for await (const played of venue.play(setups(due), missing)) {
      const { setup, result } = played;
      const job = jobs.get(setup)!;
      const cost = result.red.costUsd + result.blue.costUsd;
      jobs.delete(setup);
      run.costUsd = Math.round((run.costUsd + cost) * 1e9) / 1e9;
      if (isCounted(result)) {
        missing.save(job, played);
        missing.progress.add(cost);
        run.played++;
        voidInRow = 0;
        continue;
      }
      missing.discard?.(played);
      const note = result.note ?? '';
      if (result.reason === 'stopped') {
        run.stop ??= note;
        continue;
      }
      run.voided++;
      again.push(job);
      if (isBrainDown(Math.max(++voidInRow, pass))) run.stop ??= `Fights keep ending void. ${note}`;
      else if (!venue.options.quiet)
        tell(printable(`void: ${setup.red.id} against ${setup.blue.id} will be played again. ${note}`));
    }
    if (venue.signal.aborted) run.stop = 'The run was interrupted.';
    due = again;
  }
  return run;
}
