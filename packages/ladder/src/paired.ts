import { ELO_SCALE, eloFromScore, type Interval } from './elo.ts';
import { bisect, evidenceAgainst } from './likelihood.ts';

/** In whole Elo points. */
export interface Change extends Interval {
  elo: number;
}

const MOST_ELO = eloFromScore(1);
/** Near a sweep a hair of score is worth any Elo at all, so score is never priced dearer than it is at 97%. */
const LEAST_SLOPE = 0.03 / ELO_SCALE;

/**
 * Two versions of a fighter on the same pairs of games: one opponent and one seed, from both sides.
 * Only the difference within a pair counts as evidence, so luck that both versions share cancels out.
 */
export class PairedScores {
  pairs = 0;
  /** Of pairs in which the second version took −2, −1½, … +2 points more than the first. */
  private readonly counts = Array.from({ length: 9 }, () => 0);
  private lead = 0;
  private readonly opponents = new Map<string, { pairs: number; points: number }>();

  /** Each version's points from the pair, from 0 to 2. */
  add(opponent: string, before: number, after: number): void {
    const both = this.opponents.get(opponent) ?? { pairs: 0, points: 0 };
    this.opponents.set(opponent, { pairs: both.pairs + 1, points: both.points + before + after });
    this.counts[4 + 2 * (after - before)]++;
    this.lead += after - before;
    this.pairs++;
  }

  /** The evidence against a true change of `elo`. */
  against(elo: number): number {
    return this.againstGain(this.gainOf(elo));
  }

  /** The second version's mean score less the first's. */
  get gain(): number {
    return this.lead / (2 * this.pairs || 1);
  }

  /** The estimate, and every change that has less than `evidence` against it. */
  change(evidence: number): Change {
    const end = (limit: number): number =>
      this.eloOf(bisect(this.gain, limit, (gain) => this.againstGain(gain) >= evidence));
    return { elo: this.eloOf(this.gain), low: end(-1), high: end(1) };
  }

  private againstGain(gain: number): number {
    return Math.abs(gain) < 1 ? evidenceAgainst(this.counts, (1 + gain) / 2) : Infinity;
  }

  /**
   * The gain in score that a Bradley–Terry gain of `elo` brings against these opponents. It is worked out for
   * each, since one that always wins or always loses shows little of it.
   */
  gainOf(elo: number): number {
    const t = Math.tanh(Math.abs(elo) / ELO_SCALE / 2);
    let gain = 0;
    for (const { pairs, points } of this.opponents.values()) {
      const score = (points + 0.25) / (4 * pairs + 0.5);
      const spread = 4 * score * (1 - score);
      gain += ((pairs / this.pairs) * t * spread) / (1 + Math.sqrt(1 - t * t * spread));
    }
    return Math.sign(elo) * Math.max(gain, LEAST_SLOPE * Math.abs(elo));
  }

  /** Only no gain at all rounds to zero, so that an interval's ends keep their signs. */
  private eloOf(gain: number): number {
    const size = bisect(0, MOST_ELO, (elo) => this.gainOf(elo) >= Math.abs(gain));
    return Math.sign(gain) * Math.max(1, Math.round(size));
  }
}
