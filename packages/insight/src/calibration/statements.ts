import { Fact, type FactName, type Facts, type Random } from '@jev-arena/engine';
import { FACTS } from '@jev-arena/mind';

export const STATEMENT_KINDS = ['plain', 'negated', 'numeric', 'compared', 'compound'] as const;
export type StatementKind = (typeof STATEMENT_KINDS)[number];

export interface Statement {
  /** With no capital and no full stop, so that it can be part of another. */
  words: string;
  /** Null where the request does not tell, or where its rounding could mislead. */
  judge(facts: Facts): boolean | null;
}

/** A request states each of these whenever it holds, in words that a statement can echo. */
const FLAGS: FactName[] = [
  'lineOfSight',
  'myShieldUp',
  'enemyShieldUp',
  'myStunned',
  'enemyStunned',
  'myCharging',
  'enemyCharging',
  'myOverdrive',
  'enemyOverdrive',
  'enemyRecharging',
  'heavyIncoming',
  'outsideZone',
  'enemyOutsideZone',
  'zoneClosing',
  'coverAvailable',
];

/** A request gives these as figures. Each is set against the multiples of `step` up to `most`. */
const MEASURES: { name: FactName; step: number; most: number }[] = [
  { name: 'myHealth', step: 5, most: 95 },
  { name: 'enemyHealth', step: 5, most: 95 },
  { name: 'myEnergy', step: 5, most: 95 },
  { name: 'enemyEnergy', step: 5, most: 95 },
  { name: 'distance', step: 1, most: 15 },
  { name: 'coverDistance', step: 1, most: 5 },
  { name: 'repairDistance', step: 1, most: 12 },
  { name: 'secondsLeft', step: 5, most: 55 },
];

const RIVALS: [FactName, FactName][] = [
  ['myHealth', 'enemyHealth'],
  ['enemyHealth', 'myHealth'],
  ['myEnergy', 'enemyEnergy'],
  ['enemyEnergy', 'myEnergy'],
];

/** Over the step that a request rounds to, so that no truth hangs on the rounding. */
const marginOf = (name: FactName): number => (FACTS[name].unit === 'm' ? 0.15 : 1.5);
const UNITS: Partial<Record<string, string>> = { m: ' m', s: ' seconds' };

export function pickFrom<T>(items: readonly T[], random: Random): T {
  return items[Math.floor(random() * items.length)];
}

function flag(random: Random, denied: boolean): Statement {
  const name = pickFrom(FLAGS, random);
  const { label, denial } = FACTS[name];
  return { words: denied ? denial! : label, judge: (facts) => (facts[Fact[name]] === 1) !== denied };
}

function comparison(
  random: Random,
  name: FactName,
  other: string,
  valueOf: (facts: Facts) => number,
): Statement {
  const less = random() < 0.5;
  return {
    words: `${FACTS[name].label} is ${less ? 'less' : 'more'} than ${other}`,
    judge(facts) {
      const value = facts[Fact[name]];
      const gap = value - valueOf(facts);
      return FACTS[name].say?.(value, facts) && Math.abs(gap) >= marginOf(name) ? gap < 0 === less : null;
    },
  };
}

function numeric(random: Random): Statement {
  const { name, step, most } = pickFrom(MEASURES, random);
  const limit = step * (1 + Math.floor((random() * most) / step));
  return comparison(random, name, `${limit}${UNITS[FACTS[name].unit] ?? ''}`, () => limit);
}

function compared(random: Random): Statement {
  const [name, rival] = pickFrom(RIVALS, random);
  return comparison(random, name, FACTS[rival].label, (facts) => facts[Fact[rival]]);
}

function compound(random: Random): Statement {
  const both = random() < 0.5;
  const parts = [flag(random, false), random() < 0.5 ? numeric(random) : compared(random)];
  if (random() < 0.5) parts.reverse();
  return {
    words: parts.map(({ words }) => words).join(both ? ' and ' : ' or '),
    judge(facts) {
      const [a, b] = parts.map((part) => part.judge(facts));
      return a === null || b === null ? null : both ? a && b : a || b;
    },
  };
}

export const MAKE_STATEMENT: Record<StatementKind, (random: Random) => Statement> = {
  plain: (random) => flag(random, false),
  negated: (random) => flag(random, true),
  numeric,
  compared,
  compound,
};
