import { type Body, type BySide, hashWorld, Opt, SIDES, type World } from '@jev-arena/engine';
import type { Source } from '@jev-arena/mind';
import type { Decision, FightResult, Totals, Unlanded } from './replay.ts';

/** A fight is void when more than this share of a side's decisions, or of its time, went to failures. */
export const VOID_SHARE = 0.1;

const thousandths = (value: number): number => Math.round(value * 1000) / 1000;

/** One side's totals, kept the same way by the scheduler and by `verify`. */
export class Tally {
  private decisions = 0;
  private actions = 0;
  private fizzled = 0;
  private errors = 0;
  private overrides = 0;
  private answered = 0;
  private latencyMs = 0;
  private choices = 0;
  private ownChoices = 0;
  private inputTokens = 0;
  private nanoUsd = 0;
  private lostTicks = 0;
  private failingSince = -1;

  count(decision: Decision): void {
    if (decision.action !== Opt.wait) this.actions++;
    if (decision.moveSource === 'guard') {
      this.overrides++;
      this.choices++;
      return;
    }
    this.decisions++;
    this.countChoice(decision.moveSource);
    this.countChoice(decision.actionSource);
    this.pay(decision);
    if (decision.fizzled) this.fizzled++;
    if (decision.failure) {
      this.errors++;
      if (this.failingSince < 0) this.failingSince = decision.askedTick;
    } else {
      this.lostTicks = this.ticksLost(decision.askedTick);
      this.failingSince = -1;
    }
    if (decision.answers) {
      this.answered++;
      this.latencyMs += decision.latencyMs;
    }
  }

  private countChoice(source: Source): void {
    if (source !== 'forced') this.choices++;
    if (source === 'strategy' || source === 'reflex' || source === 'human') this.ownChoices++;
  }

  /** A call that hangs until after the end has cost its fighter time, though no decision shows it. */
  close(unlanded: Unlanded): void {
    this.pay(unlanded);
    if (this.failingSince < 0) this.failingSince = unlanded.failedFrom ?? -1;
  }

  private pay(spend: Decision | Unlanded): void {
    this.inputTokens += spend.inputTokens;
    this.nanoUsd += spend.nanoUsd;
  }

  /** Backing off makes an outage few failures but much time, so the time is counted too. */
  ticksLost(now: number): number {
    return this.lostTicks + (this.failingSince < 0 ? 0 : now - this.failingSince);
  }

  isVoid(now: number): boolean {
    return this.errors > VOID_SHARE * this.decisions || this.ticksLost(now) > VOID_SHARE * now;
  }

  totals({ health, taken }: Body): Totals {
    return {
      health,
      decisions: this.decisions,
      actions: this.actions,
      fizzled: this.fizzled,
      errors: this.errors,
      inputTokens: this.inputTokens,
      costUsd: this.nanoUsd / 1e9,
      latencyMs: this.answered > 0 ? Math.round(this.latencyMs / this.answered) : 0,
      ownShare: this.choices > 0 ? thousandths(this.ownChoices / this.choices) : 1,
      overrides: this.overrides,
      taken: {
        bolt: thousandths(taken.bolt),
        heavy: thousandths(taken.heavy),
        melee: thousandths(taken.melee),
        zone: thousandths(taken.zone),
      },
    };
  }
}

/** The result of a fight that has ended, or was cut short at this tick. */
export function resultOf(world: World, tallies: BySide<Tally>): FightResult {
  const spoilt = SIDES.some((side) => tallies[side].isVoid(world.tick));
  const ending = spoilt ? null : world.ending;
  return {
    winner: ending?.winner ?? null,
    reason: ending?.reason ?? (spoilt ? 'void' : 'stopped'),
    ticks: world.tick,
    hash: hashWorld(world),
    red: tallies.red.totals(world.red),
    blue: tallies.blue.totals(world.blue),
  };
}
