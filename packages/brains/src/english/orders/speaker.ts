/** Some write of their fighter by name, or as "it" or "she". Where that opens an order, it is the fighter throughout. */
import type { Item } from '../lexicon.ts';
import { is } from '../tags.ts';
import { isManner, isVerb } from './verbs.ts';

const FAMILIES = [
  ['it', 'its', 'itself'],
  ['he', 'his', 'himself'],
  ['she', 'her', 'herself'],
];

const acts = (item?: Item): boolean => isVerb(item) || isManner(item) || is(item, 'bold careful calm');

/** The words of a name that opens the sentence and does something: "Zappy hides", "Sir Bolt never hides". */
function openingName(items: Item[]): Item[] {
  const length = items.findIndex((item) => !/^[A-Z][a-z]/.test(item.raw));
  const [first, verb] = [items[0], items[length]] as (Item | undefined)[];
  if (!first || length < 1 || length > 3 || first.form !== 'plain') return [];
  const strange =
    first.tag === 'unknown' ||
    first.word !== first.raw.toLowerCase() ||
    (length > 1 && first.start < items[length - 1].start && !isManner(first) && !isVerb(first));
  const does =
    is(verb, 'always never usually sometimes rarely') ||
    (verb?.form === 's' && acts(verb) && !is(verb, 'attack hit'));
  return strange && does && !is(first, 'me foe it if') ? items.slice(0, length) : [];
}

const leadsWithIf = (items: Item[]): boolean =>
  items.some((item, at) => item.tag === 'if' && (at === 0 || is(items[at - 1], 'arrow')));

/** Whether it is the subject of the main clause: "he hides", "when the enemy is near, he hides". */
function isSubject(pronoun: string, items: Item[], addressed: boolean): boolean {
  const at = leadsWithIf(items) ? items.findLastIndex(({ tag }) => tag === 'comma') + 1 : 0;
  const [subject, verb] = items.slice(at) as (Item | undefined)[];
  if (subject?.word !== pronoun) return false;
  return acts(verb) || (pronoun !== 'it' && at === 0 && !addressed && is(verb, 'be role it can'));
}

export function speakAsSelf(sentences: Item[][], name: string): void {
  if (sentences.some((items) => items.some(({ word }) => word === 'i'))) return;
  const named = sentences.flatMap(openingName).slice(0, 3);
  const names = [...name.toLowerCase().split(/\s+/), ...named.map(({ raw }) => raw.toLowerCase())];
  const isName = (item: Item, next?: Item): boolean =>
    named.includes(item) ||
    (names.includes(item.raw.toLowerCase()) &&
      item.raw !== item.raw.toLowerCase() &&
      (item.tag === 'unknown' || (acts(next) && (next?.form === 's' || is(next, 'never always')))));
  const described = sentences.some(
    ([first, next]) =>
      first &&
      (isName(first, next) ||
        (is(first, 'me role') && (next?.word === 'is' || (next?.form === 's' && acts(next))))),
  );
  const addressed = sentences.some((items) => items.some(({ word }) => word === 'you' || word === 'your'));
  const own = FAMILIES.filter(
    ([pronoun]) =>
      (described &&
        (pronoun === 'it' ? !sentences.some(([first]) => first?.tag === 'unknown') : !addressed)) ||
      sentences.some((items) => isSubject(pronoun, items, addressed)),
  ).flat();
  for (const items of sentences) {
    for (const [i, item] of items.entries()) {
      if (
        isName(item, items[i + 1]) ||
        (item.tag === 'me' && item.word === 'this') ||
        (own.includes(item.word) && is(item, 'it foe'))
      )
        Object.assign(item, { tag: 'me', word: 'self' });
    }
    // A name of several words is one speaker.
    while (items[0]?.word === 'self' && items[1]?.word === 'self' && named.includes(items[1])) items.shift();
  }
}
