import { bySide, type Side, SIDES } from '@jev-arena/engine';
import type { FightResult, Replay } from '@jev-arena/match';
import * as z from 'zod';
import { contenderOf, REPLAY_PATH, seedOf, shortDigest, termsOf } from './identity.ts';

export const RESULT_VERSION = 1;

export const shortDigestSchema = z.string().regex(/^[0-9a-f]{16}$/);
export const count = z.int().min(0);
const amount = z.number().min(0);

const corner = z.object({
  id: z.string().min(1).max(255),
  text: shortDigestSchema,
  dealt: amount,
  taken: amount,
  decisions: count,
  failures: count,
  latencyMs: count,
  costUsd: amount,
});

/** A line of `results.jsonl`: one fight that counts. */
export const ladderResultSchema = z.object({
  version: z.literal(RESULT_VERSION),
  /** A digest of the `LadderTerms`, of which the brain and the model are repeated for whoever reads the log. */
  terms: shortDigestSchema,
  brain: z.string(),
  model: z.string(),
  arena: z.object({ name: z.string(), digest: shortDigestSchema }),
  number: z.int().min(1),
  salt: z.string(),
  seed: z.int(),
  /** In Swiss, the round, and a digest of the field and settings that it was paired for. */
  round: z.object({ number: z.int().min(1), draw: shortDigestSchema }).optional(),
  winner: z.enum(SIDES).nullable(),
  reason: z.enum(['ko', 'time']),
  ticks: count,
  red: corner,
  blue: corner,
  replay: z.string().regex(REPLAY_PATH),
  digest: z.string().regex(/^[0-9a-f]{64}$/),
});

export type LadderResult = z.infer<typeof ladderResultSchema>;
type Outcome = Pick<LadderResult, 'winner' | 'reason' | 'ticks' | Side>;

const tenths = (value: number): number => Math.round(value * 10) / 10;

/** What the log keeps of a fight that counts. */
export function outcomeOf(
  result: FightResult,
  fighters: Record<Side, { id: string; text: string }>,
): Outcome {
  const blows = (side: Side): number => {
    const { bolt, heavy, melee } = result[side].taken;
    return bolt + heavy + melee;
  };
  return {
    winner: result.winner,
    reason: result.reason as Outcome['reason'],
    ticks: result.ticks,
    ...bySide((side) => ({
      id: fighters[side].id,
      text: fighters[side].text,
      dealt: tenths(blows(side === 'red' ? 'blue' : 'red')),
      taken: tenths(blows(side) + result[side].taken.zone),
      decisions: result[side].decisions,
      failures: result[side].errors,
      latencyMs: result[side].latencyMs,
      costUsd: result[side].costUsd,
    })),
  };
}

/** The first field in which a logged result is not what its replay shows, or null. */
export function disagreement(logged: LadderResult, replay: Replay, digest: string): string | null {
  const { red, blue, arena, number, salt } = logged;
  if (replay.seed !== seedOf(red.id, blue.id, arena.name, number, salt)) return 'seed';
  const shown: Partial<LadderResult> = {
    digest,
    terms: shortDigest(termsOf(replay)),
    brain: replay.blue.brain.id,
    model: replay.blue.brain.model,
    arena: { name: replay.arena.name, digest: arena.digest },
    seed: replay.seed,
    ...outcomeOf(
      replay.result,
      bySide((side) => contenderOf(replay[side])),
    ),
  };
  const keys = Object.keys(shown) as (keyof LadderResult)[];
  return keys.find((key) => JSON.stringify(shown[key]) !== JSON.stringify(logged[key])) ?? null;
}
