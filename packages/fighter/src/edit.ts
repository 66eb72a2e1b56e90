/** A fighter file as a form sees it: values that may break every rule, changed one at a time in place. */

import { readTree, sameWord } from '@jev-arena/document';
import { type Option, OPTIONS } from '@jev-arena/engine';
import {
  type Document,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  type Node,
  Pair,
  parseDocument,
  Scalar,
  visit,
  YAMLMap,
  YAMLSeq,
} from 'yaml';
import { fighterSchema, type Reflex } from './fighter.ts';
import { styleOf } from './write.ts';

type Key = keyof typeof fighterSchema.shape;
type Single = Exclude<Key, 'actions' | 'reflexes'>;
export type Path = [Single] | ['actions', Option] | ['reflexes', number, keyof Reflex];

/** A value as it was typed, and its lines, counted from 1. One that is absent is empty, on no line. */
export interface Entry {
  text: string;
  from: number;
  to: number;
}

export interface Outline extends Record<Single, Entry> {
  actions: [Option, Entry][];
  reflexes: Record<keyof Reflex, Entry>[];
}

export type Edit =
  | { type: 'set'; path: Path; value: string | number }
  | { type: 'drop-note'; option: Option }
  | { type: 'add-reflex'; reflex: Reflex }
  /** A `to` of null removes it. */
  | { type: 'move-reflex'; from: number; to: number | null };

const KEYS = Object.keys(fighterSchema.shape) as Key[];

function pairIn(map: unknown, key: string): Pair | undefined {
  if (!isMap(map)) return undefined;
  return map.items.find((pair) => isScalar(pair.key) && sameWord(String(pair.key.value), [key]));
}

/** One reflex needs no dash. */
function itemsIn(node: unknown): unknown[] {
  return isSeq(node) ? node.items : isMap(node) ? [node] : [];
}

/** Null where the text is not sound YAML, or is not a list of keys. */
export function outlineOf(source: string): Outline | null {
  const tree = readTree(source);
  if (!tree) return null;
  const { text, document } = tree;
  const root = document.contents;
  if (!isMap(root) && !isBlank(root)) return null;
  const lineAt = (offset: number): number => text.slice(0, offset).trimEnd().split('\n').length;
  const resolve = (node: unknown): unknown => (isAlias(node) ? node.resolve(document) : node);
  const entry = (map: unknown, key: string): Entry => {
    const pair = pairIn(resolve(map), key);
    if (!pair) return { text: '', from: 0, to: -1 };
    const value = resolve(pair.value);
    const [start] = (pair.key as Node).range!;
    return {
      text: isScalar(value) && !isBlank(value) ? (value.source ?? '').replace(/\s+/g, ' ').trim() : '',
      from: lineAt(start + 1),
      to: lineAt(((pair.value ?? pair.key) as Node).range![1]),
    };
  };
  const section = (key: Key): unknown => resolve(pairIn(root, key)?.value);
  return {
    ...(Object.fromEntries(KEYS.map((key) => [key, entry(root, key)])) as Record<Key, Entry>),
    actions: OPTIONS.map((option): [Option, Entry] => [option, entry(section('actions'), option)])
      .filter(([, { from }]) => from > 0)
      .sort(([, a], [, b]) => a.from - b.from),
    reflexes: itemsIn(section('reflexes')).map((item) => ({
      when: entry(item, 'when'),
      do: entry(item, 'do'),
      threshold: entry(item, 'threshold'),
    })),
  };
}

function isBlank(node: unknown): boolean {
  return !node || (isScalar(node) && node.value === null && /^(|null|~)$/.test(node.source ?? ''));
}

/**
 * Changes one thing in a text that has an outline. Only the top-level entry that holds it is written anew,
 * with its comments; every other line stays as it was typed.
 */
export function editFighter(source: string, edit: Edit): string {
  const { text, document } = readTree(source)!;
  const key = edit.type === 'set' ? edit.path[0] : edit.type === 'drop-note' ? 'actions' : 'reflexes';
  const [start, end] = spanOf(text, document, key);
  const part = readTree(text.slice(start, end))!.document;
  // What is left are those that the reader forgives, such as the @ before a handle.
  part.errors = [];
  if (!isMap(part.contents)) part.contents = new YAMLMap();
  apply(part, part.contents as YAMLMap, edit);
  const spaced = spaceComments(part.toString({ lineWidth: 100, verifyAliasOrder: false }));
  const before = text.slice(0, start);
  return before + (before === '' || before.endsWith('\n') ? '' : '\n') + spaced + text.slice(end);
}

