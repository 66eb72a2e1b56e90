import { ALL_ACTIONS, ALL_MOVES, Opt, type Option, OPTIONS, type OptionSet, optsIn } from '@jev-arena/engine';
import type { Fighter } from '@jev-arena/fighter';
import { type Answers, type Ask, askedOptions, DANGER_LEVELS, type Questions } from './ask.ts';
import { describeFacts } from './facts.ts';
import { OUTCOME_TERMS } from './outcomes.ts';

/** Raise this with any change to the words of a request: ladders and datasets tell wordings apart by it. */
export const WORDING = 1;

export type Question =
  | { type: 'choice'; instructions: string; criteria: Record<string, string> }
  | { type: 'score'; instructions: string; criteria: string[] }
  | { type: 'noul'; instructions: string };

/** A System One request, less its `model`. */
export interface BrainRequest {
  state: Record<string, string>;
  questions: Record<string, Question>;
}

/** By question id: P(yes) for a Noul; probabilities by option name, or by level from "0", for the others. */
export type AnswerSheet = Record<string, number | Record<string, number>>;

export const OPTION_MEANINGS: Record<Option, string> = {
  advance: 'toward the enemy',
  retreat: 'away from it',
  strafe_left: 'circle, evading far shots',
  strafe_right: 'circle the other way',
  take_cover: 'hide behind a pillar',
  grab_powerup: 'nearest power-up',
  go_center: 'safe from the zone',
  recharge: 'stand still, triple energy gain',
  shoot: 'bolt: 7 damage, 8 energy',
  charge: 'heavy shot in 1 s: 24 damage, 30 energy',
  shield: 'block shots, not punches: 12 energy',
  dash: 'dodge sideways: 18 energy',
  melee: 'free punch: 11 damage, breaks shield or charge',
  wait: 'save energy',
};

export const reflexId = (index: number): string => `reflex${index + 1}`;

/** It holds the fighter's own words and the engine's facts, and nothing that the opponent wrote. */
export function buildRequest(fighter: Fighter, ask: Ask): BrainRequest {
  const choice = (instructions: string, options: OptionSet): Question => {
    const describe = (name: Option): [string, string] => [
      name,
      [OPTION_MEANINGS[name], ask.outcomes?.[name], fighter.actions[name]].filter(Boolean).join('. '),
    ];
    const names = optsIn(options).map((opt) => OPTIONS[opt]);
    return {
      type: 'choice',
      instructions: ask.outcomes ? `${instructions} ${OUTCOME_TERMS}` : instructions,
      criteria: Object.fromEntries(names.map(describe)),
    };
  };
  const asked = askedOptions(ask.offered);
  const questions: Record<string, Question> = {};
  if (asked & ALL_MOVES) questions.move = choice('Which move fits my `strategy` `now`?', asked & ALL_MOVES);
  if (asked & ALL_ACTIONS)
    questions.act = choice('Which action fits my `strategy` `now`?', asked & ALL_ACTIONS);
  for (const i of optsIn(ask.reflexes)) {
    questions[reflexId(i)] = { type: 'noul', instructions: `True now? ${fighter.reflexes[i].when}` };
  }
  if (ask.danger) {
    questions.danger = {
      type: 'score',
      instructions: 'How much danger am I in `now`?',
      criteria: [...DANGER_LEVELS],
    };
  }
  const { now, background } = describeFacts(ask.facts, ask.hidden);
  return { state: { now, strategy: fighter.strategy, background }, questions };
}

/** Copies in a sheet that a remote brain has already checked against the request. */
export function readSheet(questions: Questions, sheet: AnswerSheet, answers: Answers): void {
  const of = (id: string, key: string | number): number => {
    const answer = sheet[id];
    return typeof answer === 'number' ? answer : (answer[key] ?? 0);
  };
  for (const opt of optsIn(askedOptions(questions.offered))) {
    answers.options[opt] = of(opt < Opt.shoot ? 'move' : 'act', OPTIONS[opt]);
  }
  for (const i of optsIn(questions.reflexes)) answers.reflexes[i] = of(reflexId(i), 'yes');
  if (questions.danger) for (const level of DANGER_LEVELS.keys()) answers.danger[level] = of('danger', level);
}

/** The inverse of `readSheet`. */
export function writeSheet(questions: Questions, answers: Answers): AnswerSheet {
  const asked = askedOptions(questions.offered);
  const named = (options: OptionSet): Record<string, number> =>
    Object.fromEntries(optsIn(options).map((opt) => [OPTIONS[opt], answers.options[opt]]));
  const sheet: AnswerSheet = {};
  if (asked & ALL_MOVES) sheet.move = named(asked & ALL_MOVES);
  if (asked & ALL_ACTIONS) sheet.act = named(asked & ALL_ACTIONS);
  for (const i of optsIn(questions.reflexes)) sheet[reflexId(i)] = answers.reflexes[i];
  if (questions.danger) sheet.danger = Object.fromEntries(answers.danger.entries());
  return sheet;
}
