import { type Entrant, playedText } from '@jev-arena/fighter';
import { type Change, evidenceNeeded, PairedScores, SequentialTest, type Verdict } from '@jev-arena/ladder';
import { scoreOf } from '@jev-arena/match';
import type { Ground } from './ground.ts';
import { Scorebook, type WinRecord } from './record.ts';
import {
  type Pair,
  pairsOf,
  type PlayedPair,
  Run,
  type RunOptions,
  type RunSummary,
  wentAlike,
} from './run.ts';
import { type Shift, shiftsBetween } from './shifts.ts';
import { Study } from './study.ts';
import type { MeasuredOn } from './terms.ts';

export const COMPARE_GAMES = { free: 2800, paid: 1200 };
/** In Elo. It is wider where fights cost money, since halving it takes four times as many. */
const MARGIN = { free: 60, paid: 100 };
/** Free fights that are recorded to show how behaviour shifted. */
const STUDIED_GAMES = 168;
/** Free fights before the first look. A verdict on fewer would say little about the size of the change. */
const FEWEST_GAMES = 560;
/** A field up to this size is met in whole rounds, so that every opponent weighs the same at each look. */
const LONGEST_ROUND = 12;

/** The interval is wide enough that, of all the opponents, chance seldom makes one look changed. */
export interface OpponentChange extends Change {
  id: string;
  name: string;
  /** Each version's score against it. */
  before: number;
  after: number;
}

/** Of the new version against the old. */
export interface Comparison extends Change, RunSummary {
  verdict: Verdict;
  /** A change of fewer Elo than this is not worth having. */
  margin: number;
  /** `text`: they differ in nothing that affects play. `play`: they do, yet every fight went the same way. */
  same: 'text' | 'play' | null;
  measuredOn: MeasuredOn;
  before: WinRecord;
  after: WinRecord;
  /** The greatest gain first. */
  opponents: OpponentChange[];
  shifts: Shift[];
}

type Version = Pair & { scores: Scorebook; study: Study };

/** Plays both versions on the same seeds against the field, which must not be empty, until the answer is known. */
export async function compare(
  ground: Ground,
  before: Entrant,
  after: Entrant,
  field: readonly Entrant[],
  options: RunOptions = {},
): Promise<Comparison> {
  const run = new Run(ground, after, field, options, COMPARE_GAMES);
  const price = run.paid ? 'paid' : 'free';
  // Whoever allows more fights than usual wants a finer answer.
  const margin = Math.ceil(MARGIN[price] * Math.sqrt(Math.min(1, COMPARE_GAMES[price] / run.most)));
  const sameText = playedText(before.fighter) === playedText(after.fighter);
  const allowed = run.pairsIn(run.most / 2);
  const studied = run.paid ? 0 : Math.min(allowed, run.pairsIn(STUDIED_GAMES / 2));
  const most = sameText ? studied : allowed;
  const fewest = run.paid ? 0 : FEWEST_GAMES / 4;
  const round = field.length <= LONGEST_ROUND ? field.length : LONGEST_ROUND;
  const versions = [before, after].map((fighter) => ({
    fighter,
    scores: new Scorebook(),
    study: new Study(fighter.fighter),
  }));
  const test = new SequentialTest(margin, most);
  const each = new Map<Entrant, PairedScores>();
  let diverged = false;

  async function* pairs(): AsyncGenerator<PlayedPair<Version>> {
    yield* run.play(pairsOf(versions, 0, studied), true);
    yield* run.play(pairsOf(versions, studied, most), false);
  }
  let old: PlayedPair<Version> | undefined;
  for await (const played of pairs()) {
    const { pair, opponent, points } = played;
    if (old?.pair.index !== pair.index) {
      old = played;
      continue;
    }
    if (old.points === null || points === null) continue;
    const against = each.get(opponent) ?? new PairedScores();
    each.set(opponent, against);
    against.add(opponent.id, old.points, points);
    test.add(opponent.id, old.points, points);
    diverged ||= !wentAlike(old, played);
    [old, played].forEach(count);
    if (test.pairs >= fewest && test.pairs % round === 0 && test.verdict() !== 'inconclusive') break;
  }

  const [oldScores, newScores] = versions.map(({ scores }) => scores.opponents());
  const needed = evidenceNeeded(each.size || 1);
  return {
    ...(sameText
      ? { verdict: 'no-difference', elo: 0, low: 0, high: 0 }
      : { verdict: test.verdict(), ...test.estimate() }),
    ...run.summary(4 * test.pairs),
    margin,
    same: sameText ? 'text' : test.pairs > 0 && !diverged ? 'play' : null,
    measuredOn: run.terms,
    before: versions[0].scores.record(),
    after: versions[1].scores.record(),
    opponents: [...each]
      .map(([{ id, fighter }, scores]) => ({
        id,
        name: fighter.name,
        before: oldScores.find((record) => record.id === id)!.score,
        after: newScores.find((record) => record.id === id)!.score,
        ...scores.change(needed),
      }))
      .sort((a, b) => b.after - b.before - (a.after - a.before)),
    shifts: shiftsBetween(versions[0].study.behaviour(), versions[1].study.behaviour()),
  };
}

function count({ pair, opponent, legs }: PlayedPair<Version>): void {
  for (const { result, replay, side } of legs) {
    pair.scores.add(opponent, scoreOf(result, side));
    if (replay) pair.study.add({ replay, side });
  }
}
