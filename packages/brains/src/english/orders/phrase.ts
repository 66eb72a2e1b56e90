import { Opt, type OptionSet, type PowerupKind, POWERUPS } from '@jev-arena/engine';
import { parseCondition } from '../grammar.ts';
import { isAdverb, type Item } from '../lexicon.ts';
import { has, is } from '../tags.ts';
import { sharpen, withObject } from './objects.ts';
import { needOf, splitPurpose } from './reasons.ts';
import { readKeepOut, readReserve, readStance } from './stances.ts';
import {
  ATTACKS,
  bits,
  isManner,
  isNoun,
  isPlace,
  isPlacing,
  isShot,
  isSpeaker,
  isVerb,
  matters,
  optionsOf,
  STRAFE,
  TRAVEL,
} from './verbs.ts';
import { isAgainst, moodOf, type Wish } from './wish.ts';

/** An order around the first word in it that names an option. */
interface Phrase {
  before: Item[];
  head: Item;
  after: Item[];
}

/** `note` is the option that a note is on, which it need not name; `guarded` says that a condition goes with it. */
export function readWish(said: Item[], note: OptionSet, guarded: boolean): Wish | undefined {
  const [items, purpose] = splitPurpose(said, note !== 0);
  const wish = readBare(items, note, guarded);
  if (!wish || purpose.length === 0 || wish.options === 0 || wish.when) return wish;
  const limits = wish.only || isAgainst(wish);
  const habit = wish.mood === 'always' || items.some(({ word }) => word === 'keep');
  if ((guarded || habit) && !(wish.only && !guarded)) return wish;
  const when = needOf(purpose, wish.options);
  return when
    ? { ...wish, when }
    : (limits && (wish.only || isVerb(purpose[0]))) || items.length === 0
      ? undefined
      : wish;
}

function readBare(items: Item[], note: OptionSet, guarded: boolean): Wish | undefined {
  const wish: Wish = { mood: moodOf(items), only: has(items, 'only'), options: 0, rest: [] };
  if (note === 0 && is(items[0], 'foe')) return undefined;
  if (note !== 0 && items[0]?.word === 'disabled') return { ...wish, mood: 'never', options: note };
  if (
    guarded &&
    items.at(-1)?.word === 'fight' &&
    items.slice(0, -1).every((item) => isSpeaker(item) || isManner(item))
  ) {
    return { ...wish, options: ATTACKS };
  }
  const at = items.findIndex((item) => optionsOf(item) !== 0);
  const phrase =
    at < 0 ? undefined : { before: items.slice(0, at), head: items[at], after: items.slice(at + 1) };
  const explains = phrase !== undefined && optionsOf(phrase.head) === note && isSubject(phrase);
  return (
    (note === 0 || has(items, 'keep save left') ? readReserve(items, wish) : undefined) ??
    (note === 0 || has(items, 'keep avoid') ? readKeepOut(items, wish) : undefined) ??
    (phrase && readCommand(phrase, wish, note, guarded)) ??
    (note === 0 || has(items, 'keep bold careful') ? readStance(items, wish) : undefined) ??
    (note === 0 || (explains && !guarded)
      ? undefined
      : readRemark(items, { ...wish, options: note }, guarded))
  );
}

/** A note with no verb of its own: "my favourite move", "only up close", "good against shields". */
function readRemark(items: Item[], wish: Wish, guarded: boolean): Wish | undefined {
  const found = withObject(items, wish);
  if (found && (found.rest.length === 0 || wish.mood === 'like' || is(items[0], 'use'))) return found;
  // In "free damage when they are stunned" the condition is what counts; but one strange word may be a "don't".
  const doubtful =
    isAgainst(wish) || has(items, 'low danger') || (items.length === 1 && is(items[0], 'unknown'));
  return guarded && !doubtful ? { ...wish, rest: items.filter(matters) } : undefined;
}

