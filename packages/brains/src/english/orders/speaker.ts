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

/** A strange word with a capital that opens a sentence and does something: "Zappy hides". */
function opensWithName([first, second]: (Item | undefined)[]): boolean {
  if (first?.tag !== 'unknown' || first.noun || first.form !== 'plain' || !/^[A-Z][a-z]/.test(first.raw))
    return false;
  if (is(second, 'always never usually sometimes rarely')) return true;
  return second?.form === 's' && acts(second) && !is(second, 'attack hit');
}

const leadsWithIf = (items: Item[]): boolean =>
  items.some((item, at) => item.tag === 'if' && (at === 0 || is(items[at - 1], 'arrow')));

/** Whether it is the subject of the main clause: "he hides", "when the enemy is near, he hides". */
function isSubject(pronoun: string, items: Item[], addressed: boolean): boolean {
  const at = leadsWithIf(items) ? items.findLastIndex(({ tag }) => tag === 'comma') + 1 : 0;
  const [subject, verb] = items.slice(at) as (Item | undefined)[];
  if (subject?.word !== pronoun) return false;
  return acts(verb) || (pronoun !== 'it' && at === 0 && !addressed && is(verb, 'be role it'));
}

export function speakAsSelf(sentences: Item[][], name: string): void {
  if (sentences.some((items) => items.some(({ word }) => word === 'i'))) return;
  const names = [
    ...name.toLowerCase().split(/\s+/),
    ...sentences.filter(opensWithName).map(([{ word }]) => word),
  ];
  const isName = (item: Item, next?: Item): boolean =>
    names.includes(item.raw.toLowerCase()) &&
    item.raw !== item.raw.toLowerCase() &&
    (item.tag === 'unknown' || (acts(next) && (next?.form === 's' || is(next, 'never always'))));
  const described = sentences.some(
    ([first, next]) =>
      first &&
      (isName(first, next) ||
        (first.tag === 'me' && (next?.word === 'is' || (next?.form === 's' && acts(next))))),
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
  }
}
