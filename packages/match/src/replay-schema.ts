import { arenaSchema, rulesSchema, SIDES } from '@jev-arena/engine';
import { fighterSchema } from '@jev-arena/fighter';
import { BRAIN_KINDS, type BrainKind, TOPICS } from '@jev-arena/mind';
import * as z from 'zod';
import { REASONS, REPLAY_FORMAT, REPLAY_VERSION } from './replay.ts';
import { MAX_LATENCY_MS, MODES } from './setup.ts';

const count = z.int().min(0);
const amount = z.number().min(0);
const hash = z.string().regex(/^[0-9a-f]{8}$/);
const bySides = <T extends z.ZodType>(schema: T): z.ZodObject<{ red: T; blue: T }, z.core.$strict> =>
  z.strictObject({ red: schema, blue: schema });

export const aidsSchema = z.strictObject({
  assist: z.boolean(),
  guard: z.boolean(),
  danger: z.boolean(),
  hide: z.array(z.enum(TOPICS)).max(TOPICS.length).readonly(),
});

export const brainInfoSchema = z.strictObject({
  id: z.string().min(1).max(2000),
  kind: z.enum(Object.keys(BRAIN_KINDS) as BrainKind[]),
  model: z.string().max(200),
});

const corner = z.strictObject({
  id: z.string().min(1).max(255),
  fighter: fighterSchema,
  brain: brainInfoSchema,
  aids: aidsSchema,
  latencyMs: count.max(MAX_LATENCY_MS).optional(),
});

const totals = z.strictObject({
  health: amount,
  decisions: count,
  actions: count,
  fizzled: count,
  errors: count,
  inputTokens: count,
  costUsd: amount,
  latencyMs: count,
  ownShare: amount,
  overrides: count,
  taken: z.strictObject({ bolt: amount, heavy: amount, melee: amount, zone: amount }),
});

export const resultSchema = z.strictObject({
  winner: z.enum(SIDES).nullable(),
  reason: z.enum(REASONS),
  ticks: count.max(3600),
  hash,
  note: z.string().max(1000).optional(),
  red: totals,
  blue: totals,
});

export const replayFileSchema = z.strictObject({
  format: z.literal(REPLAY_FORMAT),
  version: z.literal(REPLAY_VERSION),
  rules: rulesSchema,
  arena: arenaSchema,
  seed: z.int(),
  mode: z.enum(MODES),
  latencyMs: z.int().min(0).max(MAX_LATENCY_MS).nullable(),
  wording: count,
  lookAhead: count,
  red: corner,
  blue: corner,
  // A side has at most a decision and an override on each tick.
  decisions: bySides(
    z.custom<unknown[]>((rows) => Array.isArray(rows) && rows.length <= 7200, 'Not a list of decisions'),
  ),
  unlanded: bySides(z.strictObject({ inputTokens: count, nanoUsd: count, failedFrom: count.optional() })),
  hashes: z.array(hash).max(180),
  result: resultSchema,
  digest: z.string().regex(/^[0-9a-f]{64}$/),
});
