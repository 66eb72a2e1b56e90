import { DAMAGE_SOURCES, type DamageSource, otherSide, SIDES } from '@jev-arena/engine';
import { type Interval, scoreInterval } from '@jev-arena/ladder';
import { type FightResult, type Mode, scoreOf } from '@jev-arena/match';
import type { Aids, BrainKind } from '@jev-arena/mind';
import * as z from 'zod';
import type { Bout, Cell, Plan } from './plan.ts';

const count = z.int().min(0);
const amount = z.number().min(0);
const damage = z.record(z.enum(DAMAGE_SOURCES), amount);

/** A line of an experiment's log. The figures are those of the side under test, but the cost is both sides'. */
export const trialSchema = z.strictObject({
  version: z.literal(1),
  cell: z.string(),
  pairing: z.string(),
  seed: z.int(),
  side: z.enum(SIDES),
  model: z.string(),
  score: z.literal([0, 0.5, 1]),
  taken: damage,
  dealt: damage,
  decisions: count,
  timedOut: count,
  fizzled: count,
  errors: count,
  ownShare: amount.max(1),
  costUsd: amount,
});
export type Trial = z.infer<typeof trialSchema>;

export function trialOf(
  { cell, pairing, seed, side }: Bout,
  result: FightResult,
  model: string,
  timedOut: number,
): Trial {
  const { taken, decisions, fizzled, errors, ownShare } = result[side];
  return {
    version: 1,
    cell: cell.key,
    pairing: pairing.key,
    seed,
    side,
    model,
    score: scoreOf(result, side) as Trial['score'],
    taken,
    dealt: result[otherSide(side)].taken,
    decisions,
    timedOut,
    fizzled,
    errors,
    ownShare,
    costUsd: result.red.costUsd + result.blue.costUsd,
  };
}

/** Sorts a plan's fights into those that the log holds, by cell, and those still to play. */
export function matchTrials(
  plan: Plan,
  log: readonly Trial[],
): { found: Map<Cell, Trial[]>; missing: Bout[] } {
  const known = new Map(
    log.map((trial) => [`${trial.cell} ${trial.pairing} ${trial.seed} ${trial.side}`, trial]),
  );
  const found = new Map(plan.cells.map((cell): [Cell, Trial[]] => [cell, []]));
  const missing: Bout[] = [];
  for (const bout of plan.bouts()) {
    const trial = known.get(`${bout.cell.key} ${bout.pairing.key} ${bout.seed} ${bout.side}`);
    if (trial) found.get(bout.cell)!.push(trial);
    else missing.push(bout);
  }
  return { found, missing };
}

/** A row of the table. `low` and `high` are the 95% interval of `score`, which is null until a fight is played. */
export interface CellResult extends Interval {
  brain: string;
  kind: BrainKind;
  /** The versions that answered. */
  models: string[];
  mode: Mode;
  latencyMs: number | null;
  aids: Aids;
  games: number;
  wins: number;
  draws: number;
  losses: number;
  score: number | null;
  /** Means for a fight. `dealt.zone` is what the zone did to the opponent. */
  taken: Record<DamageSource, number>;
  dealt: Record<DamageSource, number>;
  /** The share of decisions that timed out, or whose action was no longer legal when it landed. */
  late: number;
  ownShare: number;
  /** Totals. */
  decisions: number;
  timedOut: number;
  fizzled: number;
  errors: number;
  costUsd: number;
}

export function cellResult({ brain, mode, latency, aids }: Cell, trials: readonly Trial[]): CellResult {
  const games = trials.length;
  const total = (value: (trial: Trial) => number): number =>
    trials.reduce((sum, trial) => sum + value(trial), 0);
  const bySource = (field: 'taken' | 'dealt'): Record<DamageSource, number> =>
    Object.fromEntries(
      DAMAGE_SOURCES.map((source) => [source, total((t) => t[field][source]) / (games || 1)]),
    ) as Record<DamageSource, number>;
  const points = total((t) => t.score);
  const [decisions, timedOut, fizzled, errors] = (
    ['decisions', 'timedOut', 'fizzled', 'errors'] as const
  ).map((field) => total((t) => t[field]));
  return {
    brain: brain.id,
    kind: brain.kind,
    models: [...new Set(trials.map(({ model }) => model))].sort(),
    mode,
    latencyMs: latency === 'own' ? null : latency,
    aids,
    games,
    wins: total((t) => +(t.score === 1)),
    draws: total((t) => +(t.score === 0.5)),
    losses: total((t) => +(t.score === 0)),
    score: games > 0 ? points / games : null,
    ...scoreInterval(points, games),
    taken: bySource('taken'),
    dealt: bySource('dealt'),
    late: (timedOut + fizzled) / (decisions || 1),
    ownShare: total((t) => t.ownShare) / (games || 1),
    decisions,
    timedOut,
    fizzled,
    errors,
    costUsd: Math.round(1e9 * total((t) => t.costUsd)) / 1e9,
  };
}
