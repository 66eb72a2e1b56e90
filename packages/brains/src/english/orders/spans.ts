/** Where, in a sentence, an order or a condition ends. */
import { PEOPLE, WEAK } from '../clause.ts';
import type { Item } from '../lexicon.ts';
import { has, is } from '../tags.ts';
import { opensPurpose, opensRemark } from './reasons.ts';
import { isNoun, isSpeaker, isVerb, startsOrder } from './verbs.ts';

/** No condition is longer, and the cap keeps the search for its end linear in the length of the text. */
export const LONGEST = 36;

export const isPause = (item?: Item): boolean => is(item, 'comma arrow thereafter minus close therefore');

export const isJoint = (item?: Item): boolean =>
  isPause(item) || is(item, 'and or slash nor but stop open plus otherwise instead solely');

const isOpener = (item?: Item): boolean =>
  is(item, 'if while unless until after before especially even because since') && item?.word !== 'past';

/** Whether a subordinate clause opens here: "when…", "only if…". */
export function opensClause(items: readonly Item[], at: number): boolean {
  return isOpener(items[is(items[at], 'only just') ? at + 1 : at]);
}

export function endOfOrder(items: readonly Item[], from: number): number {
  // The "or" of "punch a shielded or stunned enemy" starts no new order.
  const describesMore = (at: number): boolean => {
    const next = items[at + 1];
    return (
      is(items[at], 'and or') &&
      (is(next, 'stunned vulnerable hurt corner stuck low health wall') ||
        (isVerb(next) &&
          (next.form === 'ed' ||
            ((next.form === 'ing' || next.tag === 'still') &&
              is(items[at - 1], 'stunned still hurt vulnerable corner')))))
    );
  };
  let at = from + 1;
  while (at < items.length && (!isJoint(items[at]) || describesMore(at)) && !opensClause(items, at)) at++;
  return at;
}

/** The end of "because…". */
export function endOfAside(items: readonly Item[], from: number): number {
  const resumes = (at: number): boolean =>
    at > from + 2 &&
    (isSpeaker(items[at]) || (is(items[at - 1], 'and') && items[from].word !== 'where')) &&
    startsOrder(items, at);
  let at = from + 1;
  while (
    at < items.length &&
    !is(items[at], 'comma stop arrow therefore close but otherwise thereafter') &&
    !resumes(at)
  )
    at++;
  return at;
}

/** Where an order may start after a leading condition: `marked` by a pause or an "I", and `bare` on less evidence. */
export function orderStarts(items: readonly Item[], from: number): { marked: number[]; bare: number[] } {
  const marked: number[] = [];
  const bare: number[] = [];
  const opened = is(items[from], 'after before') ? from + 1 + +is(items[from + 1], 'just') : from;
  const end = Math.min(items.length, from + LONGEST);
  for (let at = opened + 1; at < end && items[at].tag !== 'stop'; at++) {
    if (items[at].tag === 'because') {
      at = endOfAside(items, at) - 1;
      continue;
    }
    const [before, item] = [items[at - 1], items[at]];
    if (isFlourish(items, at) && !is(item, 'dislike')) break;
    if (
      isJoint(item) ||
      item.start === before.start ||
      (isJoint(before) && !isPause(before)) ||
      isOpener(before)
    )
      continue;
    const cued = isPause(before) || isSpeaker(item);
    const detached = !WEAK.has(before.tag) || (PEOPLE.includes(before.tag) && !isSpeaker(before));
    if (is(before, 'arrow thereafter') || (cued && startsOrder(items, at))) marked.push(at);
    else if (cued || (detached && startsOrder(items, at))) bare.push(at);
  }
  return { marked, bare };
}

/** The end of a condition that follows its order. */
export function endOfTrailing(items: readonly Item[], from: number): number {
  for (let at = from + 1; at < Math.min(items.length, from + LONGEST + 1); at++) {
    const item = items[at];
    if (
      is(
        item,
        'stop thereafter otherwise therefore instead solely especially even because unless until arrow',
      )
    )
      return at;
    if (item.tag === 'close' && !has(items.slice(from, at), 'open')) return at;
    if (opensPurpose(items, at) || isFlourish(items, at) || (opensRemark(items, at) && !goesOn(items, at)))
      return at;
    if (isJoint(item) && beginsNewRule(items, at)) return at;
  }
  return Math.min(items.length, from + LONGEST + 1);
}

/** Last words after a comma that name nothing in the game: "…, no excuses". */
function isFlourish(items: readonly Item[], at: number): boolean {
  if (!is(items[at - 1], 'comma') || items.length - at > 4) return false;
  const words = items.slice(at);
  return (
    has(words, 'unknown dislike') &&
    words.every((item) => is(item, 'unknown dislike always very not use for to in'))
  );
}

/** Whether a clause after a comma is one more of a list of conditions. */
function goesOn(items: readonly Item[], from: number): boolean {
  const rest = items.slice(from, from + LONGEST);
  return has(rest, 'and or') && !has(rest, 'unknown dislike');
}

function beginsNewRule(items: readonly Item[], joint: number): boolean {
  let next = joint + 1;
  while (next < joint + 4 && isJoint(items[next])) next++;
  if (opensClause(items, next)) {
    const { marked, bare } = orderStarts(items, next + 1);
    const leads = marked.length > 0 || bare.some((at) => startsOrder(items, at));
    return (
      (leads && items[joint].tag !== 'or') ||
      (items[next].tag === 'only' && has(items.slice(joint, next), 'but'))
    );
  }
  const end = endOfOrder(items.slice(0, next + LONGEST), next);
  const guarded = opensClause(items, end);
  // "…or bolts if they are far".
  if (guarded) return startsOrder(items, next) || (end === next + 1 && isNoun(items[next]));
  // "He hides when hurt and shoots".
  if (
    items[0].word === 'self' &&
    isVerb(items[next]) &&
    items[next].form === 's' &&
    !has(items.slice(Math.max(0, joint - 5), joint), 'foe')
  )
    return true;
  // In "when they shoot or dash" the second verb is still the enemy's.
  const afterVerb = isVerb(items[joint - 1]) && items[joint - 1].form === 'plain';
  const theirs =
    !isSpeaker(items[next]) &&
    next === joint + 1 &&
    (is(items[joint], 'or') || (is(items[joint], 'and') && afterVerb));
  return (
    startsOrder(items, next) &&
    !theirs &&
    items[next].word !== 'not' &&
    (items[next].word !== 'no' || isPause(items[joint])) &&
    items[joint].tag !== 'nor'
  );
}
