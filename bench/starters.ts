import { readFileSync } from 'node:fs';
import { type Entrant, parseFighter } from '@jev-arena/fighter';

/** By name, since fighters/ grows with every pull request. */
const STARTERS = ['berserker', 'glass-cannon', 'sniper', 'tortoise', 'trickster', 'vulture', 'warden', 'zen'];

export function loadStarters(): Entrant[] {
  return STARTERS.map((id) => {
    const parsed = parseFighter(readFileSync(new URL(`../fighters/${id}.yaml`, import.meta.url), 'utf8'));
    if (!parsed.ok) throw new Error(`${id}: ${parsed.problems[0].message}`);
    return { id, fighter: parsed.value };
  });
}
