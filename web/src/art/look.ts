import { type BySide, bySide, type Side } from '@jev-arena/engine';
import { noise } from './art.ts';
import { difference, mix, PALETTE } from './palette.ts';

export interface Dressed {
  name: string;
  color: string;
}

/** A robot's build follows from its name, so that it is the same wherever it appears. */
export interface Look {
  paint: string;
  /** The colour of its scarf, its eyes and its shots. */
  trim: string;
  /** A number from 0 to 1 for each part, which picks among that part's shapes. */
  head: number;
  crest: number;
  chassis: number;
}

export function lookOf({ name, color }: Dressed, side?: Side): Look {
  let hash = 0;
  for (const character of name) hash = Math.imul(hash, 31) + character.codePointAt(0)!;
  return {
    // Black paint would swallow the outlines.
    paint: difference(color, PALETTE.ink) < 90 ? mix(color, PALETTE.steel, 0.35) : color,
    trim: side ? PALETTE[side] : PALETTE.gold,
    // These streams happen to give the starters eight different crests.
    head: noise(hash, 83_700),
    crest: noise(hash, 28_452),
    chassis: noise(hash, 1650),
  };
}

/** Where the two are painted alike, blue changes into an away kit. */
export function looksOf(fighters: BySide<Dressed>): BySide<Look> {
  const looks = bySide((side) => lookOf(fighters[side], side));
  const { red, blue } = looks;
  if (difference(red.paint, blue.paint) < 70) {
    const pale = difference(red.paint, PALETTE.white) < 150;
    blue.paint = mix(blue.paint, pale ? '#25509c' : '#eef8ff', 0.8);
  }
  return looks;
}
