/** Settles the words of a reflex whose sense hangs on their neighbours. */
import { statementBefore } from './asides.ts';
import { GAUGES, THINGS } from './context.ts';
import { ABILITY_TAGS } from './frames/abilities.ts';
import type { Item } from './lexicon.ts';
import { JOINTS } from './parts.ts';
import { has, is } from './tags.ts';

export function withSensesSettled(items: Item[]): Item[] {
  return items.flatMap((_, at) => senseAt(items, at));
}

function senseAt(items: Item[], at: number): Item | Item[] {
  const item = items[at];
  const [last, next] = [items[at - 1], items[at + 1]] as (Item | undefined)[];
  const ends = !next || JOINTS[next.tag] !== undefined;
  const before = statementBefore(items, at);
  const ofFighter = has(before, 'me foe both') && !has(before, [...ABILITY_TAGS, ...THINGS, 'zone', 'storm']);

  // "But only when".
  if (item.tag === 'only' && is(next, 'if while') && at > 0) return [];
  // "I cannot even shield", unlike "we are not even".
  if (item.word === 'even' && item.tag === 'level' && is(last, 'not') && !ends && !is(next, 'with in health'))
    return [];
  // "Closer than the enemy is".
  if (item.tag === 'be' && ends && is(last, 'foe') && is(items[at - 2], 'than')) return [];
  // "Safely tucked away".
  if (
    item.word === 'safely' &&
    is(item, 'un danger') &&
    (has(items.slice(at + 1, at + 3), 'hidden far away ahead') || has(before, 'hidden'))
  )
    return [];
  // "Coming over".
  if (item.word === 'over' && is(last, 'incoming advance moving') && (ends || is(next, 'to'))) return [];
  // "He is running", unlike "twice running".
  if (item.word === 'running' && item.tag === 'again' && (ofFighter || is(last, 'and')))
    return { ...item, tag: 'moving' };
  // A fighter that is about to reach the other is no shot.
  if (item.tag === 'hit' && /^(?:reach|catch)/.test(item.word) && ofFighter && has(before, 'soon almost'))
    return { ...item, tag: 'reach' };
  // "My punch has recovered".
  if (item.word === 'recovered' && item.tag === 'recharge' && has(before, ABILITY_TAGS))
    return { ...item, tag: 'ready' };
  // "Back up to 60" is no wall.
  if (item.word === 'back' && is(item, 'very near') && has(before, GAUGES))
    return item.tag === 'near' ? { ...item, tag: 'rear' } : [];
  // "Caught him recharging".
  if (item.word === 'caught' && item.tag === 'hit' && is(next, 'foe') && items[at + 2]?.form === 'ing')
    return { ...item, tag: 'have' };
  // Only a punch stops a charge: "too far away to stop it".
  if (
    is(item, 'quit attack') &&
    /^(?:stop|interrupt|cancel)$/.test(item.word) &&
    is(last, 'to') &&
    has(before, 'far')
  )
    return { ...item, tag: 'melee' };
  // "Nobody is shooting at me".
  if (
    item.tag === 'both' &&
    item.word.startsWith('no') &&
    items
      .slice(at)
      .some((other, i, rest) => is(other, 'shoot attack') && is(rest[i + 1], 'to') && is(rest[i + 2], 'me'))
  )
    return { ...item, tag: 'foe' };
  // "Blocking my shots".
  if (
    item.tag === 'blocked' &&
    item.word.startsWith('block') &&
    has(before, 'foe') &&
    ofFighter &&
    is(items[at + 1], 'shot bolt attack') &&
    items[at + 1].form === 's'
  )
    return { ...item, tag: 'shield' };
  // "There is a power-up and I am closest".
  if (item.tag === 'nearest' && ends && ofFighter && is(last, 'be')) return { ...item, tag: 'closer' };
  // "Just sitting there" is not "a moment ago".
  if (item.tag === 'just' && /^(?:sitting|standing)$/.test(next?.word ?? '')) return [];
  // "Trying to punch me".
  if (item.word === 'trying' && item.tag === 'want' && is(next, 'melee')) return { ...item, tag: 'soon' };
  // What is blocked adds nothing to being able to block: "enough energy to block my attack".
  const verb = before.findLastIndex((other) => is(other, 'shield dash'));
  if (
    verb > 0 &&
    is(before[verb - 1], 'to') &&
    has(before, 'enough') &&
    is(item, 'me foe it attack shot bolt heavy')
  )
    return [];
  return item;
}
