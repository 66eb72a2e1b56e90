import { type Side, SIDES, TICKS_PER_SECOND, toSeconds } from '@jev-arena/engine';
import { type Decision, Film, inspect } from '@jev-arena/match';
import { UsageError } from '../exit.ts';
import { loadReplay, replayFiles } from '../replays.ts';
import { drained, print, printJson } from '../terminal.ts';
import { describeMoment } from '../views/moment.ts';
import { tellStory } from '../views/story.ts';

interface Options {
  at?: number;
  side?: Side;
  json?: boolean;
}

export async function run(paths: string[], { at, side, json }: Options): Promise<void> {
  const files = replayFiles(paths);
  if (files.length === 0) throw new UsageError(`There are no replays in ${paths.join(', ')}.`);
  for (const file of files) {
    const { replay } = loadReplay(file);
    const film = new Film(replay, replay.result.ticks);
    const sides = side ? [side] : SIDES;
    if (at !== undefined && at > toSeconds(film.lastTick)) {
      throw new UsageError(
        `The fight in ${file} ends at ${toSeconds(film.lastTick)} s. Give --at an earlier moment.`,
      );
    }
    const decisions =
      at === undefined
        ? film.decisions().filter((d) => sides.includes(d.side))
        : sides.flatMap((each) => inForce(film, each, at));
    if (json) for (const decision of decisions) printJson(inspect(film, decision));
    else if (at === undefined) print(tellStory(file, replay, film, sides));
    else for (const decision of decisions) print(describeMoment(film, decision));
    await drained();
  }
}

/** The last decision to have landed, or before any has, the one being thought about. */
function inForce(film: Film, side: Side, seconds: number): Decision[] {
  const all = film.recording.decisions[side];
  const tick = Math.floor(seconds * TICKS_PER_SECOND + 1e-6);
  const decision = all.findLast((d) => d.tick <= tick) ?? all.at(0);
  return decision ? [decision] : [];
}
