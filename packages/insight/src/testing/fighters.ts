import { offlineBrain } from '@jev-arena/brains';
import type { Entrant, Fighter, Reflex } from '@jev-arena/fighter';
import { offlineGround } from '../author/ground.ts';

export function entrant(id: string, strategy: string, more: Partial<Fighter> = {}): Entrant {
  const usual = { author: 'your-handle', color: '#808080', actions: {}, reflexes: [], min_confidence: 0.2 };
  return { id, fighter: { name: id, strategy, fallback: 'strafe_left', ...usual, ...more } };
}

export function reflex(when: string, option: Reflex['do'], threshold = 0.7): Reflex {
  return { when, do: option, threshold };
}

export const SOUND = 'I strafe at medium range.';

export const FIELD = [
  entrant('rusher', 'I advance and punch.'),
  entrant('lurker', 'I fight at long range.'),
  entrant('hider', 'I take cover until the zone is closing.'),
];

export const MOCK = offlineGround(offlineBrain('mock')!);
