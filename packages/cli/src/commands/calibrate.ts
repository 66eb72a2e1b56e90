import { setMaxListeners } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { printable } from '@jev-arena/document';
import {
  askOffline,
  calibrate,
  CALIBRATION_PAGE,
  calibrationPage,
  type CalibrationReport,
  makeSamples,
  percentilesOf,
  readAnswer,
  type Sample,
  sampleRequest,
  type Scored,
} from '@jev-arena/insight';
import { BrainStop, isRemote, type OfflineBrain, type RemoteBrain } from '@jev-arena/mind';
import { EXIT, type ExitStatus, UsageError } from '../exit.ts';
import { saveFile } from '../files.ts';
import { claimOutput } from '../outputs.ts';
import { defaultBrainId } from '../play/brain-pool.ts';
import { Venue } from '../play/venue.ts';
import type { BrainOptions } from '../program/options.ts';
import { Progress } from '../progress.ts';
import { print, printJson, tell } from '../terminal.ts';
import { calibrationText } from '../views/calibration.ts';

interface Options extends BrainOptions {
  brain?: string;
  samples: number;
  seed: number;
  concurrency: number;
  html?: string;
  force?: boolean;
  json?: boolean;
}

/** Past this share of failures, and this many, the answers that did come are no fair sample. */
const MOST_FAILED = { share: 0.1, count: 5 };

/** The answers so far, and what they cost. */
class Sitting {
  readonly scored: Scored[] = [];
  readonly latencies: number[] = [];
  readonly models = new Set<string>();
  failed = 0;
  inputTokens = 0;
  costUsd = 0;
  stopped: string | null = null;

  constructor(
    private readonly samples: Sample[],
    private readonly progress: Progress,
    private readonly signal: AbortSignal,
  ) {}

  async offline(seat: NonNullable<OfflineBrain['seat']>, seed: number): Promise<void> {
    for (const [i, sample] of this.samples.entries()) {
      // Lets Ctrl-C in.
      if (i % 500 === 0) await setImmediate();
      if (this.signal.aborted) return;
      this.scored.push({ ...sample, p: askOffline(seat, sample, seed + i) });
      this.progress.add();
    }
  }

  async remote(brain: RemoteBrain, concurrency: number): Promise<void> {
    const { signal } = this;
    const queue = this.samples.values();
    const work = async (): Promise<void> => {
      for (const sample of queue) {
        if (this.stopped !== null || signal.aborted) return;
        await this.ask(brain, sample).catch((error: unknown) => {
          if (error instanceof BrainStop) this.stopped ??= error.message;
          else if (!signal.aborted) throw error;
        });
      }
    };
    setMaxListeners(0, signal);
    await brain.warmUp(signal);
    await Promise.all(Array.from({ length: concurrency }, work));
  }

  private async ask(brain: RemoteBrain, sample: Sample): Promise<void> {
    const reply = await brain.ask(sampleRequest(sample), { patient: true, signal: this.signal });
    this.inputTokens += reply.inputTokens;
    this.costUsd += reply.costUsd;
    this.progress.add(reply.costUsd);
    if (reply.ok) {
      this.scored.push({ ...sample, p: readAnswer(reply.sheet) });
      this.latencies.push(reply.latencyMs);
      this.models.add(reply.model);
      return;
    }
    const most = Math.max(MOST_FAILED.count, MOST_FAILED.share * (this.scored.length + ++this.failed));
    if (this.failed > most || this.failed === this.samples.length)
      this.stopped ??= `Brain ${brain.id} keeps failing, last with: ${reply.failure.detail}`;
  }
}

export function run(options: Options): Promise<ExitStatus> {
  return Venue.open(options, async ({ pool, signal }) => {
    const brain = await pool.get(options.brain ?? defaultBrainId());
    const seat = 'seat' in brain ? brain.seat : null;
    if (!seat && !isRemote(brain))
      throw new UsageError(
        `Brain ${brain.id} answers no questions, so it has no probabilities to score. Choose another --brain.`,
      );
    if (options.html !== undefined)
      await claimOutput(
        options.html,
        { name: 'a calibration report', start: CALIBRATION_PAGE },
        options.force,
      );

    const samples = makeSamples(options.samples, options.seed);
    const progress = new Progress(samples.length, options.quiet);
    const sitting = new Sitting(samples, progress, signal);
    if (seat) await sitting.offline(seat, options.seed);
    if (isRemote(brain)) await sitting.remote(brain, options.concurrency);
    progress.end();

    const stopped = signal.aborted ? 'The run was interrupted.' : sitting.stopped;
    if (sitting.scored.length === 0) throw new BrainStop(stopped ?? `Brain ${brain.id} gave no answer.`);
    const report: CalibrationReport = {
      ...calibrate(sitting.scored),
      brain: { id: brain.id, kind: brain.kind, model: [...sitting.models].join(' + ') || brain.model },
      seed: options.seed,
      failed: sitting.failed,
      latencyMs: percentilesOf(sitting.latencies),
      inputTokens: sitting.inputTokens,
      costUsd: Math.round(sitting.costUsd * 1e9) / 1e9,
      stopped,
    };
    if (options.json) printJson(report);
    else print(calibrationText(report));
    if (options.html !== undefined) {
      saveFile(options.html, calibrationPage(report));
      if (!options.quiet) tell(`Saved the report as ${printable(options.html)}`);
    }
    if (sitting.stopped !== null) tell(`error: ${printable(sitting.stopped)}`);
    return stopped === null ? EXIT.done : EXIT.brain;
  });
}
