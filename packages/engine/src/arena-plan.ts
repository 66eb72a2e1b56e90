import type { Arena } from './arena.ts';
import corridors from './arenas/corridors.json';
import open from './arenas/open.json';
import pillars from './arenas/pillars.json';
import scatter from './arenas/scatter.json';
import { type Scatter, scatterPillars } from './scatter.ts';

/** An arena as its file describes it, before a seed has laid it out. */
export type ArenaPlan = Arena & { scatter?: Scatter };

export const DEFAULT_ARENA: ArenaPlan = pillars;
export const ARENAS: readonly ArenaPlan[] = [pillars, open, corridors, scatter];

/** A fixed plan is its own layout, so what is cached for an arena lasts from fight to fight. */
export function layOut(plan: ArenaPlan, seed: number): Arena {
  if (!plan.scatter) return plan;
  const { scatter: recipe, ...fixed } = plan;
  return { ...fixed, pillars: scatterPillars(fixed, recipe, seed) };
}
