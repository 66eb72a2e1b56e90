import type { ARENA_WORDS } from './words/arena.ts';
import type { GRAMMAR_WORDS } from './words/grammar.ts';
import type { ORDER_WORDS } from './words/orders.ts';

type Key = keyof typeof GRAMMAR_WORDS | keyof typeof ARENA_WORDS | keyof typeof ORDER_WORDS;
type Split<S> = S extends `${infer Head} ${infer Rest}` ? Head | Split<Rest> : S;

/** What a word or phrase means. The lexicon's keys define the set. */
export type Tag = Split<Key> | 'amount' | 'fact' | 'unknown';

/** An array of tags, or a string of them with spaces between, which the compiler checks. */
export type Tags<S extends string> = readonly Tag[] | (Split<S> extends Tag ? S : never);

const lists = new Map<string, Tag[]>();

export function tags<S extends string>(list: Tags<S>): readonly Tag[] {
  if (typeof list !== 'string') return list;
  let found = lists.get(list);
  if (!found) lists.set(list, (found = list.split(' ') as Tag[]));
  return found;
}

export function is<S extends string>(item: { tag: Tag } | undefined, list: Tags<S>): boolean {
  return item !== undefined && tags<S>(list).includes(item.tag);
}

export function has<S extends string>(items: readonly { tag: Tag }[], list: Tags<S>): boolean {
  return items.some((item) => is<S>(item, list));
}
