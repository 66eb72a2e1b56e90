import { itemsOf } from './amounts.ts';
import { groundsOf, withDegreesSpelledOut, withoutConsequences, withoutPurposes } from './asides.ts';
import { WEAK } from './clause.ts';
import type { Condition } from './condition.ts';
import { ABILITY_TAGS } from './frames/abilities.ts';
import { parseCondition } from './grammar.ts';
import type { Item } from './lexicon.ts';
import { isVerb } from './orders/verbs.ts';
import { withSensesSettled } from './senses.ts';
import { THINGS } from './context.ts';
import { has, is, type Tag } from './tags.ts';

/** Far more than a reflex can hold. Longer text is not one condition. */
const MOST_ITEMS = 200;
/** How many phrases are taken apart, one at a time, before a text is given up. */
const SECOND_TRIES = 4;

/** Phrases that are never taken apart, since their words would be read and their point lost. */
const WHOLE: Tag[] = ['amount', 'soon', 'not', 'never', 'if', 'unless', 'avoid'];

/** The condition that the whole text states, or null if any part of it is not understood. */
export function readCondition(text: string): Condition | null {
  const items = reflexItems(text);
  const condition = conditionOf(items);
  if (condition || items.length > MOST_ITEMS) return condition;
  // The longest phrase is not always the one meant: "my charge is almost done" is not about dying.
  const phrases = items.filter((item) => item.end > item.start + item.raw.length && !is(item, WHOLE));
  for (const start of [...new Set(phrases.map((item) => item.start))].slice(0, SECOND_TRIES)) {
    const other = conditionOf(reflexItems(text, start));
    if (other) return other;
  }
  const grounds = groundsOf(items);
  return grounds ? conditionOf(grounds) : null;
}

/** Several sentences all have to hold. */
export function reflexItems(text: string, split?: number): Item[] {
  const items = itemsOf(text.replace(/[.!?](?=\s[A-Z])/g, ';'), split);
  const stated = withoutConsequences(withoutCommand(withoutPreamble(items)), text);
  return inFirstPerson(withoutPurposes(withSensesSettled(withDegreesSpelledOut(stated, text)), text));
}

export function conditionOf(items: Item[]): Condition | null {
  return (items.length <= MOST_ITEMS && parseCondition(items)) || null;
}

const commands = (item: Item): boolean => isVerb(item) && item.form !== 'ing' && item.form !== 'ed';

/** "A heavy shot is coming, dodge!" */
function withoutCommand(items: Item[]): Item[] {
  const at = items.findLastIndex((item) => is(item, 'comma stop arrow minus thereafter'));
  const tail = items.slice(at + 1).filter((item) => !is(item, 'foe it to'));
  const wish = tail.length > 1 && (is(tail[0], 'want') || tail[0].word === 'need');
  const verbs = tail.slice(+wish);
  // In "no dash, shield" and "ready: bolt, punch" it is one of a list.
  const listed = is(items[at - 1], ABILITY_TAGS) && items[at - 1].form !== 'ing';
  const command =
    verbs.length > 0 && verbs.every((item) => commands(item) && item.form === 'plain' && !item.noun);
  return at > 0 && command && !listed && !is(items[at + 1], 'foe it') ? items.slice(0, at) : items;
}

/** "Use this only when…", "I dash if…": what to do is for the reflex's `do` to say. */
function withoutPreamble(items: Item[]): Item[] {
  if (is(items[0], 'since') && !has(items, 'amount awhile fact')) return items.slice(1);
  const at = items.findIndex(({ tag }) => tag === 'if');
  // In "I hate being hit, so use this if…" all that goes before is talk.
  if (is(items[at - 1], 'use reflex') && is(items[at - 2], 'comma stop therefore')) return items.slice(at);
  const preamble = items.slice(0, Math.max(0, at));

  const idle = (item: Item): boolean =>
    WEAK.has(item.tag) || is(item, 'want like always reflex almost usually') || commands(item);
  const states = has(preamble, 'not un never quit foe both anyone have exist');
  return at > 0 && !states && preamble.every(idle) ? items.slice(at) : items;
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
