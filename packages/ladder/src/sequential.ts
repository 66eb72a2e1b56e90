import { type Change, PairedScores } from './paired.ts';

export type Verdict = 'better' | 'worse' | 'no-difference' | 'inconclusive';

// Set by simulation, so that equals are called better at most 1.5% of the time however many looks are taken.
const LAST_EVIDENCE = 3.95;
const EARLY_EVIDENCE = 0.7;

/**
 * A generalised sequential likelihood-ratio test on paired differences. The verdict is read off the interval, so
 * the two cannot disagree. An early look needs more evidence than a late one, which pays for looking often.
 */
export class SequentialTest extends PairedScores {
  /** A change of under `margin` Elo is not worth having. */
  constructor(
    private readonly margin: number,
    private readonly mostPairs: number,
  ) {
    super();
  }

  private get needed(): number {
    return LAST_EVIDENCE + EARLY_EVIDENCE * Math.log(Math.max(1, this.mostPairs / (this.pairs || 1)));
  }

  /** While it is inconclusive, play on. */
  verdict(): Verdict {
    const { gain, margin, needed } = this;
    if (this.against(0) >= needed) return gain > 0 ? 'better' : 'worse';
    const within = Math.abs(gain) < this.gainOf(margin);
    return within && this.against(margin) >= needed && this.against(-margin) >= needed
      ? 'no-difference'
      : 'inconclusive';
  }

  /** Its interval holds at least 95% of the time, wherever the test stops. */
  estimate(): Change {
    return this.change(this.needed);
  }
}
