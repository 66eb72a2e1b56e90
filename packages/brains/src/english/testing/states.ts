import { createFacts, Fact, type FactName, type Facts, NONE, Opt, type Option } from '@jev-arena/engine';
import { FACT_NAMES, FACTS } from '@jev-arena/mind';
import { Judge } from '../judge.ts';
import type { Condition } from '../condition.ts';

type State = Partial<Record<FactName, number | boolean | Option | null>>;

/** A reflex, a state in which it is true and one in which it is false. */
export interface Example {
  text: string;
  true: State;
  false: State;
}

/** A quiet moment at medium range. A labelled state names only the facts that differ from it. */
const QUIET: State = {
  myHealth: 80,
  enemyHealth: 80,
  myEnergy: 60,
  enemyEnergy: 60,
  mySpeed: 3.6,
  enemySpeed: 3.6,
  myWallDistance: 4,
  enemyWallDistance: 4,
  myZoneMargin: 4.5,
  enemyZoneMargin: 4.5,
  distance: 7,
  coverAvailable: true,
  coverDistance: 5,
  roomLeft: 5,
  roomRight: 5,
  roomBehind: 5,
  myMove: 'strafe_left',
  zoneStartsIn: 10,
  centerDistance: 5,
  enemyCenterDistance: 5,
  secondsElapsed: 15,
  secondsLeft: 45,
};

function factsOf(named: State): Facts {
  const facts = createFacts();
  for (const name of FACT_NAMES) facts[Fact[name]] = FACTS[name].blank;
  for (const [name, value] of Object.entries({ ...QUIET, ...named })) {
    if (!(name in FACTS)) throw new Error(`There is no fact ${name}`);
    facts[Fact[name as FactName]] =
      value === null ? NONE : typeof value === 'string' ? Opt[value] : Number(value);
  }
  return facts;
}

export function truthOf(condition: Condition, named: State): number {
  return new Judge(condition).truth(factsOf(named));
}

/** Whether the mock would answer at least 0.7 in the true state and at most 0.3 in the false one. */
export function judgesRightly(condition: Condition | null, example: Example): boolean {
  if (!condition) return false;
  const p = (state: State): number => 0.03 + 0.89 * truthOf(condition, state);
  return p(example.true) >= 0.7 && p(example.false) <= 0.3;
}
