import type { Side } from '@jev-arena/engine';
import type { Entrant } from '@jev-arena/fighter';
import type { Timing } from '@jev-arena/match';
import { type Aids, type BrainInfo, labelAids, labelBrain } from '@jev-arena/mind';

export const LEADERBOARD_FORMAT = 'jev-arena-leaderboard';
export const LEADERBOARD_VERSION = 1;

/** What every fight of a table was played under. `brain.model` is the version that answered. */
export interface LadderTerms extends Timing {
  brain: BrainInfo;
  aids: Aids;
  /** A digest of what a release fixes: the rules, the wording and the look-ahead. */
  rules: string;
}

export const FORMATS = ['roundrobin', 'swiss'] as const;

/** With the fighters, all that decides which results a table counts. */
export interface Contest {
  terms: LadderTerms;
  arenas: { name: string; digest: string }[];
  /** Fights in a pairing. */
  games: number;
  pairing: (typeof FORMATS)[number];
  /** The opponents that each fighter must meet. */
  rounds: number;
}

export interface Contender extends Entrant {
  /** A digest of the text that it plays by. */
  text: string;
}

export interface Standing extends Contender {
  /** From 1. Equal ratings share a rank. */
  rank: number;
  /** Elo, and its 95% interval relative to the field's mean of 1000. */
  rating: number;
  low: number;
  high: number;
  /** Whether the gap to the next fighter down is within its own 95% interval. */
  tooCloseToCall: boolean;
  wins: number;
  draws: number;
  losses: number;
  /** Wins by knockout. */
  knockouts: number;
  /** Means for a fight. What the zone did is taken, but dealt by nobody. */
  damageDealt: number;
  damageTaken: number;
  latencyMs: number;
  /** Totals over its fights. */
  decisions: number;
  failures: number;
  costUsd: number;
}

/** The sides are places in `standings`. Read these through `fightsOf` and `headToHead`. */
export type FightRow = [
  red: number,
  blue: number,
  winner: Side | null,
  reason: 'ko' | 'time',
  ticks: number,
  replay: string,
];

/** `leaderboard.json`. It holds no time, so the same results always give the same bytes. */
export interface Leaderboard extends Contest {
  format: typeof LEADERBOARD_FORMAT;
  version: typeof LEADERBOARD_VERSION;
  /** False while fights are missing. */
  complete: boolean;
  costUsd: number;
  /** Best first. */
  standings: Standing[];
  /** The fights of the best fighters first. */
  fights: FightRow[];
}

export interface LadderFight {
  red: Standing;
  blue: Standing;
  winner: Side | null;
  reason: 'ko' | 'time';
  ticks: number;
  /** Relative to `leaderboard.json`, and safe in a URL as it is. */
  replay: string;
}

/** Every fight, or those of the fighter at this place in `standings`. */
export function fightsOf({ standings, fights }: Leaderboard, place?: number): LadderFight[] {
  return fights
    .filter(([red, blue]) => place === undefined || red === place || blue === place)
    .map(([red, blue, winner, reason, ticks, replay]) => ({
      red: standings[red],
      blue: standings[blue],
      winner,
      reason,
      ticks,
      replay,
    }));
}

export interface Meeting {
  wins: number;
  draws: number;
  losses: number;
  fights: (LadderFight & { outcome: 'wins' | 'draws' | 'losses' })[];
}

/** One row of the head-to-head matrix, by opponent's id. Those that it has not met are absent. */
export function headToHead(board: Leaderboard, place: number): Map<string, Meeting> {
  const row = new Map<string, Meeting>();
  for (const fight of fightsOf(board, place)) {
    const side = fight.red === board.standings[place] ? 'red' : 'blue';
    const { id } = side === 'red' ? fight.blue : fight.red;
    const meeting = row.get(id) ?? { wins: 0, draws: 0, losses: 0, fights: [] };
    const outcome = fight.winner === null ? 'draws' : fight.winner === side ? 'wins' : 'losses';
    meeting[outcome]++;
    meeting.fights.push({ ...fight, outcome });
    row.set(id, meeting);
  }
  return row;
}

/** "mock (rules, not AI), model mock-1, real time, with guard": it must stand beside every table. */
export function labelTerms({ brain, mode, latencyMs, aids }: LadderTerms): string {
  const timing = mode === 'lockstep' ? mode : `real time${latencyMs === null ? '' : ` at ${latencyMs} ms`}`;
  const help = labelAids(aids);
  return `${labelBrain(brain)}, model ${brain.model}, ${timing}${help && `, with ${help}`}`;
}
