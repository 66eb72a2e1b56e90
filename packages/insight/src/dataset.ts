import { Judge, readFighter } from '@jev-arena/brains';
import { bySide, legalOptions, OPTIONS, otherSide, randomStream, type Side, SIDES } from '@jev-arena/engine';
import { type Fighter, playedText } from '@jev-arena/fighter';
import {
  askOf,
  type Decision,
  expectedDelay,
  Film,
  isReconstructed,
  type Replay,
  scoreOf,
} from '@jev-arena/match';
import {
  advise,
  type AnswerSheet,
  type Ask,
  type BrainInfo,
  type BrainRequest,
  buildRequest,
  labelAids,
  LOOK_AHEAD,
  type NamedFacts,
  nameFacts,
  reflexId,
  type Source,
  WORDING,
  writeSheet,
} from '@jev-arena/mind';

const FORMAT = 'jev-arena-dataset';

/** How every row, and so every dataset, starts. */
export const DATASET_START = `{"format":"${FORMAT}"`;

/** One question put to a brain. docs/test-bench.md explains each field. */
export interface DatasetRow {
  format: typeof FORMAT;
  version: 1;
  fight: string;
  split: 'train' | 'test';
  side: Side;
  askedTick: number;
  brain: BrainInfo;
  aids: string;
  wording: number;
  reconstructed: boolean;
  request: BrainRequest & { model: string };
  answers: AnswerSheet | null;
  picked: { move: string; act: string; moveSource: Source; actSource: Source };
  truth: { facts: NamedFacts; questions: Record<string, boolean> };
  best: { move: string; act: string; lookAhead: number };
  outcome: { score: number; reason: string; ticks: number; myHealth: number; enemyHealth: number };
}

export interface DatasetOptions {
  testShare: number;
  /** Whether to keep requests that may differ from those that were sent. */
  reconstructed: boolean;
}

/**
 * It depends on the fight alone, so adding fights moves none. Fights between the same words on the same seed
 * can share states, so they stay together, whatever their sides, brains and aids.
 */
export function splitOf(replay: Replay, testShare: number): DatasetRow['split'] {
  const texts = SIDES.map((side) => playedText(replay[side].fighter)).sort();
  return randomStream(replay.seed, `split ${texts.join()}`)() < testShare ? 'test' : 'train';
}

/** The truth of each reflex asked, where the mock can read it and the facts leave no doubt. */
function reflexJudge(fighter: Fighter): (ask: Ask) => Record<string, boolean> {
  const read = [...readFighter(fighter).reflexes.entries()].flatMap(([index, condition]) =>
    condition ? [{ index, judge: new Judge(condition) }] : [],
  );
  return (ask) => {
    const known = read.flatMap(({ index, judge }): [string, boolean][] => {
      const truth = judge.truth(ask.facts);
      return ask.reflexes & (1 << index) && Number.isInteger(truth) ? [[reflexId(index), truth === 1]] : [];
    });
    return Object.fromEntries(known);
  };
}

/** A row for each question of a finished fight, in the order in which the answers landed. */
export function* datasetRows(replay: Replay, digest: string, options: DatasetOptions): Generator<DatasetRow> {
  const { result } = replay;
  const film = new Film(replay, result.ticks);
  const split = splitOf(replay, options.testShare);
  const judges = bySide((side) => reflexJudge(replay[side].fighter));
  const wanted = ({ side, answers, failure }: Decision): boolean =>
    (answers !== null || failure !== null) && (options.reconstructed || !isReconstructed(replay, side));

  for (const decision of film.decisions().filter(wanted)) {
    const { side, askedTick, answers } = decision;
    const { fighter, brain, aids } = replay[side];
    const world = film.frames[askedTick];
    const ask = askOf(film, decision);
    const best = advise(world, side, legalOptions(world, world[side]), expectedDelay(replay, decision));
    yield {
      format: FORMAT,
      version: 1,
      fight: digest,
      split,
      side,
      askedTick,
      brain,
      aids: labelAids(aids),
      wording: WORDING,
      reconstructed: isReconstructed(replay, side),
      request: { model: brain.model, ...buildRequest(fighter, ask) },
      answers: answers && writeSheet(ask, answers),
      picked: {
        move: OPTIONS[decision.move],
        act: OPTIONS[decision.action],
        moveSource: decision.moveSource,
        actSource: decision.actionSource,
      },
      truth: { facts: nameFacts(ask.facts), questions: judges[side](ask) },
      best: { move: OPTIONS[best.move], act: OPTIONS[best.action], lookAhead: LOOK_AHEAD },
      outcome: {
        score: scoreOf(result, side),
        reason: result.reason,
        ticks: result.ticks,
        myHealth: result[side].health,
        enemyHealth: result[otherSide(side)].health,
      },
    };
  }
}
