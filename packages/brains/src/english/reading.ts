import type { Option, OptionSet, PowerupKind } from '@jev-arena/engine';
import type { Condition } from './condition.ts';

/** One thing that an author's words ask for. A `when` of null means at all times. */
export type Directive =
  /** Strength: "sometimes" 0.3, a habit 0.6, "always" or a conditional order 1. */
  | { type: 'do'; options: OptionSet; when: Condition | null; strength: number }
  /** "Rarely", "try not to". */
  | { type: 'avoid'; options: OptionSet; when: Condition | null; strength: number }
  /** Absolute while `when` holds. "Only when X" is a ban when not X, and a `do` when X. */
  | { type: 'ban'; options: OptionSet; when: Condition | null }
  /** The preferred distance, in metres. */
  | { type: 'range'; near: number; far: number; when: Condition | null }
  /** From −1 (shuns it) to 1 (loves it). */
  | { type: 'powerup'; kind: PowerupKind; strength: number }
  /** Keeps this much energy in hand. */
  | { type: 'reserve'; energy: number; when: Condition | null }
  /** From −1 (cautious) to 1 (reckless). */
  | { type: 'temperament'; aggression: number; when: Condition | null };

export interface Sentence {
  text: string;
  /** Offsets in the field that holds it. */
  start: number;
  end: number;
}

export interface SentenceReading extends Sentence {
  field: 'strategy' | 'note' | 'reflex';
  /** The option that a note is on, or that a reflex does. */
  option?: Option;
  /** A reflex's index. */
  reflex?: number;
  status: 'read' | 'partly' | 'skipped' | 'foreign';
  /** What was understood, in plain words. */
  meaning: string;
  /** The author's words that were not. */
  skipped: string[];
  /** Empty for a reflex, whose condition is in `Reading.reflexes`. */
  directives: Directive[];
}

export interface Reading {
  sentences: SentenceReading[];
  directives: Directive[];
  /** Null where a reflex was not read in full: it is never guessed at. */
  reflexes: (Condition | null)[];
}
