import { Fact, type FactName, type Facts, NONE, OPTIONS } from '@jev-arena/engine';
import { FACTS, type Topic } from './fact-table.ts';

export const FACT_NAMES = Object.keys(FACTS) as FactName[];

/** Facts by name, as `explain --json` prints them: null where there is nothing to measure. */
export type NamedFacts = Record<FactName, number | boolean | string | null>;

export function nameFacts(facts: Facts): NamedFacts {
  const valueOf = (name: FactName): NamedFacts[FactName] => {
    const value = facts[Fact[name]];
    if (FACTS[name].unit === 'yes/no') return value === 1;
    if (FACTS[name].unit === 'option') return OPTIONS[value];
    return value === NONE ? null : Math.round(value * 1000) / 1000;
  };
  return Object.fromEntries(FACT_NAMES.map((name) => [name, valueOf(name)])) as NamedFacts;
}

/** Overwrites the facts of hidden topics, so that an offline brain is as blind to them as a remote one. */
export function hideFacts(facts: Facts, hidden: readonly Topic[]): void {
  for (const name of FACT_NAMES) {
    if (hidden.includes(FACTS[name].topic)) facts[Fact[name]] = FACTS[name].blank;
  }
}

type Line = [heading: string, facts: FactName[]];

// Most urgent first, within a line and between lines: small models cut the tail.
const URGENT: Line[] = [
  ['Danger', ['heavyIncoming', 'outsideZone', 'boltsIncoming', 'shotOnTarget']],
  [
    'Enemy',
    [
      'enemyChargeLeft',
      'distance',
      'lineOfSight',
      'losingSight',
      'enemyStunned',
      'enemyShieldUp',
      'enemyApproach',
      'enemyDashing',
      'enemyRecharging',
      'enemyOverdrive',
      'enemyHealth',
      'enemyEnergy',
      'enemyShootReady',
      'sinceEnemyWasHit',
      'enemyOutsideZone',
      'enemyCornered',
      'enemyWallDistance',
    ],
  ],
  [
    'Me',
    [
      'myHealth',
      'myEnergy',
      'myStunned',
      'stuck',
      'myChargeLeft',
      'myShieldUp',
      'myOverdrive',
      'myApproach',
      'myMove',
      'myDashing',
      'myRecharging',
      'myShootReady',
      'sinceIWasHit',
      'myZoneMargin',
      'inCover',
      'coverDistance',
      'coverAvailable',
      'myCornered',
      'myWallDistance',
      'roomBehind',
      'roomLeft',
      'roomRight',
      'centerDistance',
    ],
  ],
];
const BACKGROUND: Line[] = [
  ['Power-ups', ['repairDistance', 'overdriveDistance', 'batteryDistance', 'powerups']],
  ['Fight', ['healthLead', 'secondsLeft', 'zoneClosing', 'zoneStartsIn']],
  ['Enemy did', ['enemyLastAction']],
  ['I did', ['myLastAction']],
];

/** The facts in English: what is urgent, and the rest. */
export function describeFacts(
  facts: Facts,
  hidden: readonly Topic[] = [],
): { now: string; background: string } {
  const sentence = ([heading, names]: Line): string[] => {
    const shown = names.filter((name) => !hidden.includes(FACTS[name].topic));
    const phrases = shown.map((name) => FACTS[name].say?.(facts[Fact[name]], facts)).filter(Boolean);
    return phrases.length > 0 ? [`${heading}: ${phrases.join(heading === 'Power-ups' ? '; ' : ', ')}.`] : [];
  };
  return { now: URGENT.flatMap(sentence).join(' '), background: BACKGROUND.flatMap(sentence).join(' ') };
}
