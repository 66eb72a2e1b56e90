import type { PowerupKind } from '@jev-arena/engine';

/** How the fighter wants to fight at this moment. The author's words set it, and sound play acts on it. */
export interface Stance extends Record<PowerupKind, number> {
  /** The distance to keep, in metres. */
  near: number;
  far: number;
  /** How much more keeping that distance matters because the author asked for it. */
  firmness: number;
  /** From −1, cautious, to 1, reckless. */
  aggression: number;
  /** Energy that attacks must leave untouched. */
  reserve: number;
  /** Which way it circles: 1 is left, −1 right. */
  hand: number;
  /** Whether answers take so long that a shot at a vanishing enemy would only fizzle, ordered or not. */
  slow: boolean;
}

export function createStance(): Stance {
  return {
    near: 0.5,
    far: 0.5,
    firmness: 0.5,
    aggression: 0.5,
    reserve: 0.5,
    hand: 1,
    slow: false,
    repair: 0.5,
    battery: 0.5,
    overdrive: 0.5,
  };
}
