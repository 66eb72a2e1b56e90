import type { Replay } from './replay.ts';

/** The built page that plays alone, beside the site's `index.html`. */
export const PLAYER_PAGE = 'player.html';

/** How that page starts, and so every page that is made from it. */
export const PAGE_START = '<!doctype html>\n<html lang="en" data-jev-arena-export=';

export interface PageReplay {
  name: string;
  /** The replay's file, which the page verifies as it opens it. */
  text: string;
}

const SLOT = '<script id="replays" type="application/json">';

export function pageReplay({ red, blue, seed }: Replay, text: string): PageReplay {
  return { name: `${red.fighter.name} – ${blue.fighter.name} · ${seed}`, text };
}

/** Puts replays into the player page. With no "<" left in them, no fighter's words can become markup. */
export function writePage(player: string, replays: PageReplay[]): string {
  const at = player.lastIndexOf(SLOT);
  if (at < 0) throw new Error(`${PLAYER_PAGE} is not the page that was built for it.`);
  const start = at + SLOT.length;
  const data = JSON.stringify(replays).replaceAll('<', '\\u003c');
  return player.slice(0, start) + data + player.slice(player.indexOf('</script>', start));
}
