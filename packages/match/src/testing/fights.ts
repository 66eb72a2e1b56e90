import { readFileSync } from 'node:fs';
import { offlineBrain } from '@jev-arena/brains';
import { DEFAULT_ARENA, RULES } from '@jev-arena/engine';
import { type Entrant, parseFighter } from '@jev-arena/fighter';
import { type Aids, NO_AIDS, type OfflineBrain } from '@jev-arena/mind';
import type { Corner, Setup } from '../index.ts';

/** By name, since fighters/ grows with every pull request. */
export const STARTERS: Entrant[] = [
  'berserker',
  'glass-cannon',
  'sniper',
  'tortoise',
  'trickster',
  'vulture',
  'warden',
  'zen',
].map((id) => {
  const parsed = parseFighter(
    readFileSync(new URL(`../../../../fighters/${id}.yaml`, import.meta.url), 'utf8'),
  );
  if (!parsed.ok) throw new Error(`${id}: ${parsed.problems[0].message}`);
  return { id, fighter: parsed.value };
});

export function corner(
  who: string | Entrant,
  brain = 'mock',
  aids: Partial<Aids> = {},
): Corner<OfflineBrain> {
  const entrant = typeof who === 'string' ? STARTERS.find(({ id }) => id === who)! : who;
  return { ...entrant, brain: offlineBrain(brain)!, aids: { ...NO_AIDS, ...aids } };
}

export function setupOf<B>(
  red: Corner<B>,
  blue: Corner<B>,
  seed = 1,
  more: Partial<Setup<B>> = {},
): Setup<B> {
  return { rules: RULES, arena: DEFAULT_ARENA, seed, mode: 'realtime', latencyMs: null, red, blue, ...more };
}
