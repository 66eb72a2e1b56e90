import type { Fact } from '@jev-arena/engine';
import { BANDS } from '@jev-arena/mind';
import { all, type Condition, test } from '../condition.ts';

type Scale = keyof typeof BANDS;

/** How far on each side of a band's edge a vague word is partly true. */
const BLUR: Record<Scale, number> = {
  health: 3,
  energy: 3,
  range: 0.5,
  walk: 0.5,
  impact: 0.1,
  speed: 0.2,
  approach: 0.4,
  edge: 0.3,
  clock: 1.5,
  lead: 4,
};

export function edgeOf(scale: Scale, band: number): number {
  return BANDS[scale][band].below;
}

/** In this band of the request's scale, or a lower one. */
export function upTo(fact: Fact, scale: Scale, band: number): Condition {
  return test(fact, '<', edgeOf(scale, band), BLUR[scale]);
}

/** In a higher band than this one. */
export function past(fact: Fact, scale: Scale, band: number): Condition {
  return test(fact, '>=', edgeOf(scale, band), BLUR[scale]);
}

export function inBand(fact: Fact, scale: Scale, band: number): Condition {
  return all(past(fact, scale, band - 1), upTo(fact, scale, band));
}
