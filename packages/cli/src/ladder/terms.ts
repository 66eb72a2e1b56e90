import { join } from 'node:path';
import { printable } from '@jev-arena/document';
import { Book, type LadderResult } from '@jev-arena/ladder';
import { digestOf } from '@jev-arena/match';
import { type BrainInfo, isRemote } from '@jev-arena/mind';
import { UsageError } from '../exit.ts';
import { DEFAULT_CONCURRENCY } from '../play/brain-pool.ts';
import type { PlayOptions } from '../program/options.ts';
import { dollars, tell } from '../terminal.ts';
import { protectRealTable } from './folder.ts';
import { otherModel, pinnedModel } from './model.ts';
import { DEFAULT_SETTINGS, SETTINGS_FILE } from './settings.ts';
import { contestOf, type Survey } from './survey.ts';

/** A file may have come with a download, so by itself it can lower the budget but not raise it. */
export function budgetOf({ options, settings }: Survey): number {
  return (
    options.budget ?? (options.trust ? settings.budget : Math.min(settings.budget, DEFAULT_SETTINGS.budget))
  );
}

export function noteUntrustedBudget(survey: Survey): void {
  const { options, settings } = survey;
  if (options.budget !== undefined || budgetOf(survey) === settings.budget) return;
  tell(
    printable(
      `${join(options.out, SETTINGS_FILE)} asks for a budget of ${dollars(settings.budget)}. ` +
        `This run stops at ${dollars(budgetOf(survey))}, unless you add --trust or --budget.`,
    ),
  );
}

/** The flags for the venue, with a shard's share of each limit. Fights at once are what sets the rate of calls. */
export function limitsOf(survey: Survey): PlayOptions {
  const { options, settings } = survey;
  const { index, count } = options.shard ?? { index: 1, count: 1 };
  const share = (whole: number): number => Math.floor((whole + count - index) / count);
  return {
    ...options,
    budget: budgetOf(survey) / count,
    maxCalls: options.maxCalls === undefined ? undefined : share(options.maxCalls),
    shares: count,
    concurrency: Math.max(1, share(options.concurrency ?? settings.concurrency ?? DEFAULT_CONCURRENCY)),
  };
}

/** Refuses to replace a real model's table, where that would not be what the keeper meant. */
export function protectTable(survey: Survey, brain: BrainInfo): void {
  const { options, table } = survey;
  if (options.force) return;
  protectRealTable(options.out, table, brain);
  const pin = pinnedModel(survey, brain);
  if (!isRemote(brain) && pin !== undefined && pin !== brain.model)
    throw otherModel(survey, pin, brain.model);
  if (!table?.fights.length || !isRemote(brain)) return;
  const { rules, ...terms } = contestOf(survey, { id: brain.id, kind: brain.kind, model: pin ?? '' }).terms;
  if (
    rules !== table.terms.rules &&
    digestOf({ ...terms, rules: table.terms.rules }) === digestOf(table.terms)
  ) {
    throw new UsageError(
      `The table in ${options.out} was played under other rules or wording than this release has, so every fight would be paid for again.`,
      'To keep that table, run `jev-arena season archive ID`. Then add --force.',
    );
  }
}

/** What the log already holds of this ladder. A remote brain without a pin has yet to say its version. */
export function bookOf(survey: Survey, brain: BrainInfo, results: readonly LadderResult[]): Book {
  const { id, kind } = brain;
  const model = pinnedModel(survey, brain) ?? brain.model;
  return new Book(contestOf(survey, { id, kind, model }), survey.field, results);
}
