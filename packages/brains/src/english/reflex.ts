import { itemsOf } from './amounts.ts';
import { WEAK } from './clause.ts';
import type { Condition } from './condition.ts';
import { parseCondition } from './grammar.ts';
import type { Item } from './lexicon.ts';
import { isVerb } from './orders/verbs.ts';
import { JOINTS } from './parts.ts';
import { THINGS } from './statement.ts';
import { has, is } from './tags.ts';

/** Far more than a reflex can hold. Longer text is not one condition. */
const MOST_ITEMS = 200;
/** How many phrases are taken apart, one at a time, before a text is given up. */
const SECOND_TRIES = 4;

/** The condition that the whole text states, or null if any part of it is not understood. */
export function readCondition(text: string): Condition | null {
  const items = reflexItems(text);
  const condition = conditionOf(items);
  if (condition || items.length > MOST_ITEMS) return condition;
  // The longest phrase is not always the one meant: "my charge is almost done" is not about dying.
  const phrases = items.filter(({ amount, start, end, raw }) => !amount && end > start + raw.length);
  for (const start of [...new Set(phrases.map((item) => item.start))].slice(0, SECOND_TRIES)) {
    const other = conditionOf(reflexItems(text, start));
    if (other) return other;
  }
  return null;
}

/** Several sentences all have to hold. */
export function reflexItems(text: string, split?: number): Item[] {
  const items = itemsOf(text.replace(/[.!?](?=\s[A-Z])/g, ';'), split);
  return inFirstPerson(withoutConsequences(withoutPreamble(items), text));
}

export function conditionOf(items: Item[]): Condition | null {
  return (items.length <= MOST_ITEMS && parseCondition(items)) || null;
}

/** "Use this only when…", "I dash if…": what to do is for the reflex's `do` to say. */
function withoutPreamble(items: Item[]): Item[] {
  const at = items.findIndex(({ tag }) => tag === 'if');
  const preamble = items.slice(0, Math.max(0, at));
  const commands = (item: Item): boolean => isVerb(item) && item.form !== 'ing' && item.form !== 'ed';
  const idle = (item: Item): boolean =>
    WEAK.has(item.tag) || is(item, 'want like always reflex') || commands(item);
  const states = has(preamble, 'not un never quit foe both anyone have exist');
  return at > 0 && !states && preamble.every(idle) ? items.slice(at) : items;
}

/** "…, which makes it an easy target", "… so I should run": what follows from a condition adds nothing to it. */
function withoutConsequences(items: Item[], text: string): Item[] {
  let dropping = false;
  return items.filter((item, at) => {
    const aim =
      item.tag === 'because' &&
      (/^(?:so|in)$/.test(item.word) || has(items.slice(at, at + 4), 'thereafter want'));
    const follows =
      aim ||
      is(item, 'therefore hence instead') ||
      (item.tag === 'even' && /^even (?:if|when)/i.test(text.slice(item.start, item.end)));
    // "And so is the enemy" is a statement of its own.
    if (follows && at > 1 && !is(items[at + 1], 'be have can use')) dropping = true;
    else if (JOINTS[item.tag] && item.tag !== 'thereafter') dropping = false;
    return !dropping;
  });
}

/** After "my robot", "it" and "he" are the robot until something else is named. */
function inFirstPerson(items: Item[]): Item[] {
  let mine = false;
  return items.map((item, at) => {
    const pronoun = /^(?:its?|he|his|she|her)$/.test(item.word) && is(item, 'it foe');
    if (pronoun) return mine && !is(items[at - 1], 'than see hit to') ? { ...item, tag: 'me' } : item;
    if (item.tag === 'me')
      mine =
        item.end > item.start + item.raw.length && item.word !== 'i' && items[at + 1]?.start !== item.start;
    else if (is(item, ['foe', ...THINGS])) mine = false;
    return item;
  });
}
