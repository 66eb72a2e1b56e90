import { readFighter, type SentenceReading } from '@jev-arena/brains';
import { type Problem, sameWord } from '@jev-arena/document';
import { type Option, OPTIONS } from '@jev-arena/engine';
import { type Fighter, LIMITS, type Outline, outlineOf, parseFighter } from '@jev-arena/fighter';

/** All that the Lab reads from a draft's text. */
export interface Sheet {
  /** Null while there are problems. */
  fighter: Fighter | null;
  problems: Problem[];
  /** Null while the YAML itself is broken. */
  outline: Outline | null;
  sentences: SentenceReading[];
}

export function optionOf(typed: string): Option | undefined {
  return sameWord(typed, OPTIONS) as Option | undefined;
}

export function sheetOf(text: string): Sheet {
  const parsed = parseFighter(text);
  const outline = outlineOf(text);
  const fighter = parsed.ok ? parsed.value : null;
  const readable = fighter ?? (outline && roughFighter(outline));
  return {
    fighter,
    problems: parsed.ok ? [] : parsed.problems,
    outline,
    sentences: readable ? readFighter(readable).sentences : [],
  };
}

/** Enough of a fighter for its sentences to be read while something else is wrong with it. */
function roughFighter({ name, strategy, actions, reflexes }: Outline): Fighter {
  const bounded = (text: string): string => text.slice(0, 2 * LIMITS.strategy);
  return {
    name: name.text,
    author: '',
    color: '',
    strategy: bounded(strategy.text),
    actions: Object.fromEntries(actions.map(([option, note]) => [option, bounded(note.text)])),
    reflexes: reflexes.slice(0, LIMITS.reflexes).map((reflex) => ({
      when: bounded(reflex.when.text),
      do: optionOf(reflex.do.text) ?? 'wait',
      threshold: 1,
    })),
    fallback: 'advance',
    min_confidence: 0,
  };
}
