import { bar, dollars, duration } from './terminal.ts';

const REDRAW_MS = 100;

/** A bar on standard error, drawn only on a terminal and only once the work has taken a moment. */
export class Progress {
  private readonly start = performance.now();
  private drawnAt = this.start;
  private done = 0;
  private spent = 0;
  private readonly shown: boolean;

  constructor(
    private readonly total: number,
    quiet = false,
  ) {
    this.shown = !quiet && process.stderr.isTTY === true;
  }

  add(costUsd = 0): void {
    this.done++;
    this.spent += costUsd;
    if (!this.shown || performance.now() - this.drawnAt < REDRAW_MS) return;
    this.drawnAt = performance.now();
    const left = (((this.drawnAt - this.start) / this.done) * Math.max(0, this.total - this.done)) / 1000;
    const spent = this.spent > 0 ? `  ${dollars(this.spent)} spent` : '';
    process.stderr.write(
      `\r${bar(this.done / this.total, 24)} ${this.done}/${this.total}${spent}  ${duration(left)} left\x1b[K`,
    );
  }

  end(): void {
    if (this.shown) process.stderr.write('\r\x1b[K');
  }
}
