import { MIRRORED, type Operator } from './condition.ts';
import { type Item, lex } from './lexicon.ts';
import { is, type Tag } from './tags.ts';
import { isNumber, MULTIPLES, NUMBERS, partOf } from './words/numbers.ts';

export type Unit = 'm' | 's' | 'm/s' | '%' | 'points' | 'times' | null;

/** A number with all that is said around it: "less than about 3 metres", "between 20 and 40%". */
export interface Amount {
  /** Null for a bare number, which each fact takes in its own natural direction. */
  op: Operator | null;
  value: number;
  /** The top of a range that starts at `value`. */
  upTo: number | null;
  unit: Unit;
  rough: boolean;
  /** The word that gave `op`. */
  cue?: Tag;
}

const UNITS: Partial<Record<Tag, [Unit, number]>> = {
  metres: ['m', 1],
  centimetres: ['m', 0.01],
  feet: ['m', 0.3048],
  seconds: ['s', 1],
  millis: ['s', 0.001],
  minutes: ['s', 60],
  speedUnit: ['m/s', 1],
  percent: ['%', 1],
  points: ['points', 1],
  times: ['times', 1],
};
export const OPERATORS: Partial<Record<Tag, Operator>> = {
  less: '<',
  more: '>',
  atMost: '<=',
  atLeast: '>=',
  within: '<=',
  same: '=',
  equals: '=',
};
const PREFIXES: Partial<Record<Tag, Operator>> = {
  ...OPERATORS,
  closer: '<',
  farther: '>',
  after: '>',
  inside: '<=',
};

/** The text as tagged items, with each number and its trimmings folded into one. */
export function itemsOf(text: string, split?: number): Item[] {
  const source = lex(text, split);
  const items: Item[] = [];
  for (let at = 0; at < source.length;) {
    const found =
      source[at].tag === 'unknown' || source[at].tag in UNITS ? quantityAt(source, at) : undefined;
    if (!found) {
      let item = source[at++];
      // "More energy then him".
      const compares =
        item.word === 'then' &&
        items.slice(-4).some(({ tag }) => ['more', 'less', 'closer', 'farther'].includes(tag));
      if (
        compares &&
        (isNumber(source[at]?.word ?? '') || (is(source[at], 'foe me') && source[at].word !== 'i'))
      )
        item = { ...item, tag: 'than', word: 'than' };
      // The "or over" of "under 3 or over 12" opens a number and closes none.
      if (is(item, 'orLess orMore') && /^(?:or|and)$/.test(item.word) && opensNumber(source, at)) {
        items.push({ ...item, tag: item.word === 'or' ? 'or' : 'and' });
        item = { ...item, start: item.start + 1, tag: item.tag === 'orLess' ? 'less' : 'more' };
      }
      // "2 m between me and the wall" is 2 m from me to the wall.
      const spans = item.tag === 'between' && is(items.at(-1), 'amount distance gap room');
      if (spans && is(source[at], 'me foe') && is(source[at + 1], 'and')) {
        if (is(items.at(-1), 'room gap')) items.pop();
        items.push(source[at], { ...source[at + 1], tag: 'to' });
        at += 2;
        continue;
      }
      // "My rival" is not me.
      const theirs = item.tag === 'me' && ['my', 'your', 'our'].includes(item.word) && is(source[at], 'foe');
      if (!theirs && !closesAmount(item, items)) items.push(item);
      continue;
    }
    const { amount } = found;
    let { next } = found;
    const joint = source[next]?.tag;
    const bracketed = joint === 'comma' && items.at(-1)?.tag === 'open' && source[next + 2]?.tag === 'close';
    const ranged =
      joint === 'to' ||
      joint === 'minus' ||
      (joint === 'and' && items.at(-1)?.tag === 'between') ||
      bracketed;
    const top = ranged || joint === 'or' ? quantityAt(source, next + 1) : undefined;
    if (
      top &&
      top.amount.value > amount.value &&
      (ranged || (amount.unit === null && top.amount.value === amount.value + 1))
    ) {
      amount.upTo = top.amount.value;
      amount.unit = top.amount.unit ?? amount.unit;
      next = top.next + +bracketed;
      if (bracketed) items.pop();
      if (source[next]?.word === 'range' && amount.unit !== 'm') next++;
    }
    const start = openAmount(amount, items) ?? source[at].start;
    // In "within 2 m of a wall and 3 m of the enemy" one "within" serves both.
    const earlier = is(items.at(-1), 'and')
      ? items.slice(-6).findLast((item) => item.amount)?.amount
      : undefined;
    if (earlier?.unit === amount.unit && amount.upTo === null) amount.op ??= earlier.op;
    if (amount.op === null && (source[at].word === 'few' || source[at].word === 'couple')) {
      Object.assign(amount, amount.unit === null ? { value: 2 } : { op: '<=', value: amount.value + 1.5 });
    }
    items.push({ ...source[at], tag: 'amount', amount, start, end: source[next - 1].end });
    at = next;
  }
  return /[<>≤≥]/.test(text) ? items.flatMap((_, at) => turnRound(items, at)) : items;
}

function opensNumber(items: Item[], at: number): boolean {
  return is(items[at], 'than') || (is(items[at], 'unknown') && isNumber(items[at].word));
}

/** "5 < distance < 9" as "distance > 5 and distance < 9". */
function turnRound(items: Item[], at: number): Item[] {
  const backwards = (from: number): boolean =>
    items[from]?.amount?.op === null &&
    /^[<>≤≥]/.test(items[from + 1]?.word ?? '') &&
    !items[from + 1].amount;
  if (backwards(at - 1)) return [];
  const item = items[at];
  if (!item.amount || !backwards(at)) return [item];
  const length = items.slice(at + 2, at + 6).findIndex(({ tag }) => tag === 'amount');
  if (length < 1) return [item, items[at + 1]];
  const amount = { ...item.amount, op: MIRRORED[OPERATORS[items[at + 1].tag] ?? '='] };
  return [...items.slice(at + 2, at + 2 + length), { ...item, amount }, { ...items[at + 1], tag: 'and' }];
}

