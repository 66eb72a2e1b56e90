import {
  ALL_ACTIONS,
  ALL_MOVES,
  type Action,
  type Move,
  observe,
  OPTIONS,
  type OptionSet,
  optsIn,
  type Side,
} from '@jev-arena/engine';
import {
  advise,
  type Ask,
  type BrainRequest,
  buildRequest,
  confidence,
  createAsk,
  DANGER_LEVELS,
  describeAdvice,
  type Failure,
  firedReflex,
  isRemote,
  likeliest,
  LOOK_AHEAD,
  type NamedFacts,
  nameFacts,
  policyOf,
  pose,
  type Source,
  WORDING,
  askedOptions,
} from '@jev-arena/mind';
import type { Film } from './playback.ts';
import type { Decision, Recording } from './replay.ts';
import { delayOf, timingOf } from './setup.ts';

/** A decision in names: what a mind panel shows. It needs no re-simulation. */
export interface Thought {
  tick: number;
  askedTick: number;
  side: Side;
  move: Move;
  action: Action;
  moveSource: Source;
  actionSource: Source;
  /** Empty for a question that was not asked or not answered. */
  probabilities: { move: Partial<Record<Move, number>>; act: Partial<Record<Action, number>> };
  confidence: { move: number | null; act: number | null };
  /** In the fighter's order; `p` is null if it was not asked. */
  reflexes: { p: number | null; fired: boolean }[];
  /** From 0, safe, to 3, about to die. */
  danger: number | null;
  latencyMs: number;
  fizzled: boolean;
  error: Failure | null;
}

export function thoughtOf(recording: Recording, decision: Decision): Thought {
  const { tick, askedTick, side, moveSource, actionSource, answers, offered, latencyMs, fizzled } = decision;
  const policy = policyOf(recording[side].fighter);
  const questions = { offered, reflexes: 0, danger: false };
  pose(policy, recording[side].aids, offered, questions);
  const asked = askedOptions(offered);
  const named = (kind: OptionSet): Record<string, number> =>
    answers
      ? Object.fromEntries(optsIn(asked & kind).map((opt) => [OPTIONS[opt], answers.options[opt]]))
      : {};
  const sureness = (kind: OptionSet): number | null =>
    answers && asked & kind
      ? Math.round(1000 * confidence(asked & kind, answers.options[likeliest(asked & kind, answers)])) / 1000
      : null;
  const fired = (kind: OptionSet, source: Source): number =>
    answers && source === 'reflex' ? firedReflex(policy, offered & kind, answers) : -1;
  const winners = [fired(ALL_MOVES, moveSource), fired(ALL_ACTIONS, actionSource)];
  return {
    tick,
    askedTick,
    side,
    move: OPTIONS[decision.move] as Move,
    action: OPTIONS[decision.action] as Action,
    moveSource,
    actionSource,
    probabilities: { move: named(ALL_MOVES), act: named(ALL_ACTIONS) },
    confidence: { move: sureness(ALL_MOVES), act: sureness(ALL_ACTIONS) },
    reflexes: policy.reflexes.map((_, i) => ({
      p: answers && questions.reflexes & (1 << i) ? answers.reflexes[i] : null,
      fired: winners.includes(i),
    })),
    danger:
      answers && questions.danger
        ? Math.round(1000 * DANGER_LEVELS.reduce((sum, _, level) => sum + level * answers.danger[level], 0)) /
          1000
        : null,
    latencyMs,
    fizzled,
    error: decision.failure,
  };
}

/** A thought with what the brain was told, rebuilt from the re-simulated world. */
export interface Inspection extends Thought {
  facts: NamedFacts;
  /** The body that a System One server is, or would have been, sent. Null for the guard's and a person's picks. */
  request: (BrainRequest & { model: string }) | null;
  /** Whether the wording or the look-ahead has changed since the fight, so that the request may differ. */
  reconstructed: boolean;
}

export function inspect(film: Film, decision: Decision): Inspection {
  const { recording } = film;
  const { fighter, brain } = recording[decision.side];
  const ask = askOf(film, decision);
  return {
    ...thoughtOf(recording, decision),
    facts: nameFacts(ask.facts),
    request: decision.offered === 0 ? null : { model: brain.model, ...buildRequest(fighter, ask) },
    reconstructed: isReconstructed(recording, decision.side),
  };
}

export function isReconstructed(recording: Recording, side: Side): boolean {
  return recording.wording !== WORDING || (recording[side].aids.assist && recording.lookAhead !== LOOK_AHEAD);
}

/** What the brain was handed, except that hidden facts keep their true values. */
export function askOf(film: Film, decision: Decision): Ask {
  const { side, offered } = decision;
  const { fighter, aids } = film.recording[side];
  const world = film.frames[Math.min(decision.askedTick, film.lastTick)];
  const ask = createAsk();
  const legal = observe(world, world[side], ask.facts);
  pose(policyOf(fighter), aids, offered, ask);
  ask.hidden = aids.hide;
  if (aids.assist && offered !== 0) {
    const advice = advise(world, side, legal, expectedDelay(film.recording, decision));
    ask.outcomes = describeAdvice(advice, offered, aids.hide);
  }
  return ask;
}

/** The delay that the look-ahead allowed for: for a remote brain, that of its last good answer. */
export function expectedDelay(recording: Recording, decision: Decision): number {
  const { side, askedTick } = decision;
  const guide = isRemote(recording[side].brain)
    ? recording.decisions[side].findLast((d) => d.answers && d.tick < askedTick)
    : decision;
  return delayOf(timingOf(recording, side), guide?.latencyMs ?? 0);
}
