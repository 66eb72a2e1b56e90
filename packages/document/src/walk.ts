import { isAlias, isMap, isScalar, isSeq, type ParsedNode, type Scalar, type YAMLMap } from 'yaml';
import type { Aliases } from './aliases.ts';
import { hashValue, lostText, swallowedKey } from './pitfalls.ts';
import { nearest, sameWord } from './nearest.ts';
import { quote } from './printable.ts';
import type { Fault } from './problem.ts';
import { type Reading, readScalar, suggest, wrongType } from './scalars.ts';
import { alternativesOf, isFreeText, keysOf, type Shape, shapeAt } from './shape.ts';
import { COLON_IN_TEXT, QUOTE_IT } from './syntax.ts';

/** A value as it was read, with where it stands and what was wanted there. */
export interface Spot {
  value: unknown;
  offset: number;
  shape: Shape;
  children: Map<PropertyKey, Spot>;
  /** Those found here and below. */
  faults: Fault[];
  /** The value could not be read, and a fault already says why. */
  failed?: true;
}

export interface Source {
  text: string;
  aliases: Aliases;
}

/** Reads a node as the shape wants it. `label` names it in messages. */
export function walk(source: Source, written: ParsedNode, shape: Shape, label: string): Spot {
  const offset = written.range[0];
  const settle = (reading: Reading): Spot => spotOf(reading, offset, shape, label);
  const node = isAlias(written) ? (source.aliases.get(written) as ParsedNode | undefined) : written;
  const mark = node ? strayMark(source, node) : '*';
  if (!node || mark)
    return settle({ code: 'syntax', message: `A leading "${mark}" has a meaning in YAML. ${QUOTE_IT}.` });

  const alternatives = alternativesOf(shape);
  if (alternatives) {
    const fitting = alternatives.filter(
      (each) => (each.type === 'object') === isMap(node) || each.type === 'array',
    );
    const tries = fitting.map((each) => walk(source, written, each, label));
    const cost = (spot: Spot): number => spot.faults.length + (spot.failed ? 0.5 : 0);
    return tries.sort((a, b) => cost(a) - cost(b))[0] ?? settle(wrongType('This', shape));
  }
  const open = shape.type === undefined && !shape.enum;
  if (isSeq(node) ? open || shape.type === 'array' : shape.type === 'array') {
    // One item needs no dash.
    const items = isSeq(node) ? node.items : [written];
    const spots = items.map((item, i) => walk(source, item, shapeAt(shape, i), label));
    const faults = spots.flatMap((spot) => spot.faults);
    return {
      value: spots.map((spot) => spot.value),
      offset,
      shape,
      children: new Map(spots.entries()),
      faults,
    };
  }
  if (isMap(node) && (open || shape.type === 'object')) return { ...walkMap(source, node, shape), offset };
  if (isScalar(node)) {
    if (open) return settle({ value: node.value });
    const spot = settle(readScalar(textOf(node), shape));
    const lost = node.type === 'PLAIN' && isFreeText(shape) && lostText(source.text, node, shape);
    return lost ? spotOf(lost, lost.offset, shape, label) : spot;
  }
  if (!isFreeText(shape)) return settle(wrongType(isSeq(node) ? 'A list' : 'A "key: value" line', shape));
  if (isMap(node) && !node.flow) return settle({ code: 'colon-in-text', message: COLON_IN_TEXT });
  return settle({
    code: 'wrong-type',
    message: `YAML reads this as a list, not as text. ${QUOTE_IT}, or put ">" after the key and the text under it.`,
  });
}

function spotOf(reading: Reading, offset: number, shape: Shape, label: string): Spot {
  const spot = { offset, shape, children: new Map<PropertyKey, Spot>() };
  if ('value' in reading) return { ...spot, value: reading.value, faults: [] };
  const fault = { offset, code: reading.code, message: labelled(label, reading.message) };
  return { ...spot, value: undefined, faults: [fault], failed: true };
}

export function labelled(label: string, message: string): string {
  return label ? `${label}: ${message}` : message;
}

