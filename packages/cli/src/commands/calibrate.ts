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
import {
  BrainStop,
  isCostKnown,
  isRemote,
  type OfflineBrain,
  type RemoteBrain,
  temperatureOf,
} from '@jev-arena/mind';
import { EXIT, type ExitStatus, UsageError } from '../exit.ts';
import { claimOutput, startingWith, saveFile } from '../outputs.ts';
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
  html?: string;
  force?: boolean;
  json?: boolean;
}

/** Puts the samples to a brain, and keeps its answers however that ends. */
class Sitting {
  readonly scored: Scored[] = [];
  readonly latencies: number[] = [];
  readonly models = new Set<string>();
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
    await Promise.all(Array.from({ length: concurrency }, work));
  }

  private async ask(brain: RemoteBrain, sample: Sample): Promise<void> {
    const reply = await brain.ask(sampleRequest(sample), { patient: true, signal: this.signal });
    this.progress.add(reply.costUsd);
    if (!reply.ok) throw new BrainStop(`Brain ${brain.id} does not answer: ${reply.failure.detail}`);
    this.scored.push({ ...sample, p: readAnswer(reply.sheet) });
    this.latencies.push(reply.latencyMs);
    this.models.add(reply.model);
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
      claimOutput(options.html, startingWith('a calibration report', CALIBRATION_PAGE), options.force);

    const samples = makeSamples(options.samples, options.seed);
    if (isRemote(brain) && !options.quiet)
      tell(
        `Estimate: ${pool.describe(pool.estimateCalls(brain, sampleRequest(samples[0]), samples.length))}`,
      );
    const progress = new Progress(samples.length, options.quiet);
    const sitting = new Sitting(samples, progress, signal);
    if (seat) await sitting.offline(seat, options.seed);
    if (isRemote(brain)) await sitting.remote(brain, pool.concurrency);
    progress.end();

    const stopped = signal.aborted ? 'The run was interrupted.' : sitting.stopped;
    if (sitting.scored.length === 0) throw new BrainStop(stopped ?? `Brain ${brain.id} gave no answer.`);
    const report: CalibrationReport = {
      ...calibrate(sitting.scored),
      brain: { id: brain.id, kind: brain.kind, model: [...sitting.models].join(' + ') || brain.model },
      seed: options.seed,
      appliedTemperature: temperatureOf(brain),
      latencyMs: percentilesOf(sitting.latencies),
      inputTokens: pool.spent.inputTokens,
      costUsd: Math.round(pool.spent.costUsd * 1e9) / 1e9,
      priced: isCostKnown(pool.spent.costUsd, brain),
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
