import { Judge, readCondition } from '@jev-arena/brains';
import { createFacts, has, isMove, observe, Opt, otherSide, type Side, type World } from '@jev-arena/engine';
import type { Reflex } from '@jev-arena/fighter';
import type { Decision } from '@jev-arena/match';
import { type Bout, Example, Stretches } from './stretch.ts';

export interface ReflexReport extends Reflex {
  /** It is asked only while its `do` is on offer. */
  asked: number;
  fired: number;
  /** Answers just under the threshold. */
  nearMisses: number;
  /** Answers that reached the threshold, where an earlier reflex won. */
  shadowed: number;
  /** The index of the reflex that most often did. */
  shadowedBy: number | null;
  /** The highest answer; null if it was never asked. */
  highest: number | null;
  /** The answers, counted in twenty equal bins from 0 to 1. */
  histogram: number[];
}

const BINS = 20;
/** An answer of at least this share of the threshold is a near miss. */
const NEAR = 0.85;

const facts = createFacts();

/** What became of one reflex. */
export class ReflexStudy {
  readonly opt: Opt;
  /** Answers of at least a half that still fell short of the threshold. */
  doubted = 0;
  /** While it was doubted or shadowed. */
  readonly blocked = new Stretches();
  /** While its pick was in force. */
  readonly ruling = new Stretches();
  /** Its highest answer; or, if it was never asked, a decision that passed it by. */
  readonly closest = new Example();
  /** A moment at which its sentence was true, but its `do` was not on offer. */
  readonly barred = new Example();
  /** Whether it could have fired for an opponent, which shows that it can. */
  possible = false;
  private readonly judge: Judge | null;
  private readonly shadows: number[] = [];
  private readonly counts: ReflexReport;

  constructor(reflex: Reflex) {
    const condition = readCondition(reflex.when);
    this.opt = Opt[reflex.do];
    this.judge = condition && new Judge(condition);
    this.counts = {
      ...reflex,
      asked: 0,
      fired: 0,
      nearMisses: 0,
      shadowed: 0,
      shadowedBy: null,
      highest: null,
      histogram: Array.from({ length: BINS }, () => 0),
    };
  }

  /** Whether the mock's grammar can read its sentence. */
  get readable(): boolean {
    return this.judge !== null;
  }

  /** Counts an answer. `winner` is the reflex that took its question, or −1. Returns whether it was blocked. */
  answer(p: number, index: number, winner: number, bout: Bout, decision: Decision): boolean {
    const { counts } = this;
    counts.asked++;
    counts.histogram[Math.min(BINS - 1, Math.floor(p * BINS + 1e-9))]++;
    counts.highest = Math.max(counts.highest ?? 0, p);
    this.closest.offer(p, bout, decision.tick);
    if (p < counts.threshold) {
      if (p >= NEAR * counts.threshold) counts.nearMisses++;
      if (p >= 0.5) this.doubted++;
      return p >= 0.5;
    }
    if (winner === index) {
      counts.fired++;
      return false;
    }
    counts.shadowed++;
    this.shadows[winner] = (this.shadows[winner] ?? 0) + 1;
    if (counts.shadowedBy === null || this.shadows[winner] > this.shadows[counts.shadowedBy])
      counts.shadowedBy = winner;
    return true;
  }

  /** Whether it is still a mystery why it has not fired. */
  get silent(): boolean {
    return this.judge !== null && this.counts.fired + this.counts.shadowed + this.doubted === 0;
  }

  /** Holds its sentence against the world that `decision` was asked about. */
  probe(world: World, bout: Bout, decision: Decision): void {
    const look = (side: Side): { holds: boolean; legal: boolean } => {
      const legal = has(observe(world, world[side], facts), this.opt);
      return { holds: (this.judge?.truth(facts) ?? 0) >= 0.5, legal };
    };
    if (this.possible) return;
    if (!this.barred.moment && !has(decision.offered, this.opt) && look(bout.side).holds)
      this.barred.offer(0, bout, decision.tick);
    const { holds, legal } = look(otherSide(bout.side));
    this.possible = holds && legal;
  }

  get isMove(): boolean {
    return isMove(this.opt);
  }

  report(): ReflexReport {
    return { ...this.counts, histogram: [...this.counts.histogram] };
  }
}
