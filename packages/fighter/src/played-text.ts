import { OPTIONS } from '@jev-arena/engine';
import type { Fighter } from './fighter.ts';

/** Everything that affects play and nothing else: equal for two fighters just when they play alike. */
export function playedText({ strategy, actions, reflexes, fallback, min_confidence }: Fighter): string {
  const notes = OPTIONS.flatMap((option) => (actions[option] ? [[option, actions[option]]] : []));
  const checks = reflexes.map((reflex) => [reflex.when, reflex.do, reflex.threshold]);
  return JSON.stringify([strategy, notes, checks, fallback, min_confidence]);
}