/** After only one space, a comment may be taken for more of the text before it. */
function spaceComments(text: string): string {
  const ends: number[] = [];
  visit(parseDocument(text), {
    Scalar(_, { range, comment, source }) {
      if (source && comment?.startsWith(' ') && text.startsWith(' #', range![1])) ends.unshift(range![1]);
    },
  });
  return ends.reduce((spaced, end) => `${spaced.slice(0, end)} ${spaced.slice(end)}`, text);
}

/** The whole lines that a top-level key takes up, or the place for a new one: after the key that usually comes before. */
function spanOf(text: string, { contents }: Document, key: Key): [number, number] {
  if (!isMap(contents)) return [text.length, text.length];
  const [first] = contents.range!;
  if (contents.flow || (first > 0 && text[first - 1] !== '\n')) return [0, text.length];
  const earlier = KEYS.slice(0, KEYS.indexOf(key) + 1).findLast((each) => pairIn(contents, each));
  if (!earlier) return [first, first];
  const pair = pairIn(contents, earlier)!;
  const valueEnd = text.slice(0, ((pair.value ?? pair.key) as Node).range![1]).trimEnd().length;
  const end = text.indexOf('\n', valueEnd) + 1 || text.length;
  return [earlier === key ? (pair.key as Node).range![0] : end, end];
}

function apply(document: Document, root: YAMLMap, edit: Edit): void {
  if (edit.type === 'set') {
    const [key, inner, field] = edit.path;
    if (inner === undefined) setIn(root, key, edit.value);
    else if (field === undefined) setIn(notesIn(root), String(inner), edit.value);
    else {
      const { items } = reflexesIn(root);
      const index = Number(inner);
      if (!isMap(items[index])) items[index] = new YAMLMap();
      setIn(items[index] as YAMLMap, field, edit.value);
    }
  } else if (edit.type === 'drop-note') {
    const notes = notesIn(root);
    notes.items = notes.items.filter((pair) => pair !== pairIn(notes, edit.option));
  } else if (edit.type === 'add-reflex') {
    reflexesIn(root).add(document.createNode(edit.reflex));
  } else {
    const { items } = reflexesIn(root);
    const moved = items.splice(edit.from, 1);
    if (edit.to !== null) items.splice(edit.to, 0, ...moved);
  }
}

function claim(map: YAMLMap, key: string): Pair {
  if (!pairIn(map, key)) map.items.push(new Pair(new Scalar(key), null));
  return pairIn(map, key)!;
}

/** Puts a new value in an old one's place, and hands on its comments. */
function replace<T extends Node>(pair: Pair, value: T): T {
  if (isNode(pair.value)) {
    const { comment, commentBefore } = pair.value;
    // In `color: #ff8800`, the comment was the value.
    const wasValue = isBlank(pair.value) && /^\S/.test(comment ?? '');
    Object.assign(value, { commentBefore }, isScalar(value) ? { comment: wasValue ? null : comment } : {});
    if (!isScalar(value)) value.commentBefore ??= comment;
  }
  pair.value = value;
  return value;
}

function notesIn(root: YAMLMap): YAMLMap {
  const pair = claim(root, 'actions');
  return isMap(pair.value) && pair.value.items.length > 0 ? pair.value : replace(pair, new YAMLMap());
}

function reflexesIn(root: YAMLMap): YAMLSeq {
  const pair = claim(root, 'reflexes');
  if (isSeq(pair.value) && pair.value.items.length > 0) return pair.value;
  return replace(pair, Object.assign(new YAMLSeq(), { items: itemsIn(pair.value) }));
}

function setIn(map: YAMLMap, key: string, value: string | number): void {
  const pair = claim(map, key);
  const anchor = isScalar(pair.value) ? pair.value.anchor : undefined;
  const scalar = replace(pair, Object.assign(new Scalar(value), { anchor }));
  if (typeof value === 'string') scalar.type = styleOf(value, key === 'strategy' && !map.flow);
}
