import type { Leaderboard, Season } from '@jev-arena/ladder';
import { link } from '../shell/router.ts';

/** The present ladder, or a past season's. */
export interface Table {
  board: Leaderboard;
  season?: Season;
}

export function folderOf(season?: Season): string {
  return season ? `ladder/seasons/${season.id}` : 'ladder';
}

export function fighterLink(id: string, season?: Season): string {
  return link(['ladder', id], { season: season?.id });
}

export function tally({ wins, draws, losses }: { wins: number; draws: number; losses: number }): string {
  return `${wins}–${draws}–${losses}`;
}
