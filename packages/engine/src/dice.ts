import alea from 'seedrandom/lib/alea.js';
import { type BySide, bySide } from './terms.ts';

/** Draws from [0, 1). */
export type Random = () => number;

/** A separate stream for each purpose, so that one draw never shifts another. */
export function randomStream(seed: number | string, purpose: string): Random {
  return alea(`${seed} ${purpose}`);
}

/** All the luck in a fight. It is kept out of the world, so a copy of the world cannot foresee it. */
export interface Dice {
  spread: BySide<Random>;
  /** Null where no power-up is to appear. */
  powerups: Random | null;
}

export function createDice(seed: number): Dice {
  return {
    spread: bySide((side) => randomStream(seed, `spread ${side}`)),
    powerups: randomStream(seed, 'powerups'),
  };
}

/** For running ahead: shots fly true, and nothing appears. */
export const NO_LUCK: Dice = { spread: bySide(() => () => 0.5), powerups: null };
