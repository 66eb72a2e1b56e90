import { OFFLINE_BRAINS, offlineBrain } from '@jev-arena/brains';
import type { Brain } from '@jev-arena/mind';
import { UsageError } from '../exit.ts';
import type { BrainOptions } from '../program/options.ts';

export function defaultBrainId(): string {
  return process.env.TYPESAFE_API_KEY?.trim() ? 'jev' : 'mock';
}

/** The brains of one command. Remote ones share its budget, its log and its connections. */
export class BrainPool {
  constructor(readonly options: BrainOptions) {}

  async get(id: string): Promise<Brain> {
    const brain = offlineBrain(id);
    if (brain) return brain;
    throw new UsageError(
      `There is no brain "${id}". Choose from ${OFFLINE_BRAINS.map((known) => known.id).join(', ')}.`,
    );
  }

  async close(): Promise<void> {}
}
