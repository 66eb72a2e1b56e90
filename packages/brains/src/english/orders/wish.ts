import type { OptionSet, PowerupKind } from '@jev-arena/engine';
import type { Condition } from '../condition.ts';
import type { Item } from '../lexicon.ts';
import { has, is } from '../tags.ts';
import { matters, optionsOf } from './verbs.ts';

/** `sparing` is "don't waste it": a ban where it says when, and otherwise reluctance. */
export type Mood = 'always' | 'like' | 'plain' | 'sometimes' | 'rarely' | 'sparing' | 'never';

/** What the words of one order ask for, before its guards are applied. */
export interface Wish {
  mood: Mood;
  only: boolean;
  /** The "only" is on the option itself and nothing else: "I only strafe", unlike "I hide only briefly". */
  sole?: boolean;
  options: OptionSet;
  /** A condition inside the order itself: "dodge heavy shots", "punch up close". */
  when?: Condition;
  kind?: PowerupKind;
  range?: [near: number, far: number];
  reserve?: number;
  /** "Shoot twice". */
  times?: number;
  aggression?: number;
  /** Words that were not understood. */
  rest: Item[];
}

export const isAgainst = ({ mood }: Wish): boolean =>
  mood === 'never' || mood === 'rarely' || mood === 'sparing';

/** A "not" denies the order only at its start or after "is": the one in "shoot with no cover" does not. */
export function deniesOrder(items: readonly Item[], at: number): boolean {
  if (items[at].tag !== 'not' || items[at].word === 'without') return false;
  return (
    is(items[at - 1], 'be want') || !items.slice(0, at).some((item) => matters(item) || item.tag === 'with')
  );
}

export function moodOf(items: readonly Item[]): Mood {
  const never = has(items, 'never');
  // "Never not shoot", "don't ignore repairs".
  const twice = items.some(
    (item, at) =>
      (item.word === 'not' && items[at - 1]?.word === 'never') ||
      (item.tag === 'ignore' && has(items.slice(0, at - 1), 'never not')),
  );
  const denials = +(never || items.some((_, at) => deniesOrder(items, at))) + +(twice || has(items, 'quit'));
  const shuns = has(items, 'avoid rarely dislike');
  // "I don't hate hiding" takes back the dislike, and "never hide, a waste" adds to it.
  const [denial, shun] = [
    items.findIndex((item) => is(item, 'never not quit')),
    items.findIndex((item) => is(item, 'avoid rarely dislike')),
  ];
  if (denials === 1 && shuns)
    return denial < shun && !items.slice(denial, shun).some((item) => optionsOf(item) !== 0)
      ? 'plain'
      : 'never';
  if (denials === 1) return !never && has(items, 'always usually like very high') ? 'rarely' : 'never';
  if (shuns) {
    // "Avoid it" is a ban, and "try to avoid it" or "avoid it if possible" is not.
    const ifPossible = items.some(({ tag, word }) => tag === 'always' && /^(?:if|wh|as)/.test(word));
    if (
      ifPossible ||
      has(items, 'usually sometimes rarely') ||
      items.some(({ word }) => /^tr[yi]/.test(word))
    )
      return 'rarely';
    return has(items, 'avoid always') ? 'never' : 'sparing';
  }
  if (has(items, 'sometimes')) return 'sometimes';
  if (has(items, 'always') || denials === 2) return 'always';
  return has(items, 'like usually') ? 'like' : 'plain';
}
