import { nextStage } from '@jev-arena/ladder';
import { isRemote } from '@jev-arena/mind';
import type { Command } from 'commander';
import { readResults } from '../ladder/folder.ts';
import { readSettings } from '../ladder/settings.ts';
import { type LadderOptions, survey } from '../ladder/survey.ts';
import { bookOf, budgetOf, protectTable } from '../ladder/terms.ts';
import { BrainPool, DEFAULT_CONCURRENCY } from '../play/brain-pool.ts';
import { print } from '../terminal.ts';

/** Fewer fights than this are not worth starting another machine for. */
const FIGHTS_A_SHARD = { remote: 20, offline: 20_000 };
const MOST_SHARDS = 16;

/** Jev where there is a key and the mock where there is none, unless the keeper has named a third. */
function brainFor(named: string | undefined, hasKey: boolean): string {
  return named === undefined || named === 'mock' || named === 'jev' ? (hasKey ? 'jev' : 'mock') : named;
}

export async function run(_: unknown, command: Command): Promise<void> {
  const options = command.optsWithGlobals<LadderOptions & { hasKey: string; since?: number }>();
  const id = options.brain ?? brainFor(readSettings(options.out)?.brain, options.hasKey === 'true');
  const found = survey({ ...options, brain: id });
  const pool = await BrainPool.open({ brains: options.brains });
  const brain = await pool.get(id, { dryRun: true });
  protectTable(found, brain);

  const results = readResults(options.out);
  const book = bookOf(found, brain, results);
  const offline = !isRemote(brain);
  const wanted = Math.ceil(nextStage(book).fixtures.length / FIGHTS_A_SHARD[offline ? 'offline' : 'remote']);
  // Every shard needs a fight in flight, and together they may have no more than one machine would.
  const most = offline
    ? MOST_SHARDS
    : Math.min(MOST_SHARDS, found.settings.concurrency ?? DEFAULT_CONCURRENCY);
  const count = Math.max(1, Math.min(wanted, most));
  // The rounds of Swiss that one merge sets off have one budget between them.
  const since = options.since ?? results.length;
  const spent = results.slice(since).reduce((sum, { red, blue }) => sum + red.costUsd + blue.costUsd, 0);
  const outputs = {
    brain: id,
    budget: Math.max(0, budgetOf(found) - spent).toFixed(6),
    shards: JSON.stringify(Array.from({ length: count }, (__, i) => i + 1)),
    count,
    since,
    again: count > 1 && book.contest.pairing === 'swiss',
  };
  for (const [name, value] of Object.entries(outputs)) print(`${name}=${value}`);
}
