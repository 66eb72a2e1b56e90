import {
  ALL_ACTIONS,
  ALL_MOVES,
  type Body,
  firstOpt,
  has,
  legalOptions,
  OPTIONS,
  type OptionSet,
  type Side,
  type World,
} from '@jev-arena/engine';
import {
  applyAssist,
  askedOptions,
  DANGER_LEVELS,
  decide,
  isEmpty,
  isRemote,
  type Picks,
  type Policy,
  policyOf,
  pose,
  type Questions,
} from '@jev-arena/mind';
import { blankDecision, type Decision, type Replay } from './replay.ts';
import { humanOptions } from './seat.ts';
import { delayOf, isRacing, nextAskTick, type Timing, timingOf } from './setup.ts';

/** Checks one side's decisions, each against the world in which it was asked. */
export class Audit {
  private readonly corner: Replay[Side];
  private readonly body: Body;
  private readonly policy: Policy;
  private readonly remote: boolean;
  private readonly timing: Timing;
  /** The brain's or the person's decisions, and the guard's. */
  private readonly own: Decision[];
  private readonly overrides: Decision[];
  private nextOwn = 0;
  private nextOverride = 0;
  private askAt = 0;
  /** After a failure in real time, the next question may be put off. */
  private mayRest = false;
  private readonly questions: Questions = { offered: 0, reflexes: 0, danger: false };
  private readonly picks: Picks;

  constructor(
    private readonly replay: Replay,
    private readonly world: World,
    private readonly side: Side,
  ) {
    this.corner = replay[side];
    this.timing = timingOf(replay, side);
    this.body = world[side];
    this.policy = policyOf(this.corner.fighter);
    this.remote = isRemote(this.corner.brain);
    this.own = replay.decisions[side].filter((d) => d.moveSource !== 'guard');
    this.overrides = replay.decisions[side].filter((d) => d.moveSource === 'guard');
    this.picks = blankDecision(side, 0);
  }

  check(): string | null {
    const { tick } = this.world;
    let wrong: string | null = null;
    if (this.nextOwn < this.own.length && this.own[this.nextOwn].askedTick <= tick) {
      const decision = this.own[this.nextOwn++];
      wrong =
        this.corner.brain.kind === 'human' ? this.checkInstant(decision, 'human') : this.checkAsked(decision);
    }
    if (this.nextOverride < this.overrides.length && this.overrides[this.nextOverride].askedTick <= tick) {
      const override = this.overrides[this.nextOverride++];
      wrong ??= this.corner.aids.guard
        ? this.checkInstant(override, 'guard')
        : 'pick is by a guard that was off';
    }
    return wrong && `${this.side}'s ${wrong}`;
  }

  finish(): string | null {
    const { replay, side, world } = this;
    const all = replay.decisions[side];
    const rank = (d: Decision): number => 2 * d.tick + +(d.moveSource === 'guard');
    if (all.some((d, i) => i > 0 && rank(d) <= rank(all[i - 1])))
      return `${side}'s decisions are out of order`;
    if (all.some((d) => d.tick >= world.tick)) return `${side} has a decision after the end`;
    const { inputTokens, nanoUsd, failedFrom } = replay.unlanded[side];
    if (failedFrom !== undefined && (!this.remote || failedFrom < this.askAt || failedFrom > world.tick))
      return `${side} had no open question to fail`;
    if (!this.remote && inputTokens + nanoUsd > 0) return `${side}'s offline brain has a cost`;
    // Only where the delay is known can the last question's missing answer be told from a removed one.
    const racing = isRacing(this.timing);
    const last = this.own.at(-1);
    if (this.corner.brain.kind === 'human' || (racing && (this.remote || !last))) return null;
    return this.askAt + delayOf(this.timing, last?.latencyMs ?? 0) < world.tick
      ? `${side}'s decision for tick ${this.askAt} is missing`
      : null;
  }

