import { Clause } from '../clause.ts';
import { edgeOf } from '../frames/vague.ts';
import type { Item } from '../lexicon.ts';
import { is } from '../tags.ts';
import type { Wish } from './wish.ts';

const FARTHEST = 14;

export const isRangeWord = (item: Item): boolean => is(item, 'near far medium reach distance amount');

/** The distances that these words ask for, or, if it `shuns` them, the distances that are left. */
export function rangeOf(items: readonly Item[], shuns: boolean): Wish['range'] {
  const c = new Clause(items);
  const [reach, close, long] = [0, 1, 2].map((band) => edgeOf('range', band));
  const amount = c.amount('m') ?? (c.has('distance away far') ? c.amount(null) : undefined);
  if (amount) {
    const { value, upTo } = amount;
    const op = amount.op ?? (c.has('atLeast') ? '>=' : c.has('atMost full') ? '<=' : null);
    if (upTo !== null) return shuns ? undefined : [value, upTo];
    if (!shuns && (op === null || op === '=')) return [Math.max(0, value - 1), value + 1];
    return (op?.startsWith('>') ?? false) === shuns ? [0, value] : [value, Math.max(FARTHEST, value + 3)];
  }
  const away = shuns !== c.has('empty outside');
  if (c.has('medium')) return away ? undefined : [close, long];
  if (c.has('reach')) return away ? [reach + 1, FARTHEST] : [0, reach];
  if (c.has('near')) return away ? [close + 1, FARTHEST] : [0, c.has('very') ? reach : close - 1];
  if (c.has('far') || (c.has('distance') && c.has('full keep high')))
    return away ? [0, long - 2] : [long, FARTHEST];
  return undefined;
}
