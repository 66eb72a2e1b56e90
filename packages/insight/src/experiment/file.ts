import { type Parsed, readDocument } from '@jev-arena/document';
import { MAX_LATENCY_MS, MODES } from '@jev-arena/match';
import { type Aids, TOPICS } from '@jev-arena/mind';
import * as z from 'zod';

const MOST_FIGHTERS = 100;
const MOST_VALUES = 50;

const list = <T extends z.ZodType>(item: T, most = MOST_VALUES): z.ZodArray<T> =>
  z.array(item).min(1).max(most);

/** Built on demand, so that a bundle which never reads the file leaves out the reader. */
function fileSchema(): z.ZodType<Experiment> {
  const name = z.string().trim().min(1).max(2000);
  const latency = z.union([z.int().min(0).max(MAX_LATENCY_MS), z.literal('own')]);
  const aids = z
    .array(z.enum(['none', 'assist', 'guard', 'both', 'danger']))
    .transform((names): AidChoice => ({
      assist: names.includes('assist') || names.includes('both'),
      guard: names.includes('guard') || names.includes('both'),
      danger: names.includes('danger'),
    }));
  const hidden = z
    .array(z.enum(['none', ...TOPICS]))
    .transform((names) => TOPICS.filter((topic) => names.includes(topic)));
  return z.strictObject({
    title: z.string().trim().max(200).optional(),
    fighters: list(name, MOST_FIGHTERS).describe("The fighters' ids or files."),
    seeds: z.int().min(1).max(100_000).default(5),
    seed: z.int().min(-1e15).max(1e15).default(0),
    arena: name.optional(),
    brains: list(name).default(['mock']),
    modes: list(z.enum(MODES)).default(['realtime']),
    latencies: list(latency).default(['own']),
    aids: list(aids).prefault([[]]),
    hide: list(hidden).prefault([[]]),
    opponent: z
      .strictObject({
        fighters: list(name, MOST_FIGHTERS).optional(),
        brain: name.default('mock'),
        latency: latency.default('own'),
        aids: aids.prefault([]),
      })
      .prefault({}),
  });
}

export type AidChoice = Omit<Aids, 'hide'>;
/** In milliseconds, or as long as the brain takes. */
export type Latency = number | 'own';

/** It has no say over keys, budgets or where anything is written: those are the command line's. */
export interface Experiment {
  title?: string;
  fighters: string[];
  /** For each pairing of a fighter and an opponent. */
  seeds: number;
  seed: number;
  arena?: string;
  brains: string[];
  modes: (typeof MODES)[number][];
  latencies: Latency[];
  aids: AidChoice[];
  hide: Aids['hide'][];
  /** The same in every cell. */
  opponent: { fighters?: string[]; brain: string; latency: Latency; aids: AidChoice };
}

export function parseExperiment(text: string): Parsed<Experiment> {
  return readDocument(text, fileSchema(), { kind: 'experiment' });
}
