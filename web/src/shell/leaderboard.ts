import type { Leaderboard } from '@jev-arena/ladder';
import { fetchJson } from './load.ts';
import { loadSite } from './site.ts';

/** The table in one of the site's folders. Null where the site has no ladder. */
export async function loadLeaderboard(folder: string = 'ladder'): Promise<Leaderboard | null> {
  if (!(await loadSite()).ladder) return null;
  return fetchJson(`${folder}/leaderboard.json`);
}
