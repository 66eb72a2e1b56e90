import type { Entrant } from '@jev-arena/fighter';
import type { BrainInfo } from '@jev-arena/mind';

/** A remote brain as the page and `brains` list it. It never holds a key or a URL's credentials. */
export interface BrainListing extends BrainInfo {
  ready: boolean;
  /** How to enable it, where it is not ready. */
  setup: string;
}

/** What the page learns from the local server, or from the static site's own files. */
export interface Site {
  fighters: Entrant[];
  /** "owner/name" on GitHub, where fighters are added by pull request. */
  repository: string | null;
  /** Whether `ladder/leaderboard.json` is there. */
  ladder: boolean;
  /** Whether `ladder/seasons/seasons.json` is there. */
  seasons: boolean;
  brains: BrainListing[];
  /** Whether `api/` relays to remote brains. */
  relay: boolean;
}

/** `site.json`. A large field would hold up the first fight, so it has only the first batch of fighters. */
export interface SiteIndex extends Site {
  batches: { file: string; ids: string[] }[];
}

const BATCH = 25;

/** The content of `site.json` and of the files that it names, by relative URL. */
export function siteFiles(site: Site): Map<string, SiteIndex | Entrant[]> {
  const index: SiteIndex = { ...site, fighters: site.fighters.slice(0, BATCH), batches: [] };
  const files = new Map<string, SiteIndex | Entrant[]>([['site.json', index]]);
  for (let from = BATCH; from < site.fighters.length; from += BATCH) {
    const file = `field/${from / BATCH}.json`;
    const fighters = site.fighters.slice(from, from + BATCH);
    index.batches.push({ file, ids: fighters.map(({ id }) => id) });
    files.set(file, fighters);
  }
  return files;
}
