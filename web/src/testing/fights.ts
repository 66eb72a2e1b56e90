import { offlineBrain } from '@jev-arena/brains';
import { DEFAULT_ARENA, RULES } from '@jev-arena/engine';
import type { Fighter } from '@jev-arena/fighter';
import { recordFight } from '@jev-arena/match';
import { type Aids, NO_AIDS } from '@jev-arena/mind';
import { loadStarters } from '../../../bench/starters.ts';

export const STARTERS = loadStarters();

/** The link to the fight that `replayOf()` plays. */
export const LINK = '#/fight?red=tortoise&blue=trickster&seed=3';

interface Changes {
  blueBrain?: string;
  redAids?: Partial<Aids>;
  red?: Partial<Fighter>;
}

export function replayOf({ blueBrain = 'mock', redAids, red }: Changes = {}) {
  const corner = (id: string, brain: string, aids?: Partial<Aids>, change?: Partial<Fighter>) => ({
    id,
    fighter: { ...STARTERS.find((entrant) => entrant.id === id)!.fighter, ...change },
    brain: offlineBrain(brain)!,
    aids: { ...NO_AIDS, ...aids },
  });
  return recordFight({
    rules: RULES,
    arena: DEFAULT_ARENA,
    seed: 3,
    mode: 'realtime',
    latencyMs: null,
    red: corner('tortoise', 'mock', redAids, red),
    blue: corner('trickster', blueBrain),
  });
}
