import {
  type Arena,
  type ArenaPlan,
  type BySide,
  bySide,
  layOut,
  type Rules,
  type Side,
  TICK_MS,
} from '@jev-arena/engine';
import type { Entrant } from '@jev-arena/fighter';
import { type Aids, type Brain, type BrainInfo, LOOK_AHEAD, WORDING } from '@jev-arena/mind';

export const MODES = ['realtime', 'lockstep'] as const;
export type Mode = (typeof MODES)[number];

export const MAX_LATENCY_MS = 60_000;

/** One side of a fight: who fights, what pilots it, and with what help. */
export interface Corner<B = Brain> extends Entrant {
  brain: B;
  aids: Aids;
  /** In real time, the game time that this side's answers take, whatever the fight's `latencyMs`. */
  latencyMs?: number;
}

export interface Timing {
  mode: Mode;
  /** In real time, the game time that every answer takes; null leaves it to the brain. */
  latencyMs: number | null;
}

export interface Setup<B = Brain> extends Timing, BySide<Corner<B>> {
  rules: Rules;
  arena: ArenaPlan;
  seed: number;
}

/** All that a replay says about a fight before its first tick. */
export interface Header extends Timing, BySide<Corner<BrainInfo>> {
  rules: Rules;
  arena: Arena;
  seed: number;
  wording: number;
  lookAhead: number;
}

export function headerOf(setup: Setup<BrainInfo>): Header {
  const corner = (side: Side): Corner<BrainInfo> => {
    const { id, fighter, brain, latencyMs } = setup[side];
    return {
      id,
      fighter,
      brain: { id: brain.id, kind: brain.kind, model: brain.model },
      aids: aidsOf(setup[side]),
      ...(setup.mode === 'realtime' && latencyMs !== undefined && { latencyMs: Math.ceil(latencyMs) }),
    };
  };
  return {
    rules: setup.rules,
    arena: layOut(setup.arena, setup.seed),
    seed: setup.seed,
    mode: setup.mode,
    latencyMs: setup.mode === 'realtime' && setup.latencyMs !== null ? Math.ceil(setup.latencyMs) : null,
    wording: WORDING,
    lookAhead: LOOK_AHEAD,
    ...bySide(corner),
  };
}

/** `search` is the assist and nothing else, and a person is asked no questions. */
function aidsOf({ brain, aids }: Corner<BrainInfo>): Aids {
  if (brain.kind === 'search') return { ...aids, assist: true, danger: false };
  return brain.kind === 'human' ? { ...aids, assist: false, danger: false } : aids;
}

export function timingOf(header: Header, side: Side): Timing {
  return { mode: header.mode, latencyMs: header[side].latencyMs ?? header.latencyMs };
}

/** Whether an answer lands when it really arrives. Otherwise the world waits for a remote brain. */
export function isRacing(timing: Timing): boolean {
  return timing.mode === 'realtime' && timing.latencyMs === null;
}

// The modes differ in these two functions and nowhere else.

/** Ticks from a question to its answer landing. */
export function delayOf(timing: Timing, latencyMs: number): number {
  return timing.mode === 'lockstep' ? 0 : Math.ceil((timing.latencyMs ?? latencyMs) / TICK_MS);
}

/** Every 0.2 s in lockstep. In real time, once the last answer has been applied, at most every 150 ms. */
export function nextAskTick(timing: Timing, askedTick: number, landedTick: number): number {
  return timing.mode === 'lockstep' ? askedTick + 4 : Math.max(askedTick + 3, landedTick + 1);
}
