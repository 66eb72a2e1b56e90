import type { Arena, Side } from '@jev-arena/engine';

/**
 * Where the fighter stands and where it gets hurt, a row at a time from the top left. Its fights as blue are
 * turned about, so it always starts on the left.
 */
export interface HeatMap {
  /** With no pillars if they differed from fight to fight. */
  arena: Arena;
  columns: number;
  rows: number;
  /** The share of its time in each cell. */
  stands: number[];
  /** The health that it loses there, a fight. */
  hurt: number[];
}

const MOST_CELLS_ACROSS = 48;

export class Heat {
  private readonly columns: number;
  private readonly rows: number;
  private readonly ticks: Float64Array;
  private readonly taken: Float64Array;
  private scaleX = 0;
  private scaleY = 0;

  constructor(private arena: Arena) {
    const cell = Math.max(1, arena.width / MOST_CELLS_ACROSS, arena.height / MOST_CELLS_ACROSS);
    this.columns = Math.round(arena.width / cell);
    this.rows = Math.round(arena.height / cell);
    this.ticks = new Float64Array(this.columns * this.rows);
    this.taken = new Float64Array(this.columns * this.rows);
  }

  begin(arena: Arena, side: Side): void {
    if (JSON.stringify(arena.pillars) !== JSON.stringify(this.arena.pillars))
      this.arena = { ...this.arena, pillars: [] };
    const turn = side === 'red' ? 1 : -1;
    this.scaleX = (turn * this.columns) / arena.width;
    this.scaleY = (-turn * this.rows) / arena.height;
  }

  add(x: number, y: number, taken: number): void {
    const { columns, rows } = this;
    const at = Math.floor(y * this.scaleY + rows / 2) * columns + Math.floor(x * this.scaleX + columns / 2);
    this.ticks[at]++;
    this.taken[at] += taken;
  }

  map(games: number, ticks: number): HeatMap {
    return {
      arena: this.arena,
      columns: this.columns,
      rows: this.rows,
      stands: Array.from(this.ticks, (count) => count / ticks),
      hurt: Array.from(this.taken, (health) => health / games),
    };
  }
}
