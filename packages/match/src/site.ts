import type { Entrant } from '@jev-arena/fighter';
import type { BrainInfo } from '@jev-arena/mind';

/** A remote brain as the page and `brains` list it. It never holds a key or a URL's credentials. */
export interface BrainListing extends BrainInfo {
  ready: boolean;
  /** How to enable it, where it is not ready. */
  setup: string;
}

/** `site.json`: what the page learns from the local server, or from the static site's own files. */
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
