/** Conditions with no "if": "up close I punch", "low health: retreat". */
import type { Item } from '../lexicon.ts';
import { has, is } from '../tags.ts';
import { isJoint, isPause, opensClause } from './spans.ts';
import { isPlacing, isState, isVerb, matters, optionsOf } from './verbs.ts';

/** Whether these words, which open a clause with no "if", can be a condition and are no order themselves. */
export function setsScene(words: Item[]): boolean {
  const [first] = words;
  const orders =
    (optionsOf(first) !== 0 || first.tag === 'want') && !isPlacing(first) && !isPause(words.at(-1));
  const onlyVerbs = words.every((item) => isVerb(item) || isJoint(item) || item.tag === 'not');
  const judges =
    (optionsOf(first) !== 0 &&
      (is(words[1], 'for') ||
        (is(words[1 + +is(words[1], 'to from')], 'far near distance reach') && !is(words[1], 'near')))) ||
    has(words, 'like dislike usually') ||
    has(words.slice(1), 'only');
  return !orders && !onlyVerbs && !judges && !words.some((_, i) => opensClause(words, i));
}

/** Whether words that could not be read still limit the order after them: "late in a dull fight, hide". */
export function limits(words: Item[]): boolean {
  const said = words.slice(0, -1);
  if (
    !is(words.at(-1), 'comma arrow') ||
    said.some((item) => isJoint(item) || isVerb(item)) ||
    has(said, 'keep save never not be role')
  )
    return false;
  const placed = ['in', 'on', 'at', 'with', 'against', 'near', 'for'].includes(said[0].word);
  return (
    said.some(isState) ||
    has(said, 'late early') ||
    (placed && said.some((item) => matters(item) && item.tag !== 'unknown'))
  );
}
