import { ALL_ACTIONS, ALL_MOVES, has, hasSeveral, type Opt, type OptionSet } from '@jev-arena/engine';
import { askedOptions, type Questions } from './ask.ts';
import { askedReflexes, type Picks, type Policy } from './decide.ts';
import type { Topic } from './fact-table.ts';

/** What one side is given, or denied, beyond the plain game. */
export interface Aids {
  assist: boolean;
  guard: boolean;
  danger: boolean;
  hide: readonly Topic[];
}

export const NO_AIDS: Aids = { assist: false, guard: false, danger: false, hide: [] };

/** "assist, guard, zone hidden", or an empty string. */
export function labelAids(aids: Aids): string {
  const given = (['assist', 'guard', 'danger'] as const).filter((aid) => aids[aid]);
  return [...given, ...aids.hide.map((topic) => `${topic} hidden`)].join(', ');
}

/** Works out the reflexes to ask about. Where the assist has left one option, a reflex has nothing to add. */
export function pose(policy: Policy, aids: Aids, offered: OptionSet, questions: Questions): void {
  questions.offered = offered;
  questions.reflexes = askedReflexes(policy, aids.assist ? askedOptions(offered) : offered);
  questions.danger = aids.danger;
}

export function isEmpty(questions: Questions): boolean {
  return askedOptions(questions.offered) === 0 && questions.reflexes === 0 && !questions.danger;
}

/**
 * Hands a pick to the look-ahead where it left no choice, where no answer came, or where the fallback is
 * an option that it left out.
 */
export function applyAssist(
  picks: Picks,
  best: { move: Opt; action: Opt },
  legal: OptionSet,
  offered: OptionSet,
  answered: boolean,
): void {
  const takes = (kind: OptionSet, opt: Opt): boolean =>
    hasSeveral(legal & kind) && (!answered || !hasSeveral(offered & kind) || !has(offered, opt));
  if (takes(ALL_MOVES, picks.move)) {
    picks.move = best.move;
    picks.moveSource = 'assist';
  }
  if (takes(ALL_ACTIONS, picks.action)) {
    picks.action = best.action;
    picks.actionSource = 'assist';
  }
}
