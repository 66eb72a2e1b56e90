import { type Sentence, splitSentences } from '@jev-arena/brains';
import { type Option, OPTIONS } from '@jev-arena/engine';
import type { Fighter } from '@jev-arena/fighter';

/** Something in a fighter's file that can be dropped. A sentence's offsets are in `strategy`. */
export type Part =
  | ({ kind: 'sentence' } & Sentence)
  | { kind: 'note'; option: Option; text: string }
  | { kind: 'reflex'; index: number; option: Option; text: string };

/** A number in it that can be changed. */
export type Setting = ({ kind: 'threshold'; index: number } | { kind: 'min_confidence' }) & {
  from: number;
  to: number;
};

export interface Variant<T> {
  what: T;
  fighter: Fighter;
}

/** A strategy cannot be empty. */
const NO_STRATEGY = '(none)';
const THRESHOLDS = [0.3, 0.5, 0.7, 0.9];
const MIN_CONFIDENCES = [0, 0.2, 0.4, 0.6];

export function withoutEachPart(fighter: Fighter): Variant<Part>[] {
  const { strategy, actions, reflexes } = fighter;
  const sentences = splitSentences(strategy).map((sentence): Variant<Part> => {
    const rest = `${strategy.slice(0, sentence.start)}${strategy.slice(sentence.end).trimStart()}`.trim();
    return {
      what: { kind: 'sentence', ...sentence },
      fighter: { ...fighter, strategy: rest || NO_STRATEGY },
    };
  });
  const notes = OPTIONS.flatMap((option): Variant<Part>[] => {
    const { [option]: text, ...rest } = actions;
    return text ? [{ what: { kind: 'note', option, text }, fighter: { ...fighter, actions: rest } }] : [];
  });
  const checks = reflexes.map(({ when: text, do: option }, index): Variant<Part> => ({
    what: { kind: 'reflex', index, option, text },
    fighter: { ...fighter, reflexes: reflexes.toSpliced(index, 1) },
  }));
  return [...sentences, ...notes, ...checks];
}

export function withOtherSettings(fighter: Fighter): Variant<Setting>[] {
  const { reflexes, min_confidence } = fighter;
  const thresholds = reflexes.flatMap((reflex, index) =>
    neighbours(THRESHOLDS, reflex.threshold).map((to): Variant<Setting> => ({
      what: { kind: 'threshold', index, from: reflex.threshold, to },
      fighter: { ...fighter, reflexes: reflexes.with(index, { ...reflex, threshold: to }) },
    })),
  );
  const confidences = neighbours(MIN_CONFIDENCES, min_confidence).map((to): Variant<Setting> => ({
    what: { kind: 'min_confidence', from: min_confidence, to },
    fighter: { ...fighter, min_confidence: to },
  }));
  return [...thresholds, ...confidences];
}

/** The two steps that are nearest to `value` without being much the same. */
function neighbours(steps: number[], value: number): number[] {
  return steps
    .filter((step) => Math.abs(step - value) > 0.05)
    .sort((a, b) => Math.abs(a - value) - Math.abs(b - value))
    .slice(0, 2)
    .sort((a, b) => a - b);
}