function readCommand(phrase: Phrase, wish: Wish, note: OptionSet, guarded: boolean): Wish | undefined {
  const { before, head, after } = phrase;
  const items = [...before, head, ...after];
  const theirs = !isPlace(head) && is(before.at(-1), 'foe incoming');
  if (isShot(head) && has(before, 'avoid') && !has(before, 'use') && (theirs || head.tag === 'shot')) {
    return withObject([head, ...after], { ...wish, mood: 'plain', options: STRAFE | bits(Opt.dash) });
  }
  if (
    theirs ||
    (before.some(({ word }) => word === 'against') && has(before, 'it use')) ||
    (note !== 0 && isObjectInNote(phrase, note)) ||
    (head.tag === 'hit' && has(before, 'be'))
  )
    return undefined;
  const strange = before.filter((item) => isStrange(item, head));
  const opinion = has(items, 'like dislike');
  if (strange.length > 0 && !opinion && !outlives(phrase, strange, wish)) return undefined;

  const runs = head.tag === 'moving' && head.word.startsWith('run');
  const found: Wish = { ...wish, options: runs ? bits(Opt.retreat) : optionsOf(head), kind: kindOf(items) };
  const bare = note === 0 && after.every((item) => is(item, 'always role'));
  found.sole = bare && is(before.at(-1), 'only') && head.form !== 'ing' && !found.kind;
  if (bare && head.word.startsWith('move') && head.tag === 'moving' && wish.mood === 'never')
    return { ...found, options: TRAVEL };
  if (isSubject(phrase)) {
    if (
      opinion ||
      wish.mood === 'never' ||
      (wish.mood === 'always' && after.length === 2) ||
      has(after, 'high')
    )
      return { ...found, mood: wish.mood === 'plain' ? 'like' : wish.mood };
    if (!has(after, 'for only')) return undefined;
  }
  if (has(before, 'save') && has(after, 'for')) found.only = true;
  else if ((has(before, 'save') && wish.mood === 'plain') || (has(before, 'empty') && isPlace(head)))
    found.mood = 'rarely';

  // "Charging up close is a mistake" is a verdict, and no order unless we know which way it goes.
  const judged = head.form === 'ing' && before.length === 0 && has(after, 'be');
  if (judged && !opinion && wish.mood === 'plain' && !has(after, 'for only')) return undefined;
  const rest = sharpen(head, after, found);
  if (found.options & note) found.options &= note;
  else if (
    (note === bits(Opt.charge) && head.tag === 'shoot') ||
    (note !== 0 && head.word === 'take' && after[0]?.word === 'it')
  )
    found.options = note;
  const takesSomething = items.some((item) => isNoun(item) || is(item, 'it health energy'));
  if (head.tag === 'grab' && !takesSomething && rest.some(matters) && note !== bits(Opt.grab_powerup))
    return undefined;
  if (has(items, 'bold careful') && !isAgainst(wish)) found.aggression = has(items, 'bold') ? 0.5 : -0.5;
  const opens = guarded && has(before, 'early');
  const setting =
    strange.length > 0 && !opens ? before.filter((item) => !isSpeaker(item) && item.tag !== 'with') : [];
  return withObject([...setting, ...rest], found);
}

/** In a note on the shield, the heavy shot of "save it for heavy shots" is no order to fire one. */
function isObjectInNote({ before, head }: Phrase, note: OptionSet): boolean {
  if (optionsOf(head) & note || head.tag === 'shoot') return false;
  return (
    isShot(head) ||
    [...before, head].some(
      (item) =>
        is(item, 'for only') || isPlacing(item) || ['against', 'to', 'at', 'into', 'on'].includes(item.word),
    )
  );
}

function isStrange(item: Item, head: Item): boolean {
  return matters(item) && !isAdverb(item) && !(isNoun(head) && is(item, 'near inside behind empty incoming'));
}

/** Whether the order stands whatever the strange words before it mean: "I melt them with bolts", but not "cowards retreat". */
function outlives({ before, head }: Phrase, strange: Item[], wish: Wish): boolean {
  if (has(before.slice(-2), 'with by')) return true;
  if (isPlace(head) && wish.mood !== 'never' && (before.some(isSpeaker) || has(before, 'to for always')))
    return true;
  return (isNoun(head) || head.form === 'plain') && parseCondition(strange) !== undefined;
}

/** "Melee breaks shields" and "bolts are cheap" speak of an option; they do not order it. */
function isSubject({ before, head, after }: Phrase): boolean {
  const verb = after.find((item) => !is(item, 'shot powerup'));
  if (!verb || before.some((item) => item.tag !== 'me' || isSpeaker(item))) return false;
  if (
    is(verb, 'be have') ||
    (verb.form === 's' && (is(verb, 'unknown ahead attack') || verb.tag === 'lethal'))
  )
    return true;
  return isNoun(head) && (verb.tag === 'unknown' || isVerb(verb));
}

function kindOf(items: Item[]): PowerupKind | undefined {
  const named = POWERUPS.find((kind) => items.some(({ tag }) => tag === kind));
  const gauge = has(items, 'grab') && !has(items, 'low amount') ? items.at(-1)?.tag : undefined;
  return named ?? (gauge === 'health' ? 'repair' : gauge === 'energy' ? 'battery' : undefined);
}
