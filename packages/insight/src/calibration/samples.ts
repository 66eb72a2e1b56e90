import { offlineBrain } from '@jev-arena/brains';
import {
  createFacts,
  DEFAULT_ARENA,
  type Facts,
  observe,
  randomStream,
  RULES,
  SIDES,
} from '@jev-arena/engine';
import type { Fighter } from '@jev-arena/fighter';
import { type Corner, Playback, recordFight } from '@jev-arena/match';
import {
  type AnswerSheet,
  type Ask,
  type BrainRequest,
  buildRequest,
  createAnswers,
  NO_AIDS,
  type OfflineBrain,
  reflexId,
} from '@jev-arena/mind';
import { MAKE_STATEMENT, pickFrom, STATEMENT_KINDS, type StatementKind } from './statements.ts';

/** A statement about one moment of a fight. */
export interface Sample {
  kind: StatementKind;
  statement: string;
  facts: Facts;
  truth: boolean;
  /** Whether it is in the half that the temperature is fitted on. */
  fitting: boolean;
}

/** Its words say nothing about any state, so they cannot sway an answer. */
const NEUTRAL: Fighter = {
  name: 'Witness',
  author: 'jev-arena',
  color: '#808080',
  strategy: 'I fight to win.',
  actions: {},
  reflexes: [],
  fallback: 'strafe_left',
  min_confidence: 0,
};

/** `mock` makes sensible fights, and `random` gets into the states that sense avoids. */
const PILOTS = [
  ['mock', 'mock'],
  ['mock', 'random'],
  ['random', 'random'],
];
const FIGHTS = 30;
const EVERY_TICKS = 5;
/** A statement that is not found true, or not found false, in this many states is passed over. */
const TRIES = 300;

function gatherStates(seed: number): Facts[] {
  const corner = (id: string): Corner<OfflineBrain> => ({
    id,
    fighter: NEUTRAL,
    brain: offlineBrain(id)!,
    aids: NO_AIDS,
  });
  return Array.from({ length: FIGHTS }).flatMap((_, i) => {
    const [red, blue] = PILOTS[i % PILOTS.length].map(corner);
    const replay = recordFight({
      rules: RULES,
      arena: DEFAULT_ARENA,
      seed: seed + i,
      mode: 'realtime',
      latencyMs: null,
      red,
      blue,
    });
    const playback = new Playback(replay);
    const states: Facts[] = [];
    for (const { world } = playback; !world.ending; playback.advance()) {
      for (const side of world.tick % EVERY_TICKS === 0 ? SIDES : []) {
        const facts = createFacts();
        observe(world, world[side], facts);
        states.push(facts);
      }
    }
    return states;
  });
}

/**
 * Each statement comes twice, in a state where it is true and in one where it is false, so its words alone
 * tell nothing. The kinds and the halves take turns, so a run that is cut short is still balanced.
 */
export function makeSamples(count: number, seed: number): Sample[] {
  const states = gatherStates(seed);
  const random = randomStream(seed, 'calibration');
  const samples: Sample[] = [];
  while (samples.length < count) {
    const turn = samples.length / 2;
    const kind = STATEMENT_KINDS[turn % STATEMENT_KINDS.length];
    const made = MAKE_STATEMENT[kind](random);
    const statement = `${made.words[0].toUpperCase()}${made.words.slice(1)}.`;
    const pair = (random() < 0.5 ? [true, false] : [false, true]).flatMap((truth): Sample[] => {
      for (let tried = 0; tried < TRIES; tried++) {
        const facts = pickFrom(states, random);
        if (made.judge(facts) === truth) return [{ kind, statement, facts, truth, fitting: turn % 2 === 0 }];
      }
      return [];
    });
    if (pair.length === 2) samples.push(...pair);
  }
  return samples.slice(0, count);
}

// A statement is put as a fighter's only reflex, so it reaches every brain just as it would in a fight.

function witness({ statement }: Sample): Fighter {
  return { ...NEUTRAL, reflexes: [{ when: statement, do: 'wait', threshold: 1 }] };
}

function askOf({ facts }: Sample): Ask {
  return { facts, offered: 0, reflexes: 1, danger: false, hidden: [], outcomes: null };
}

export function sampleRequest(sample: Sample): BrainRequest {
  return buildRequest(witness(sample), askOf(sample));
}

/** P(yes). Give each sample a seed of its own, or a brain that draws lots draws the same every time. */
export function askOffline(seat: NonNullable<OfflineBrain['seat']>, sample: Sample, seed: number): number {
  const answers = createAnswers();
  seat({ fighter: witness(sample), side: 'red', seed, rules: RULES, delay: 0 })(askOf(sample), answers);
  return answers.reflexes[0];
}

/** P(yes), from a remote brain's answer to `sampleRequest`. */
export function readAnswer(sheet: AnswerSheet): number {
  return sheet[reflexId(0)] as number;
}
