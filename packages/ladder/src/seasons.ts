import type { LadderTerms, Leaderboard } from './leaderboard.ts';

export const SEASONS_FORMAT = 'jev-arena-seasons';
export const SEASONS_VERSION = 1;

export interface Season {
  /** Its ladder is frozen in `seasons/<id>/`, with a `leaderboard.json` and replays of its own. Safe in a URL. */
  id: string;
  name: string;
  /** As 2027-01-31. */
  date: string;
  terms: LadderTerms;
  fighters: number;
  fights: number;
  /** Ranks 1 to 3, for the hall of fame. */
  podium: { rank: number; id: string; name: string; author: string; color: string; rating: number }[];
}

/** `seasons/seasons.json` in a ladder. The file is absent until a season has been archived. */
export interface Seasons {
  format: typeof SEASONS_FORMAT;
  version: typeof SEASONS_VERSION;
  /** Newest first. */
  seasons: Season[];
}

/** Where many share a rank, the hall of fame still shows only so many. */
const MOST_ON_PODIUM = 6;

export function seasonOf(
  { terms, standings, fights }: Leaderboard,
  id: string,
  name: string,
  date: string,
): Season {
  const podium = standings
    .filter(({ rank }) => rank <= 3)
    .slice(0, MOST_ON_PODIUM)
    .map(({ rank, id: fighterId, rating, fighter }) => {
      return {
        rank,
        id: fighterId,
        name: fighter.name,
        author: fighter.author,
        color: fighter.color,
        rating,
      };
    });
  return { id, name, date, terms, fighters: standings.length, fights: fights.length, podium };
}
