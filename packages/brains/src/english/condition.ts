import type { Fact } from '@jev-arena/engine';

export type Operator = '<' | '<=' | '>' | '>=' | '=' | '!=';

/** `fact − minus <op> value`. Within `soft` of the value it is partly true; at 0 the edge is sharp. */
export interface Test {
  type: 'test';
  fact: Fact;
  minus: Fact | null;
  op: Operator;
  value: number;
  soft: number;
  /** Multiplies `minus`, for "twice the enemy's health". */
  times?: number;
}

/** A tree over the facts. It has no node for "not", which `not` pushes down into the tests. */
export type Condition = Test | { type: 'all' | 'any'; of: Condition[] };

const OPPOSITE: Record<Operator, Operator> = {
  '<': '>=',
  '<=': '>',
  '>': '<=',
  '>=': '<',
  '=': '!=',
  '!=': '=',
};

/** The same relation with its sides swapped. */
export const MIRRORED: Record<Operator, Operator> = {
  '<': '>',
  '<=': '>=',
  '>': '<',
  '>=': '<=',
  '=': '=',
  '!=': '!=',
};

export function test(fact: Fact, op: Operator, value: number, soft = 0, minus: Fact | null = null): Test {
  return { type: 'test', fact, minus, op, value, soft };
}

export function yes(fact: Fact): Test {
  return test(fact, '=', 1);
}

export function not(condition: Condition): Condition {
  if (condition.type === 'test') return { ...condition, op: OPPOSITE[condition.op] };
  return { type: condition.type === 'all' ? 'any' : 'all', of: condition.of.map(not) };
}

export function all(...conditions: Condition[]): Condition {
  return join('all', conditions);
}

export function any(...conditions: Condition[]): Condition {
  return join('any', conditions);
}

/** The same for conditions that are written the same. */
export function keyOf(condition: Condition): string {
  if (condition.type !== 'test') return `${condition.type}(${condition.of.map(keyOf).join()})`;
  const { fact, minus, op, value, soft, times } = condition;
  return `${fact} ${minus} ${op} ${value} ${soft} ${times}`;
}

function join(type: 'all' | 'any', conditions: Condition[]): Condition {
  if (conditions.length === 1) return conditions[0];
  const flat = conditions.flatMap((part) => (part.type === type ? part.of : [part]));
  const distinct = new Map(flat.map((part) => [keyOf(part), part]));
  // "A and (A or B)" is A.
  const of = [...distinct.values()].filter(
    (part) => part.type === 'test' || !part.of.some((inner) => distinct.has(keyOf(inner))),
  );
  return of.length === 1 ? of[0] : { type, of };
}
