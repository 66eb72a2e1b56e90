import { ENEMY_OFFSET, type Fact } from '@jev-arena/engine';
import type { Amount, Unit } from './amounts.ts';
import { all, type Condition, type Operator, test } from './condition.ts';
import type { Item } from './lexicon.ts';
import { type Tag, tags, type Tags } from './tags.ts';

export const PEOPLE: readonly Tag[] = ['me', 'foe', 'it', 'both', 'anyone'];

/** These steer a reading, but it is complete without them. */
export const WEAK: ReadonlySet<Tag> = new Set<Tag>([
  ...PEOPLE,
  ...(['be', 'have', 'use', 'exist', 'to', 'in', 'from', 'by', 'for', 'with', 'than', 'either'] as const),
  ...(['not', 'un', 'never', 'quit', 'equals', 'percent', 'role', 'only', 'mutual'] as const),
]);

/** One statement with no "and" or "or" in it. A frame has read it only if it has taken every item that matters. */
export class Clause {
  /** A bit for each item; a statement has fewer than 32. */
  private taken = 0;

  constructor(
    readonly items: readonly Item[],
    /** Whether it is about the enemy. */
    readonly enemy = false,
    /** Whether it says so itself, or takes its subject from the clause before. */
    readonly named = false,
    readonly negated = false,
  ) {}

  find<S extends string>(list: Tags<S>): Item | undefined {
    const { items } = this;
    const wanted = tags<S>(list);
    for (let i = 0; i < items.length; i++) if (wanted.includes(items[i].tag)) return items[i];
    return undefined;
  }

  has<S extends string>(list: Tags<S>): boolean {
    return this.find<S>(list) !== undefined;
  }

  /** Takes the first of these tags to appear, along with any repeats of it. */
  take<S extends string>(list: Tags<S>): Item | undefined {
    const first = this.find<S>(list);
    if (first) this.allow([first.tag]);
    return first;
  }

  /** Takes all of these tags, which add nothing here. */
  allow<S extends string>(list: Tags<S>): void {
    const { items } = this;
    const wanted = tags<S>(list);
    for (let i = 0; i < items.length; i++) if (wanted.includes(items[i].tag)) this.taken |= 1 << i;
  }

  /** Takes the next number in one of these units. */
  amount(...units: Unit[]): Amount | undefined {
    const at = this.items.findIndex(
      ({ amount }, i) => amount && units.includes(amount.unit) && !(this.taken & (1 << i)),
    );
    if (at >= 0) this.taken |= 1 << at;
    return this.items[at]?.amount;
  }

  /** A fact about me as the same fact about the subject. */
  own(fact: Fact): Fact {
    return this.enemy ? fact + ENEMY_OFFSET : fact;
  }

  other(fact: Fact): Fact {
    return this.enemy ? fact : fact + ENEMY_OFFSET;
  }

  /** Whether a person is named after the first of these tags. */
  personAfter<S extends string>(list: Tags<S>): Item | undefined {
    const at = this.items.findIndex((item) => tags<S>(list).includes(item.tag));
    return at < 0 ? undefined : this.items.slice(at + 1).find((item) => PEOPLE.includes(item.tag));
  }

  /** Whether the subject does it to someone, as in "I stunned them" and unlike "a stunned enemy". */
  actsOnOther(tag: Tag): boolean {
    const at = this.items.findIndex((item) => item.tag === tag);
    return (
      !this.has('by') &&
      this.personAfter([tag]) !== undefined &&
      this.items.slice(0, at).some((item) => PEOPLE.includes(item.tag))
    );
  }

  get complete(): boolean {
    return this.items.every(({ tag }, i) => WEAK.has(tag) || this.taken & (1 << i));
  }
}

/** One way of reading a clause, as if it were not negated. */
export type Frame = (clause: Clause) => Condition | undefined;

/** A fact against a number. `bare` is what the number means with no "under" or "over". */
export function bound(fact: Fact, amount: Amount, bare: Operator, minus: Fact | null = null): Condition {
  const { value, upTo, rough, unit } = amount;
  const op = amount.op ?? (rough && bare !== '<=' ? '=' : bare);
  const soft = rough ? Math.abs(value) / 10 : 0;
  if (upTo !== null) {
    if (op === '<' || (op === '<=' && amount.op !== null && unit === 's'))
      return test(fact, op, upTo, soft, minus);
    if (op === '>') return test(fact, op, value, soft, minus);
    return all(test(fact, '>=', value, soft, minus), test(fact, '<=', upTo, soft, minus));
  }
  // No measured length or time is ever exactly a figure, so "is 5 m away" has to mean near enough.
  const measured = unit === 'm' || unit === 's' || unit === 'm/s';
  return test(fact, op, value, op === '=' && measured ? Math.max(value / 10, 0.05) : soft, minus);
}
