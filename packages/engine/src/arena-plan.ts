import type { Arena } from './arena.ts';
import pillars from './arenas/pillars.json';

/** An arena as its file describes it, before a seed has laid it out. */
export type ArenaPlan = Arena;

export const DEFAULT_ARENA: ArenaPlan = pillars;
export const ARENAS: readonly ArenaPlan[] = [pillars];

export function layOut(plan: ArenaPlan, _seed: number): Arena {
  return plan;
}
