import { OFFLINE_BRAINS, offlineBrain } from '@jev-arena/brains';
import { HttpBrain } from '@jev-arena/brains/remote';
import { printable } from '@jev-arena/document';
import type { BrainListing } from '@jev-arena/match';
import { type Brain, BRAIN_KINDS, BrainStop, isCostKnown, isRemote, type Usage } from '@jev-arena/mind';
import { EXIT, type ExitStatus } from '../exit.ts';
import { defaultBrainId } from '../play/brain-pool.ts';
import { listingOf } from '../play/remotes.ts';
import { Venue } from '../play/venue.ts';
import type { BrainOptions } from '../program/options.ts';
import { color, print, printJson, table } from '../terminal.ts';

interface Options extends BrainOptions {
  brain?: string[];
  check?: boolean;
  json?: boolean;
}

type Check =
  | ({ ok: true; model: string } & Omit<Usage, 'costUsd'> & { costUsd: number | null })
  | { ok: false; error: string };

interface Row extends BrainListing {
  /** Dollars for a million input tokens; null where that is unknown. */
  price: number | null;
  check?: Check;
}

export function run(ids: string[], options: Options): Promise<ExitStatus> {
  const wanted = [...ids, ...(options.brain ?? [])];
  return Venue.open({ ...options, brain: undefined }, async ({ pool, signal }) => {
    const remotes = await pool.remotes();
    const brains: Brain[] =
      wanted.length > 0
        ? wanted.map((id) => offlineBrain(id) ?? remotes.get(id, { dryRun: true }))
        : [...OFFLINE_BRAINS, ...remotes.named()];
    const rows: Row[] = [];
    for (const brain of new Set(brains)) {
      const { id, kind, model } = brain;
      let row: Row = { id, kind, model, ready: true, setup: '', price: 0 };
      if (brain instanceof HttpBrain) {
        row = { ...listingOf(brain), price: brain.endpoint.price?.input ?? null };
        if (options.check && (row.ready || wanted.length > 0)) row.check = await check(brain, signal);
      }
      rows.push(row);
      if (options.json) printJson(row);
    }
    if (!options.json) print(report(rows, wanted.length === 0));
    return rows.some((row) => row.check?.ok === false) ? EXIT.brain : EXIT.done;
  });
}

async function check(brain: HttpBrain, signal: AbortSignal): Promise<Check> {
  try {
    const { model, latencyMs, inputTokens, costUsd } = await brain.check(signal);
    return {
      ok: true,
      model,
      latencyMs: Math.round(latencyMs),
      inputTokens,
      costUsd: isCostKnown(costUsd, brain) ? costUsd : null,
    };
  } catch (error) {
    if (error instanceof BrainStop) return { ok: false, error: error.message };
    throw error;
  }
}

function statusOf({ id, ready, check: tried }: Row): string {
  if (tried?.ok) {
    const cost = tried.costUsd === null ? 'cost unknown' : `$${tried.costUsd.toFixed(6)}`;
    return `${color.green('answered')} in ${tried.latencyMs} ms, ${tried.inputTokens} tokens, ${cost}`;
  }
  if (tried) return color.red('failed');
  return ready ? `ready${id === defaultBrainId() ? ' (the default)' : ''}` : color.dim('not set up');
}

function priceOf(row: Row): string {
  if (row.price === null) return 'unknown';
  return row.price === 0 ? 'free' : `$${row.price}/M tokens`;
}

function report(rows: Row[], all: boolean): string {
  const cells = rows.map((row) => [
    printable(row.id),
    BRAIN_KINDS[row.kind],
    isRemote(row) ? printable(row.check?.ok ? row.check.model : row.model) : '',
    priceOf(row),
    statusOf(row),
  ]);
  const notes = rows.flatMap(({ id, setup, check: tried }) => {
    if (tried && !tried.ok) return printable(tried.error);
    return setup ? printable(`${id}: ${setup}`) : [];
  });
  if (all) {
    notes.push(
      'A server of your own: give its URL as the brain, or name it in JEV_ARENA_ENDPOINTS="laya=http://localhost:8000/v1/systemone".',
      'A gateway, a price or a key: name it in brains.yaml (see docs/brains.md).',
    );
  }
  return [table([['Brain', 'Kind', 'Model', 'Price', 'Status'], ...cells], 'l'), notes.join('\n')]
    .join('\n\n')
    .trimEnd();
}
