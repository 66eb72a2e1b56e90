import { type BySide, type DamageSource, Opt, type OptionSet, type Side } from '@jev-arena/engine';
import type { Answers, Failure, Picks } from '@jev-arena/mind';
import type { Header } from './setup.ts';

export const REPLAY_FORMAT = 'jev-arena-replay';
export const REPLAY_VERSION = 1;

export interface Decision extends Picks {
  side: Side;
  askedTick: number;
  /** The tick on which it landed. */
  tick: number;
  latencyMs: number;
  /** The legal options, less any that the assist left out. Empty for the guard's and a person's picks. */
  offered: OptionSet;
  /** Null where nothing was asked, or the brain failed. */
  answers: Answers | null;
  failure: Failure | null;
  fizzled: boolean;
  inputTokens: number;
  /** Billionths of a dollar, so that totals add up exactly. */
  nanoUsd: number;
}

export function blankDecision(side: Side, tick: number): Decision {
  return {
    side,
    askedTick: tick,
    tick,
    latencyMs: 0,
    offered: 0,
    answers: null,
    failure: null,
    move: Opt.advance,
    moveSource: 'fallback',
    action: Opt.wait,
    actionSource: 'fallback',
    fizzled: false,
    inputTokens: 0,
    nanoUsd: 0,
  };
}

/** A question that was still open at the end: what was paid for it, and when it was asked if it then failed. */
export type Unlanded = Pick<Decision, 'inputTokens' | 'nanoUsd'> & { failedFrom?: number };

export interface Totals {
  health: number;
  /** Not counting the guard's overrides. */
  decisions: number;
  /** Picks other than `wait`. */
  actions: number;
  fizzled: number;
  errors: number;
  inputTokens: number;
  costUsd: number;
  /** The mean over the answers that came. */
  latencyMs: number;
  /** Of all picks that were a choice, the share that the brain's answers made, rather than an aid or the fallback. */
  ownShare: number;
  overrides: number;
  taken: Record<DamageSource, number>;
}

/** A `void` fight had too many failures, and a `stopped` one was cut short. Neither has a winner. */
export const REASONS = ['ko', 'time', 'void', 'stopped'] as const;

export interface FightResult extends BySide<Totals> {
  winner: Side | null;
  reason: (typeof REASONS)[number];
  ticks: number;
  /** Of the final world. */
  hash: string;
  /** Why it was void or stopped, with the remedy. */
  note?: string;
}

export function isCounted(result: Pick<FightResult, 'reason'>): boolean {
  return result.reason === 'ko' || result.reason === 'time';
}

/** 1 for a win, ½ for a draw, 0 for a loss. */
export function scoreOf(result: Pick<FightResult, 'winner'>, side: Side): number {
  return result.winner === null ? 0.5 : +(result.winner === side);
}

/** A header and the decisions so far: enough to play a fight, finished or not. */
export interface Recording extends Header {
  /** In the order in which they landed. */
  decisions: BySide<Decision[]>;
}

export interface Replay extends Recording {
  unlanded: BySide<Unlanded>;
  /** Of the world at the start of each second. */
  hashes: string[];
  result: FightResult;
}

const MOST_VOID = 2;

/** Whether void fights so outnumber good ones that play should stop. */
export function isBrainDown(voided: number, counted = 0): boolean {
  return voided > counted + MOST_VOID;
}