/** YAML takes the first word of `!boom now` or `&more text` for a tag or an anchor, and drops it. */
function strayMark({ aliases }: Source, node: ParsedNode): string | undefined {
  if (node.tag && !node.tag.startsWith('tag:yaml.org,2002:')) return '!';
  const unquoted = isScalar(node) && node.type === 'PLAIN';
  return unquoted && node.anchor && ![...aliases.values()].includes(node) ? '&' : undefined;
}

/** A scalar as it was typed, without the curly quotes that a word processor puts for straight ones. */
function textOf({ source, type }: Scalar.Parsed): string {
  return type === 'PLAIN' ? source.replace(/^[“„]([^“”]*)[”“]$|^‘([^‘’]*)’$/, '$1$2') : source;
}

function walkMap(source: Source, map: YAMLMap.Parsed, shape: Shape): Omit<Spot, 'offset'> {
  const keys = keysOf(shape);
  const children = new Map<PropertyKey, Spot>();
  const seen = new Set<string>();
  const faults: Fault[] = [];
  for (const { key: keyNode, value: node } of map.items) {
    const [offset, keyEnd] = keyNode.range;
    const typed = isScalar(keyNode) ? keyNode.source : source.text.slice(offset, keyEnd);
    // Editors find a JSON file's schema under this key.
    if (typed === '$schema') continue;
    const key = keys ? sameWord(typed, keys) : typed;
    if (key === undefined || key === '__proto__') {
      const advice =
        map.flow && !node
          ? 'Inside { }, a comma ends a value: put the value in "double quotes".'
          : suggest(typed, keys ?? []);
      faults.push({ offset, code: 'unknown-key', message: `Unknown key ${quote(typed)}. ${advice}` });
      // The key that was meant is not also reported as missing.
      const meant = nearest(typed, keys ?? []);
      if (meant && !children.has(meant))
        children.set(meant, { ...spotOf({ value: undefined }, offset, {}, ''), failed: true });
      continue;
    }
    if (seen.has(key)) {
      faults.push({
        offset,
        code: 'duplicate-key',
        message: `${quote(key)} is given twice. Keep one, or join them.`,
      });
      continue;
    }
    seen.add(key);
    const wanted = shapeAt(shape, key);
    const spot = walkEntry(
      source,
      keyEnd,
      node,
      wanted,
      keys ? key : quote(key),
      // An entry under a name of the writer's own is meant to be there.
      !keys || (shape.required?.includes(key) ?? false),
    );
    children.set(key, spot);
    faults.push(...spot.faults);
  }
  const absent = (keys ?? []).filter((key) => !seen.has(key));
  for (const { value } of map.items) {
    const swallowed = isScalar(value) && swallowedKey(source.text, value, absent);
    if (swallowed) faults.push(swallowed);
  }
  const given = [...children].filter(([, spot]) => spot.value !== undefined);
  return {
    value: Object.fromEntries(given.map(([key, spot]) => [key, spot.value])),
    shape,
    children,
    faults,
  };
}

/** A key with nothing after it counts as left out. */
function walkEntry(
  source: Source,
  keyEnd: number,
  node: ParsedNode | null,
  shape: Shape,
  label: string,
  required: boolean,
): Spot {
  const hashed = isFreeText(shape) ? hashValue(source.text, keyEnd) : undefined;
  const blank = !node || (isScalar(node) && !node.tag && !node.anchor && node.source.trim() === '');
  if (hashed !== undefined) {
    const message = `YAML would drop ${quote(hashed)} as a comment. ${QUOTE_IT}, or put a space after the #.`;
    return spotOf(blank ? { value: hashed } : { code: 'hash-in-text', message }, keyEnd + 2, shape, label);
  }
  // YAML's other spellings, Null and NULL, are more likely meant as words.
  const isNull = isScalar(node) && node.value === null && /^(null|~)$/.test(node.source);
  if (!blank && !isNull) return walk(source, node, shape, label);
  const nullable = alternativesOf(shape)?.some((each) => each.type === 'null');
  // An empty section that has to be there is reported by the keys that it lacks.
  const nothing = required && shape.type === 'object' ? {} : undefined;
  return spotOf({ value: nullable ? null : nothing }, keyEnd, shape, label);
}
