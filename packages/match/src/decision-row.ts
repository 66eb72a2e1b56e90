import { ALL_ACTIONS, ALL_MOVES, firstOpt, has, OPTIONS, type Side } from '@jev-arena/engine';
import {
  type Aids,
  type Answers,
  askedOptions,
  createAnswers,
  DANGER_LEVELS,
  FAILURES,
  type Policy,
  pose,
  type Questions,
  SOURCES,
} from '@jev-arena/mind';
import type { Decision } from './replay.ts';

/**
 * A decision as a replay file stores it; docs/replay-format.md has the columns. Trailing columns that
 * hold nothing are left off, which keeps a typical row near 65 bytes.
 */
export type Row = (number | number[] | string)[];

/** A row that cannot be a decision. The message says which column is wrong. */
export class RowError extends Error {}

const LEAST_COLUMNS = 9;
const ALL_LEVELS = (1 << DANGER_LEVELS.length) - 1;
const MAX_DETAIL = 200;

const questions: Questions = { offered: 0, reflexes: 0, danger: false };

/** Visits each probability that was asked for, in the order in which a row lists them. */
function eachAnswer(answers: Answers, visit: (list: number[], index: number) => void): void {
  for (let rest = askedOptions(questions.offered); rest !== 0; rest &= rest - 1)
    visit(answers.options, firstOpt(rest));
  for (let rest = questions.reflexes; rest !== 0; rest &= rest - 1) visit(answers.reflexes, firstOpt(rest));
  for (let rest = questions.danger ? ALL_LEVELS : 0; rest !== 0; rest &= rest - 1)
    visit(answers.danger, firstOpt(rest));
}

export function writeRow(d: Decision, policy: Policy, aids: Aids): Row {
  const thousandths: number[] = [];
  pose(policy, aids, d.offered, questions);
  if (d.answers) eachAnswer(d.answers, (list, i) => thousandths.push(Math.round(list[i] * 1000)));
  const row: Row = [
    d.askedTick,
    d.tick - d.askedTick,
    d.latencyMs,
    d.move,
    SOURCES.indexOf(d.moveSource),
    d.action,
    SOURCES.indexOf(d.actionSource),
    d.offered,
    thousandths,
    +d.fizzled,
    d.inputTokens,
    d.nanoUsd,
  ];
  if (d.failure) row.push(d.failure.kind, d.failure.detail.slice(0, MAX_DETAIL));
  while (row.length > LEAST_COLUMNS && row[row.length - 1] === 0) row.pop();
  return row;
}

function whole(value: unknown, most: number, column: string): number {
  if (typeof value === 'number' && Number.isInteger(value) && value >= 0 && value <= most) return value;
  throw new RowError(`its ${column} is not a whole number from 0 to ${most}`);
}

// Checked by hand, since a schema over hundreds of rows would cost more than playing them.
export function readRow(row: unknown, side: Side, policy: Policy, aids: Aids): Decision {
  if (!Array.isArray(row) || row.length < LEAST_COLUMNS || row.length === 13 || row.length > 14) {
    throw new RowError('it is not a list of the right length');
  }
  const columns: unknown[] = row;
  const optional = (i: number, most: number, column: string): number =>
    i < columns.length ? whole(columns[i], most, column) : 0;
  const askedTick = whole(columns[0], 1e6, 'tick');
  const move = whole(columns[3], OPTIONS.length - 1, 'move');
  const action = whole(columns[5], OPTIONS.length - 1, 'action');
  if (!has(ALL_MOVES, move) || !has(ALL_ACTIONS, action)) throw new RowError('it mixes up moves and actions');
  const offered = whole(columns[7], ALL_MOVES | ALL_ACTIONS, 'set of options');
  pose(policy, aids, offered, questions);
  return {
    side,
    askedTick,
    tick: askedTick + whole(columns[1], 1e6, 'delay'),
    latencyMs: whole(columns[2], 1e9, 'latency'),
    offered,
    answers: readAnswers(columns[8]),
    failure: columns.length > 12 ? readFailure(columns[12], columns[13]) : null,
    move,
    moveSource: SOURCES[whole(columns[4], SOURCES.length - 1, "move's source")],
    action,
    actionSource: SOURCES[whole(columns[6], SOURCES.length - 1, "action's source")],
    fizzled: optional(9, 1, 'fizzle mark') === 1,
    inputTokens: optional(10, 1e12, 'token count'),
    nanoUsd: optional(11, Number.MAX_SAFE_INTEGER, 'cost'),
  };
}

function readAnswers(thousandths: unknown): Answers | null {
  if (!Array.isArray(thousandths)) throw new RowError('its probabilities are not a list');
  if (thousandths.length === 0) return null;
  const answers = createAnswers();
  let read = 0;
  eachAnswer(answers, (list, i) => {
    list[i] = read < thousandths.length ? whole(thousandths[read], 1000, 'probability') / 1000 : 0;
    read++;
  });
  if (read !== thousandths.length)
    throw new RowError(`it has ${thousandths.length} probabilities for ${read} options and reflexes`);
  return answers;
}

function readFailure(name: unknown, detail: unknown): Decision['failure'] {
  const kind = FAILURES.find((known) => known === name);
  if (!kind || typeof detail !== 'string' || detail.length > MAX_DETAIL)
    throw new RowError('its error is malformed');
  return { kind, detail };
}