  /** The guard's and a person's picks have no answers behind them: they need only be legal and timely. */
  private checkInstant(d: Decision, source: 'guard' | 'human'): string | null {
    const { tick } = this.world;
    if (d.askedTick !== tick || d.tick !== tick || d.latencyMs !== 0)
      return `${source} pick has an impossible timing`;
    if (d.moveSource !== source || d.actionSource !== source) return `pick cannot come from that source`;
    if (d.offered !== 0 || d.answers || d.failure || d.inputTokens + d.nanoUsd > 0)
      return `${source} pick has a question behind it`;
    const legal = (source === 'human' ? humanOptions : legalOptions)(this.world, this.body);
    return (has(legal, d.move) || d.move === this.body.move) && has(legal, d.action)
      ? null
      : `${source} pick is not legal`;
  }

  private checkAsked(d: Decision): string | null {
    const legal = legalOptions(this.world, this.body);
    return this.checkTiming(d) ?? this.checkQuestions(d, legal) ?? this.checkPicks(d, legal);
  }

  private checkTiming(d: Decision): string | null {
    const { replay, remote } = this;
    if (this.mayRest ? d.askedTick < this.askAt : d.askedTick !== this.askAt) {
      return `question is out of turn: in ${replay.mode} it comes at tick ${this.askAt}`;
    }
    const racing = remote && isRacing(this.timing);
    const delay = delayOf(this.timing, d.latencyMs);
    const steady = remote || d.latencyMs === (this.timing.latencyMs ?? this.own[0].latencyMs);
    if (!steady || (racing ? d.tick < d.askedTick + delay : d.tick !== d.askedTick + delay)) {
      return `answer cannot land at tick ${d.tick} with a latency of ${d.latencyMs} ms in ${replay.mode}`;
    }
    this.askAt = nextAskTick(replay, d.askedTick, d.tick);
    this.mayRest = racing && d.failure !== null;
    return null;
  }

  private checkQuestions(d: Decision, legal: OptionSet): string | null {
    const { aids, brain } = this.corner;
    const narrowed =
      aids.assist && (d.offered & ~legal) === 0 && d.offered & ALL_MOVES && d.offered & ALL_ACTIONS;
    if (d.offered !== legal && !narrowed) return 'options are not the legal ones';
    pose(this.policy, aids, d.offered, this.questions);
    if (!this.remote && (d.failure || d.inputTokens + d.nanoUsd > 0))
      return 'offline brain has an error or a cost';
    if (brain.kind === 'search' && d.answers) return 'search brain has answers';
    if (+!!d.answers + +!!d.failure + +isEmpty(this.questions) !== 1)
      return 'answers are missing, or stand beside an error';
    if (!d.answers) return null;
    const asked = askedOptions(d.offered);
    const levels = aids.danger ? (1 << DANGER_LEVELS.length) - 1 : 0;
    const whole =
      addsUp(d.answers.options, asked & ALL_MOVES) &&
      addsUp(d.answers.options, asked & ALL_ACTIONS) &&
      addsUp(d.answers.danger, levels);
    return whole ? null : 'probabilities do not add up to 1';
  }

  private checkPicks(d: Decision, legal: OptionSet): string | null {
    const { picks } = this;
    decide(this.policy, d.offered, d.answers, picks);
    if (this.corner.aids.assist) {
      // What the look-ahead chose is taken from the record, so that improving it breaks no replay.
      applyAssist(picks, d, legal, d.offered, d.answers !== null);
      if (!has(d.offered, d.move) || !has(d.offered, d.action)) return 'pick was not on offer';
    }
    if (picks.move !== d.move || picks.moveSource !== d.moveSource) {
      return `move is ${OPTIONS[d.move]} (${d.moveSource}), but its answers give ${OPTIONS[picks.move]} (${picks.moveSource})`;
    }
    if (picks.action !== d.action || picks.actionSource !== d.actionSource) {
      return `action is ${OPTIONS[d.action]} (${d.actionSource}), but its answers give ${OPTIONS[picks.action]} (${picks.actionSource})`;
    }
    return null;
  }
}

/** Each probability was rounded by half a thousandth at most. */
function addsUp(probabilities: number[], set: number): boolean {
  let total = 0;
  let slack = 1e-9;
  for (let rest = set; rest !== 0; rest &= rest - 1) {
    total += probabilities[firstOpt(rest)];
    slack += 0.0005;
  }
  return set === 0 || Math.abs(total - 1) <= slack;
}
