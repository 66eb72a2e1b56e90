import { TEMPERATURES } from '@jev-arena/brains';
import { clamp } from '@jev-arena/engine';
import { type BrainInfo, isRemote, labelBrain } from '@jev-arena/mind';
import { percent } from '../words.ts';
import type { Calibration, Scores } from './scores.ts';

export interface Percentiles {
  p50: number;
  p90: number;
  p95: number;
  p99: number;
}

/** What `calibrate --json` prints. */
export interface CalibrationReport extends Calibration {
  brain: BrainInfo;
  seed: number;
  /** What brains.yaml had already applied to the answers. `temperature` comes on top of it. */
  appliedTemperature: number;
  /** Null for an offline brain. */
  latencyMs: Percentiles | null;
  inputTokens: number;
  costUsd: number;
  /** False where the brain may charge at a price that we were not told. */
  priced: boolean;
  /** Why it ended early, with the remedy. */
  stopped: string | null;
}

export function percentilesOf(values: readonly number[]): Percentiles | null {
  if (values.length === 0) return null;
  const sorted = values.toSorted((a, b) => a - b);
  const at = (rank: number): number => Math.round(sorted[Math.ceil((rank * sorted.length) / 100) - 1]);
  return { p50: at(50), p90: at(90), p95: at(95), p99: at(99) };
}

// The terminal and the HTML report show the same words and figures.

export function calibrationTitle({ brain }: CalibrationReport): string {
  return `Calibration of ${labelBrain(brain)}, model ${brain.model}`;
}

export function scoreRows(report: CalibrationReport): string[][] {
  const row = (label: string, { samples, accuracy, brier, ece }: Scores): string[] =>
    samples === 0
      ? [label, '0', '', '', '']
      : [label, String(samples), `${(100 * accuracy).toFixed(1)}%`, brier.toFixed(3), ece.toFixed(3)];
  return [
    ['Statements', 'Count', 'Accuracy', 'Brier', 'ECE'],
    row('all', report),
    ...Object.entries(report.byKind).map(([kind, scores]) => row(kind, scores)),
    row('held-out half, as answered', report.heldOut.before),
    row(`held-out half, at temperature ${report.temperature}`, report.heldOut.after),
  ];
}

export function binRows({ bins }: CalibrationReport): string[][] {
  return [
    ['P(yes)', 'Count', 'Said', 'True'],
    ...bins.map((bin) => [
      `${bin.low.toFixed(1)}–${bin.high.toFixed(1)}`,
      String(bin.samples),
      percent(bin.said),
      percent(bin.observed),
    ]),
  ];
}

/** An interval whose ends differ by more than this factor says nothing. */
const WIDE = 4;

function remedy({ temperature, appliedTemperature: applied }: CalibrationReport): string {
  const total = Number(clamp(temperature * applied, TEMPERATURES.min, TEMPERATURES.max).toPrecision(3));
  return `To apply it, give the brain "temperature: ${total}" in brains.yaml${applied === 1 ? '' : `, in place of ${applied}`}.`;
}

export function calibrationNotes(report: CalibrationReport): string[] {
  const {
    temperature,
    temperatureInterval: { low, high },
    latencyMs,
    stopped,
  } = report;
  const verdict =
    low > 1
      ? 'the brain is too sure of itself, and this softens it'
      : high < 1
        ? 'the brain is too unsure of itself, and this sharpens it'
        : high > WIDE * low
          ? 'these samples cannot tell whether a temperature would help'
          : 'no clear difference from 1, so a temperature would not help';
  const notes = [
    `Temperature ${temperature} (95%: ${low} to ${high}), applied as p ∝ p^(1/T): ${verdict}.`,
    isRemote(report.brain) && (low > 1 || high < 1) && remedy(report),
    latencyMs &&
      `Latency: median ${latencyMs.p50} ms, 90% within ${latencyMs.p90}, 95% within ${latencyMs.p95}, 99% within ${latencyMs.p99}.`,
    latencyMs
      ? `Cost: ${report.priced ? `$${report.costUsd.toFixed(4)}` : 'not priced,'} for ${report.inputTokens} input tokens.`
      : 'Offline: no latency and no cost.',
    stopped && `Stopped early. ${stopped}`,
  ];
  return notes.flatMap((note) => note || []);
}
