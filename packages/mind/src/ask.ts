import {
  ALL_ACTIONS,
  ALL_MOVES,
  createFacts,
  type Facts,
  firstOpt,
  hasSeveral,
  type Option,
  OPTIONS,
  type OptionSet,
} from '@jev-arena/engine';
import { LIMITS } from '@jev-arena/fighter';
import type { Topic } from './fact-table.ts';

export const DANGER_LEVELS = ['safe', 'under pressure', 'in serious danger', 'about to die'] as const;

/** Which questions are put. A choice is asked only where several of its options are offered. */
export interface Questions {
  offered: OptionSet;
  /** Bit i is set if the fighter's reflex i is asked. */
  reflexes: number;
  danger: boolean;
}

/** What a brain is handed. The scheduler reuses it, so a brain must not keep it. */
export interface Ask extends Questions {
  facts: Facts;
  hidden: readonly Topic[];
  /** What the look-ahead expects of each option, in words. */
  outcomes: Partial<Record<Option, string>> | null;
}

/** Probabilities. Only the places that were asked about mean anything. */
export interface Answers {
  /** By `Opt`. A brain may write weights on any scale; `settle` makes probabilities of them. */
  options: number[];
  /** In the fighter's order. */
  reflexes: number[];
  /** By DANGER_LEVELS; weights too. */
  danger: number[];
}

export function createAsk(): Ask {
  return { facts: createFacts(), offered: 0, reflexes: 0, danger: false, hidden: [], outcomes: null };
}

// Begun as fractions, so that the arrays never have to change their element kind.
const BLANK: Answers = {
  options: OPTIONS.map(() => 0.5).fill(0),
  reflexes: Array.from({ length: LIMITS.reflexes }, () => 0.5).fill(0),
  danger: DANGER_LEVELS.map(() => 0.5).fill(0),
};

export function createAnswers(from: Answers = BLANK): Answers {
  return { options: from.options.slice(), reflexes: from.reflexes.slice(), danger: from.danger.slice() };
}

/** The offered options that a question is asked about. */
export function askedOptions(offered: OptionSet): OptionSet {
  const moves = offered & ALL_MOVES;
  const actions = offered & ALL_ACTIONS;
  return (hasSeveral(moves) ? moves : 0) | (hasSeveral(actions) ? actions : 0);
}

const ALL_LEVELS = (1 << DANGER_LEVELS.length) - 1;

/** Renormalises and rounds to thousandths, so that the numbers a replay stores reproduce the decision. */
export function settle(questions: Questions, answers: Answers): void {
  const asked = askedOptions(questions.offered);
  normalise(answers.options, asked & ALL_MOVES);
  normalise(answers.options, asked & ALL_ACTIONS);
  if (questions.danger) normalise(answers.danger, ALL_LEVELS);
  for (let rest = questions.reflexes; rest !== 0; rest &= rest - 1) {
    const i = firstOpt(rest);
    answers.reflexes[i] = Math.floor(answers.reflexes[i] * 1000 + 0.5) / 1000;
  }
}

function normalise(weights: number[], set: number): void {
  let total = 0;
  for (let rest = set; rest !== 0; rest &= rest - 1) total += weights[firstOpt(rest)];
  const scale = 1000 / total;
  for (let rest = set; rest !== 0; rest &= rest - 1) {
    const i = firstOpt(rest);
    weights[i] = Math.floor(weights[i] * scale + 0.5) / 1000;
  }
}