/** Takes what qualifies a number off the end of `before`, and returns where that began. */
function openAmount(amount: Amount, before: Item[]): number | undefined {
  let start: number | undefined;
  const pop = (): void => void (start = before.pop()?.start);
  for (let last = before.at(-1); last; last = before.at(-1)) {
    const { tag } = last;
    const earlier = before.at(-2)?.tag;
    if (tag === 'about' || tag === 'almost') amount.rough = true;
    else if (is(last, 'outside') && amount.op === null && amount.unit === 'm' && amount.upTo === null)
      amount.op = '>';
    else if (
      tag === 'minus' &&
      amount.op === null &&
      earlier &&
      (earlier in OPERATORS || earlier === 'than' || earlier === 'be')
    )
      amount.value *= -1;
    else if (tag in PREFIXES && (amount.op === null || amount.op === '=')) {
      amount.op = PREFIXES[tag] ?? null;
      amount.cue = tag;
      if (tag === 'closer' || tag === 'farther') amount.unit ??= 'm';
    } else if (
      ((tag === 'only' || tag === 'just') && amount.op === null && amount.unit !== 'times') ||
      tag === 'rarely' ||
      (tag === 'but' && earlier && earlier !== 'comma' && ['be', 'have'].includes(earlier))
    )
      amount.op ??= amount.value === 1 && amount.unit === null ? '=' : '<=';
    // "Just under", "well over".
    else if (
      is(last, 'just very slightly') &&
      amount.op !== null &&
      (tag === 'just' || is(before.at(-2), 'be'))
    )
      amount.rough = false;
    else if (!(
      tag === 'between' ||
      tag === 'atMost' ||
      (earlier &&
        earlier in PREFIXES &&
        (tag === 'than' || last.word === 'of' || (tag === 'to' && earlier === 'same')))
    ))
      break;
    pop();
  }
  return start;
}

/** "30 health or less", "50+": an ending that belongs to a number a little way back. */
function closesAmount({ tag, end }: Item, before: Item[]): boolean {
  const reach = tag === 'orLess' || tag === 'orMore' ? 8 : tag === 'plus' || tag === 'about' ? 1 : 0;
  const item = reach > 0 ? before.slice(-reach).findLast((earlier) => earlier.amount) : undefined;
  if (!item?.amount || (tag === 'plus' && end > item.end + 1)) return false;
  if (tag === 'about') item.amount.rough = true;
  else item.amount.op = tag === 'orLess' ? '<=' : '>=';
  if (before.at(-1)?.tag === 'comma') before.pop();
  return true;
}

function quantityAt(items: Item[], from: number): { amount: Amount; next: number } | undefined {
  let at = from;
  const word = (ahead = 0): string => (items[at + ahead]?.tag === 'unknown' ? items[at + ahead].word : '');
  const andHalf = (): number => (items[at]?.tag === 'and' && word(1) === 'half' ? ((at += 2), 0.5) : 0);
  const amount = (value: number, unit: Unit): { amount: Amount; next: number } => ({
    amount: { op: null, value, upTo: null, unit, rough: false },
    next: at,
  });

  if (word() === 'single' && is(items[at + 1], 'digits')) {
    at += 2;
    return { amount: { ...amount(10, null).amount, op: '<' }, next: at };
  }
  // "In the twenties".
  const decade = word().endsWith('ties') ? NUMBERS.get(word().replace(/ies$/, 'y')) : undefined;
  if (decade) return { amount: { ...amount(decade, null).amount, upTo: decade + 9.99 }, next: at + 1 };
  const multiple = MULTIPLES.get(word());
  if (multiple) return (at++, amount(multiple, 'times'));

  let value = NUMBERS.get(word());
  let share = false;
  if (value !== undefined) {
    at++;
    const more = NUMBERS.get(word());
    if (more === 100) value *= (at++, 100);
    else if (more !== undefined && value >= 20 && more < 10) value += (at++, more);
    else if (items[at]?.word === 'point' && NUMBERS.has(word(1)))
      value += (NUMBERS.get(word(1)) ?? 0) / ((at += 2), 10);
  } else if (/^\.?\d/.test(word())) {
    const [top, bottom = '1'] = word().replace(',', '.').split('/');
    share = word().includes('/');
    value = Number(top) / Number(bottom);
    if (!Number.isFinite(value)) return undefined;
    at++;
  }
  const part = partOf(word());
  if (part) [value, share] = [(value ?? 1) / part, (at++, true)];
  if (value === undefined) {
    // "Within a second": the article is gone by now.
    if (
      !['second', 'sec', 'meter', 'metre', 'minute', 'step'].includes(items[at]?.word) ||
      !UNITS[items[at].tag]
    )
      return undefined;
    value = 1;
  }
  value += andHalf();
  if (items[at]?.word === 'of' && UNITS[items[at + 1]?.tag]) at++;
  // In "30+ m" and "five or fewer seconds" the bound comes before the unit.
  const early = is(items[at], 'plus orMore orLess') && UNITS[items[at + 1]?.tag] ? items[at++] : undefined;
  const [unit, scale] = UNITS[items[at]?.tag] ?? [null, 1];
  if (unit === null) return share ? amount(value * 100, '%') : amount(value, null);
  at++;
  const found = amount((value + andHalf()) * scale, unit);
  if (early) found.amount.op = early.tag === 'orLess' ? '<=' : '>=';
  return found;
}
