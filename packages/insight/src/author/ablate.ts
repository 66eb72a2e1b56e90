import { readFighter } from '@jev-arena/brains';
import type { Entrant, Fighter } from '@jev-arena/fighter';
import { type Change, evidenceNeeded, PairedScores } from '@jev-arena/ladder';
import { blankDecision } from '@jev-arena/match';
import { decide, type Policy, policyOf } from '@jev-arena/mind';
import type { Ground } from './ground.ts';
import {
  type Pair,
  pairsOf,
  type PlayedPair,
  Run,
  type RunOptions,
  type RunSummary,
  wentAlike,
} from './run.ts';
import type { MeasuredOn } from './terms.ts';
import { type Part, type Setting, type Variant, withOtherSettings, withoutEachPart } from './variants.ts';

export const ABLATE_GAMES = { free: 7000, paid: 1200 };
/** More fights than this for one version would sharpen little that an author can use. */
const MOST_FOR_ONE = 1400;
/** Pairs that every version plays before any plays more, so that all have had the same when the budget ends. */
const STEP = { free: 28, paid: 2 };

export interface Effect extends Change {
  /**
   * `noise`: the interval holds zero. `idle`: no fight went differently. `unread`: the mock makes nothing of these
   * words, so on it they are worth nothing, though they may be to a real model.
   */
  verdict: 'helps' | 'hurts' | 'noise' | 'idle' | 'unread';
}

export interface Ablation extends RunSummary {
  measuredOn: MeasuredOn;
  /** The fights that each figure rests on, for each version. */
  gamesEach: number;
  /** In the file's order: what having each is worth. */
  parts: (Part & Effect)[];
  /** What making each change would gain. */
  settings: (Setting & Effect)[];
}

interface Trial extends Variant<Part | Setting> {
  scores: PairedScores;
  unread: boolean;
  diverged: boolean;
  /** Whether it is bound to play these fights as the whole fighter did, so that they need not be played. */
  repeats(base: PlayedPair<Pair>): boolean;
}

const variantsOf = (fighter: Fighter): Variant<Part | Setting>[] => [
  ...withoutEachPart(fighter),
  ...withOtherSettings(fighter),
];

/** The fights that it takes to try everything once. */
export function fewestToAblate(fighter: Fighter): number {
  return 2 * (variantsOf(fighter).length + 1);
}

/** Plays the fighter without each of its parts, and with other thresholds, on the same seeds as the whole. */
export async function ablate(
  ground: Ground,
  entrant: Entrant,
  field: readonly Entrant[],
  options: RunOptions = {},
): Promise<Ablation> {
  const run = new Run(ground, entrant, field, options, ABLATE_GAMES);
  const trials = variantsOf(entrant.fighter).map((variant) => trialOf(variant, entrant.fighter, run));
  const most = run.pairsIn(options.games ?? MOST_FOR_ONE);
  const step = run.paid ? STEP.paid : STEP.free;
  let games = 0;
  let pairs = 0;

  for (let from = 0; from < most && run.stopped === null;) {
    const room = Math.floor((run.most - run.played) / fewestToAblate(entrant.fighter));
    if (room < 1) break;
    const to = Math.min(most, from + Math.min(step, room));
    const wanted: (Pair & { trial: Trial; base: PlayedPair<Pair> })[] = [];
    for await (const base of run.play(pairsOf([{ fighter: entrant }], from, to), !run.paid)) {
      if (base.points === null) continue;
      games += 2;
      pairs++;
      for (const trial of trials) {
        if (trial.repeats(base)) trial.scores.add(base.opponent.id, base.points, base.points);
        else
          wanted.push({
            index: base.pair.index,
            fighter: { ...entrant, fighter: trial.fighter },
            trial,
            base,
          });
      }
    }
    for await (const played of run.play(wanted, false)) {
      if (played.points === null) continue;
      const { trial, base } = played.pair;
      games += 2;
      trial.scores.add(played.opponent.id, base.points!, played.points);
      trial.diverged ||= !wentAlike(base, played);
    }
    from = to;
  }

  const needed = evidenceNeeded(trials.filter(({ diverged }) => diverged).length || 1);
  const ablation: Ablation = {
    ...run.summary(games),
    measuredOn: run.terms,
    gamesEach: 2 * Math.min(pairs, ...trials.map(({ scores }) => scores.pairs)),
    parts: [],
    settings: [],
  };
  for (const trial of trials) {
    const { what } = trial;
    if ('to' in what) ablation.settings.push({ ...what, ...effectOf(trial, needed, 1) });
    else ablation.parts.push({ ...what, ...effectOf(trial, needed, -1) });
  }
  return ablation;
}

function effectOf({ scores, unread, diverged }: Trial, needed: number, sign: 1 | -1): Effect {
  if (!diverged && scores.pairs > 0) return { verdict: unread ? 'unread' : 'idle', elo: 0, low: 0, high: 0 };
  const change = scores.change(needed);
  const { elo, low, high } =
    sign > 0 ? change : { elo: 0 - change.elo, low: -change.high, high: -change.low };
  return { verdict: low > 0 ? 'helps' : high < 0 ? 'hurts' : 'noise', elo, low, high };
}

function trialOf(variant: Variant<Part | Setting>, whole: Fighter, run: Run): Trial {
  const { what, fighter } = variant;
  const onMock = run.terms.brain.kind === 'rules';
  const trial = { ...variant, scores: new PairedScores(), unread: false, diverged: false };
  if (run.paid || !onMock) return { ...trial, repeats: () => false };

  const reading = readFighter(whole);
  if (what.kind === 'sentence' || what.kind === 'note') {
    const alike = JSON.stringify(readFighter(fighter).directives) === JSON.stringify(reading.directives);
    return { ...trial, unread: alike, repeats: () => alike };
  }
  // The mock's answers hang on neither thresholds nor reflexes, so its recorded ones show what this version would do.
  const original = policyOf(whole);
  const changed = policyOf(what.kind === 'reflex' ? whole : fighter);
  if (what.kind === 'reflex') changed.reflexes[what.index].threshold = Infinity;
  return {
    ...trial,
    unread: what.kind === 'reflex' && !reading.reflexes[what.index],
    repeats: (base) => picksAlike(original, changed, base),
  };
}

function picksAlike(first: Policy, second: Policy, { legs }: PlayedPair<Pair>): boolean {
  const a = blankDecision('red', 0);
  const b = blankDecision('red', 0);
  return legs.every(({ replay, side }) =>
    replay!.decisions[side].every(({ offered, answers }) => {
      if (!answers) return true;
      decide(first, offered, answers, a);
      decide(second, offered, answers, b);
      return a.move === b.move && a.action === b.action;
    }),
  );
}
