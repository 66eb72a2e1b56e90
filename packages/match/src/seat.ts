import {
  type Body,
  command,
  type Facts,
  has,
  legalOptions,
  observe,
  Opt,
  type OptionSet,
  type Side,
  type World,
} from '@jev-arena/engine';
import {
  type Advice,
  advise,
  type Aids,
  applyAssist,
  type Brain,
  type BrainRequest,
  buildRequest,
  createAnswers,
  createAsk,
  decide,
  describeAdvice,
  guard,
  hideFacts,
  type HumanBrain,
  isEmpty,
  isRemote,
  type Pilot,
  type Policy,
  policyOf,
  pose,
  readSheet,
  type Reply,
  settle,
  type Source,
} from '@jev-arena/mind';
import { blankDecision, type Decision } from './replay.ts';
import { delayOf, type Header, nextAskTick, type Timing, timingOf } from './setup.ts';
import { Tally } from './tally.ts';

/** Later than any tick, yet a small integer. */
const NEVER = 1e9;

/** Recharging is the only way to stand still, and a person who lets go of the keys must always be able to. */
export function humanOptions(world: World, body: Body): OptionSet {
  return legalOptions(world, body) | (1 << Opt.recharge);
}

/** One side's part in the schedule: when it is asked, what it answered, and when that lands. */
export class Seat {
  readonly tally = new Tally();
  /** The decision under way. It is reused, and copied only into a recording. */
  readonly decision: Decision;
  askAt = 0;
  landAt = NEVER;
  /** Left here for whoever drives the fight to send to a remote brain. */
  request: BrainRequest | null = null;
  /** The guard's pick for this tick. */
  override: Decision | null = null;

  readonly aids: Aids;
  readonly timing: Timing;
  private readonly body: Body;
  private readonly policy: Policy;
  private readonly pilot: Pilot | null;
  private readonly human: HumanBrain | null;
  private readonly ask = createAsk();
  private readonly answers = createAnswers();
  private legal: OptionSet = 0;
  private advice: Advice | null = null;
  /** An offline brain's latency, or that of a remote one's last good answer. */
  private latencyMs: number;
  private restTicks = 0;

  constructor(
    private readonly header: Header,
    private readonly world: World,
    readonly side: Side,
    readonly brain: Brain,
    private readonly log: Decision[] | null,
  ) {
    const { fighter, aids } = header[side];
    const offline = 'seat' in brain ? brain : null;
    this.aids = aids;
    this.timing = timingOf(header, side);
    this.body = world[side];
    this.policy = policyOf(fighter);
    this.human = brain.kind === 'human' ? brain : null;
    this.latencyMs = this.timing.latencyMs ?? offline?.latencyMs ?? 0;
    const delay = delayOf(this.timing, this.latencyMs);
    this.pilot = offline?.seat?.({ fighter, side, seed: header.seed, rules: header.rules, delay }) ?? null;
    this.decision = blankDecision(side, 0);
    this.ask.hidden = aids.hide;
  }

  get thinking(): boolean {
    return this.askAt === NEVER;
  }

  /** What it observed on this very tick, whole, for the other seat to build on. */
  get observed(): Facts | null {
    const fresh = this.thinking && this.decision.askedTick === this.world.tick;
    return fresh && this.aids.hide.length === 0 ? this.ask.facts : null;
  }

  /** Shows the brain the world as it stands. An offline brain answers on the spot. */
  question(theirs: Facts | null): void {
    if (this.human) return this.poll(this.human);
    const { world, ask, aids, decision } = this;
    const delay = delayOf(this.timing, this.latencyMs);
    this.legal = observe(world, this.body, ask.facts, theirs);
    if (aids.hide.length > 0) hideFacts(ask.facts, aids.hide);
    pose(this.policy, aids, aids.assist ? this.narrow(delay) : this.legal, ask);
    this.askAt = NEVER;
    decision.askedTick = world.tick;
    decision.latencyMs = this.latencyMs;
    decision.offered = ask.offered;
    decision.failure = null;
    decision.inputTokens = decision.nanoUsd = 0;

    if (aids.assist && isEmpty(ask)) {
      this.conclude(false, delay);
    } else if (this.pilot) {
      this.pilot(ask, this.answers);
      this.conclude(true, delay);
    } else {
      ask.outcomes = this.advice && describeAdvice(this.advice, ask.offered, aids.hide);
      this.request = buildRequest(this.header[this.side].fighter, ask);
    }
  }

  private narrow(delay: number): OptionSet {
    const advice = (this.advice = advise(this.world, this.side, this.legal, delay));
    return this.pilot || isRemote(this.brain) ? advice.offered : (1 << advice.move) | (1 << advice.action);
  }

  /** Takes a remote brain's reply. After a failure, the next question is put off by `restTicks`. */
  receive(reply: Reply, restTicks: number): void {
    const { decision } = this;
    decision.latencyMs = Math.ceil(reply.latencyMs);
    decision.inputTokens = Math.round(reply.inputTokens);
    decision.nanoUsd = Math.round(reply.costUsd * 1e9);
    this.restTicks = restTicks;
    if (reply.ok) {
      this.latencyMs = decision.latencyMs;
      readSheet(this.ask, reply.sheet, this.answers);
    } else {
      decision.failure = reply.failure;
    }
    const waited = this.world.tick - decision.askedTick;
    this.conclude(reply.ok, Math.max(waited, delayOf(this.timing, decision.latencyMs)));
  }

  private conclude(answered: boolean, delay: number): void {
    const { decision, advice } = this;
    if (answered) settle(this.ask, this.answers);
    decision.answers = answered ? this.answers : null;
    decide(this.policy, decision.offered, decision.answers, decision);
    if (advice) applyAssist(decision, advice, this.legal, decision.offered, answered);
    this.landAt = decision.askedTick + delay;
  }

  private poll(human: HumanBrain): void {
    const { world, body } = this;
    const legal = humanOptions(world, body);
    const wish = human.poll(legal);
    this.askAt = world.tick + 1;
    if (!wish) return;
    const move = has(legal, wish.move) ? wish.move : body.move;
    const action = has(legal, wish.action) ? wish.action : Opt.wait;
    if (move === null || (move === body.move && action === Opt.wait)) return;
    Object.assign(this.decision, this.instant('human', move, action));
    this.landAt = world.tick;
  }

  /** Asks the guard about what this side is about to do. Call it before either side's picks land. */
  watch(): void {
    const { world, body, decision } = this;
    const landing = this.landAt === world.tick;
    const move = landing ? decision.move : body.move;
    const picks = move === null ? null : guard(world, this.side, move, landing ? decision.action : Opt.wait);
    this.override = picks && this.instant('guard', picks.move, picks.action);
  }

  private instant(source: Source, move: Opt, action: Opt): Decision {
    return {
      ...blankDecision(this.side, this.world.tick),
      move,
      moveSource: source,
      action,
      actionSource: source,
    };
  }

  land(): void {
    const { decision } = this;
    decision.tick = this.world.tick;
    this.apply(decision);
    this.landAt = NEVER;
    if (!this.human)
      this.askAt = nextAskTick(this.header, decision.askedTick, decision.tick) + this.restTicks;
    this.restTicks = 0;
  }

  apply(decision: Decision): void {
    decision.fizzled = !command(this.world, this.body, decision.move, decision.action);
    this.tally.count(decision);
    this.log?.push({ ...decision, answers: decision.answers && createAnswers(decision.answers) });
  }
}
