import { link } from '../shell/router.ts';

/** To a replay of the site's: `replay` is relative to the `leaderboard.json` in `folder`. `t` is in seconds. */
export function replayLink(replay: string, folder: string = 'ladder', t?: number): string {
  return link(['replays', ...`${folder}/${replay}`.split('/')], { t });
}

/** The files that the user has opened on this visit, by the name that their links carry. */
export const ownFiles = new Map<string, File>();

export function openFile(file: File): void {
  // Unlike a count, this cannot make a link from before a reload open some other file.
  const key = Math.random().toString(36).slice(2, 8);
  ownFiles.set(key, file);
  location.hash = link(['replays', 'file', key]);
}
