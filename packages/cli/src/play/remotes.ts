import {
  Catalog,
  DEFAULT_BUDGET_USD,
  DEFAULT_UNPRICED_CALLS,
  type HttpBrain,
  Session,
  SetupError,
} from '@jev-arena/brains/remote';
import { printable } from '@jev-arena/document';
import type { BrainListing } from '@jev-arena/match';
import { BrainStop } from '@jev-arena/mind';
import { UsageError } from '../exit.ts';
import type { BrainOptions } from '../program/options.ts';
import { tell } from '../terminal.ts';
import { readBrainsFiles } from './brains-files.ts';
import type { CallLog } from './call-log.ts';

export interface Wish {
  /** In place of the brain's own. */
  model?: string;
  /** The file that named the brain, where the user did not. */
  fromFile?: string;
  /** Nothing will be asked, so the brain need not have its key. */
  dryRun?: boolean;
}

function asUsage<T>(act: () => T): T {
  try {
    return act();
  } catch (error) {
    throw error instanceof SetupError ? new UsageError(error.message) : error;
  }
}

/** The part of a pool that is loaded only when a remote brain is wanted. */
export class Remotes {
  readonly session: Session;
  private readonly catalog: Catalog;

  constructor(
    private readonly options: BrainOptions,
    log: CallLog | null,
  ) {
    this.catalog = asUsage(() => new Catalog(process.env, readBrainsFiles(options.brains)));
    this.session = new Session({
      budget: options.budget,
      maxCalls: options.maxCalls,
      unpricedCalls: this.limits.unpricedCalls,
      timeoutMs: options.timeout,
      log: log ? (entry) => log.write(entry) : undefined,
      notify: (message) => tell(`warning: ${printable(message)}`),
    });
  }

  /** Every brain that has a name, ready or not. */
  named(): HttpBrain[] {
    return this.catalog.ids().map((id) => this.get(id, { dryRun: true }));
  }

  get(id: string, { model, fromFile, dryRun }: Wish = {}): HttpBrain {
    const endpoint = asUsage(() => this.catalog.find(id, model));
    const { obstacle, key, keyVariable, price } = endpoint;
    if (obstacle && !dryRun) {
      const message = `Brain ${endpoint.id} is not ready. ${obstacle.message}`;
      throw obstacle.misuse
        ? new UsageError(message)
        : new BrainStop(`${message} Offline, --brain mock needs no key.`);
    }
    if (fromFile && !dryRun && key && !price && this.options.maxCalls === undefined) {
      throw new UsageError(
        `${fromFile} asks for ${endpoint.id}, which would spend on ${keyVariable} at a price that --budget cannot know. To allow it, add --max-calls N, or --brain ${endpoint.id}`,
      );
    }
    return this.session.brain(endpoint);
  }

  get limits(): { budget: number; unpricedCalls: number } {
    const { budget = DEFAULT_BUDGET_USD, maxCalls, shares = 1 } = this.options;
    return { budget, unpricedCalls: maxCalls ?? Math.floor(DEFAULT_UNPRICED_CALLS / shares) };
  }
}

export function listingOf({ id, kind, model, endpoint: { obstacle } }: HttpBrain): BrainListing {
  return { id, kind, model, ready: !obstacle, setup: obstacle?.message ?? '' };
}
