import { type BySide, randomStream } from '@jev-arena/engine';
import { type Entrant, playedText } from '@jev-arena/fighter';
import { digestOf, type Header } from '@jev-arena/match';
import type { Contender, Contest, LadderTerms } from './leaderboard.ts';

// Stored ladders are read by what this file computes, so none of it can change without a new format version.

export const shortDigest = (value: unknown): string => digestOf(value).slice(0, 16);

export function contenderOf({ id, fighter }: Entrant): Contender {
  return { id, text: shortDigest(playedText(fighter)), fighter };
}

/** The terms of a fight in which both sides have the same brain and aids. */
export function termsOf({ red, rules, wording, lookAhead, mode, latencyMs }: Header): LadderTerms {
  const { brain, aids } = red;
  const looksAhead = aids.assist || aids.guard;
  return {
    brain,
    mode,
    latencyMs,
    aids,
    rules: shortDigest({ rules, wording, lookAhead: looksAhead ? lookAhead : null }),
  };
}

/** With a contest's terms, all that identifies a fight. */
export interface Fixture extends BySide<Contender> {
  /** A place in the contest's `arenas`. */
  arena: number;
  /** Within the pairing and the arena, from 1. */
  number: number;
}

/**
 * The fights of a pairing: two in an arena, one from each side, and then two in the next. Each pairing starts
 * in an arena of its own, so that all are used however few the games. More games only add to the list.
 */
export function fixturesOf({ games, arenas }: Contest, one: Contender, other: Contender): Fixture[] {
  const sorted = one.id < other.id ? [one, other] : [other, one];
  const draw = randomStream(`${sorted[0].id}/${sorted[1].id}`, 'pairing');
  const [first, second] = draw() < 0.5 ? sorted : [sorted[1], sorted[0]];
  const start = Math.floor(draw() * arenas.length);
  return Array.from({ length: games }, (_, game) => ({
    red: game % 2 ? second : first,
    blue: game % 2 ? first : second,
    arena: (start + (game >> 1)) % arenas.length,
    number: 2 * Math.floor((game >> 1) / arenas.length) + (game % 2) + 1,
  }));
}

/** Each leg has its own seed. Arenas are symmetric, so on one seed the second could be the first turned around. */
export function seedOf(red: string, blue: string, arena: string, number: number, salt: string): number {
  return parseInt(digestOf([red, blue, arena, number, salt]).slice(0, 12), 16);
}

/** Any text as part of a name that is safe on every file system, in a URL and in Markdown. */
export function slugOf(text: string): string {
  const words = text.toLowerCase().match(/[a-z\d]+/g) ?? ['x'];
  return words.join('-').slice(0, 24);
}

export const REPLAY_PATH = /^replays\/[a-z\d-]{1,80}\.json$/;

/** Named for its content, so that no name is ever used for a second fight. */
export function replayPath(red: string, blue: string, digest: string): string {
  return `replays/${slugOf(red)}-vs-${slugOf(blue)}-${digest.slice(0, 12)}.json`;
}
