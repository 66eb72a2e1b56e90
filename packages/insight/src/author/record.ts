import type { Entrant } from '@jev-arena/fighter';
import { type Interval, scoreInterval } from '@jev-arena/ladder';

/** `score` is the share of points won; `low` and `high` are its 95% interval. */
export interface WinRecord extends Interval {
  wins: number;
  draws: number;
  losses: number;
  score: number;
}

export interface OpponentRecord extends WinRecord {
  id: string;
  name: string;
}

type Counts = [losses: number, draws: number, wins: number];

function recordOf([losses, draws, wins]: Counts): WinRecord {
  const games = wins + draws + losses;
  const points = wins + draws / 2;
  return { wins, draws, losses, score: points / (games || 1), ...scoreInterval(points, games) };
}

export class Scorebook {
  games = 0;
  private readonly all: Counts = [0, 0, 0];
  private readonly each = new Map<string, { name: string; counts: Counts }>();

  add({ id, fighter }: Entrant, score: number): void {
    const page = this.each.get(id) ?? { name: fighter.name, counts: [0, 0, 0] };
    this.each.set(id, page);
    page.counts[2 * score]++;
    this.all[2 * score]++;
    this.games++;
  }

  record(): WinRecord {
    return recordOf(this.all);
  }

  /** The hardest first. */
  opponents(): OpponentRecord[] {
    return [...this.each]
      .map(([id, { name, counts }]) => ({ id, name, ...recordOf(counts) }))
      .sort((a, b) => a.score - b.score || (a.id < b.id ? -1 : 1));
  }
}
