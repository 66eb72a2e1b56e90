import { ALL_ACTIONS, ALL_MOVES, firstOpt, has, hasSeveral, Opt, type OptionSet } from '@jev-arena/engine';
import type { Fighter } from '@jev-arena/fighter';
import type { Answers } from './ask.ts';

/**
 * Why a pick won. `forced` means that it was the only legal one. The last three have no answers behind them.
 * Replays store a source by its place here, so only append.
 */
export const SOURCES = ['strategy', 'reflex', 'fallback', 'forced', 'assist', 'guard', 'human'] as const;
export type Source = (typeof SOURCES)[number];

export interface Picks {
  move: Opt;
  moveSource: Source;
  action: Opt;
  actionSource: Source;
}

/** The part of a fighter that turns answers into picks. */
export interface Policy {
  reflexes: { opt: Opt; threshold: number }[];
  fallback: Opt;
  minConfidence: number;
}

export function policyOf(fighter: Fighter): Policy {
  return {
    // Not `map`, whose arrays change their kind once it is optimised, which undoes every reader's compiled code.
    reflexes: Array.from(fighter.reflexes, (reflex) => ({
      opt: Opt[reflex.do],
      threshold: reflex.threshold,
    })),
    fallback: Opt[fighter.fallback],
    minConfidence: fighter.min_confidence,
  };
}

/** As bits: the reflexes whose `do` is on offer. */
export function askedReflexes(policy: Policy, offered: OptionSet): number {
  let asked = 0;
  for (let i = 0; i < policy.reflexes.length; i++) if (has(offered, policy.reflexes[i].opt)) asked |= 1 << i;
  return asked;
}

/** The first reflex for one of `options` that reaches its threshold, or −1. */
export function firedReflex(policy: Policy, options: OptionSet, answers: Answers): number {
  for (let i = 0; i < policy.reflexes.length; i++) {
    const reflex = policy.reflexes[i];
    if (has(options, reflex.opt) && answers.reflexes[i] >= reflex.threshold) return i;
  }
  return -1;
}

/** The earliest of equals. */
export function likeliest(options: OptionSet, answers: Answers): Opt {
  let best = firstOpt(options);
  for (let rest = options & (options - 1); rest !== 0; rest &= rest - 1) {
    const opt = firstOpt(rest);
    if (answers.options[opt] > answers.options[best]) best = opt;
  }
  return best;
}

/** (p − 1/n) / (1 − 1/n): 0 for a blind guess and 1 for certainty, whatever the brain itself calls confidence. */
export function confidence(options: OptionSet, top: number): number {
  let n = 0;
  for (let rest = options; rest !== 0; rest &= rest - 1) n++;
  return n < 2 ? 1 : Math.max(0, (top * n - 1) / (n - 1));
}

/** Lets a confidence of exactly the minimum pass, despite rounding. */
const SLACK = 1e-9;

/** Writes the picks that `answers` lead to. With no answers, they are the fallbacks. */
export function decide(policy: Policy, offered: OptionSet, answers: Answers | null, picks: Picks): void {
  const moves = offered & ALL_MOVES;
  const actions = offered & ALL_ACTIONS;
  choose(policy, moves, answers, has(moves, policy.fallback) ? policy.fallback : Opt.advance);
  picks.move = chosen.opt;
  picks.moveSource = chosen.source;
  choose(policy, actions, answers, Opt.wait);
  picks.action = chosen.opt;
  picks.actionSource = chosen.source;
}

const chosen: { opt: Opt; source: Source } = { opt: Opt.wait, source: 'fallback' };

function choose(policy: Policy, options: OptionSet, answers: Answers | null, fallback: Opt): void {
  const reflex = answers ? firedReflex(policy, options, answers) : -1;
  chosen.opt = fallback;
  chosen.source = 'fallback';
  if (reflex >= 0) {
    chosen.opt = policy.reflexes[reflex].opt;
    chosen.source = 'reflex';
  } else if (!hasSeveral(options)) {
    chosen.opt = firstOpt(options);
    chosen.source = 'forced';
  } else if (answers) {
    const best = likeliest(options, answers);
    if (confidence(options, answers.options[best]) + SLACK < policy.minConfidence) return;
    chosen.opt = best;
    chosen.source = 'strategy';
  }
}
