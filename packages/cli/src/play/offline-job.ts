import { offlineBrain } from '@jev-arena/brains';
import { bySide, type Side } from '@jev-arena/engine';
import {
  type Corner,
  type FightResult,
  playFight,
  recordFight,
  type ReplayFile,
  type Setup,
  writeReplay,
} from '@jev-arena/match';
import type { OfflineBrain } from '@jev-arena/mind';

/** Some fights for one thread. Brains go by id, since functions cannot cross to another. */
export interface Job {
  setups: Setup<string>[];
  replays: boolean;
}

export interface Outcome {
  result: FightResult;
  /** Present when replays were asked for. */
  file: ReplayFile | null;
}

export function playOffline(setup: Setup<OfflineBrain>, replays: boolean): Outcome {
  if (!replays) return { result: playFight(setup), file: null };
  const replay = recordFight(setup);
  return { result: replay.result, file: writeReplay(replay) };
}

export function jobOf(setups: Setup<OfflineBrain>[], replays: boolean): Job {
  return { setups: setups.map((setup) => withBrains(setup, (brain) => brain.id)), replays };
}

export function runJob({ setups, replays }: Job): Outcome[] {
  return setups.map((setup) =>
    playOffline(
      withBrains(setup, (id) => offlineBrain(id)!),
      replays,
    ),
  );
}

function withBrains<From, To>(setup: Setup<From>, swap: (brain: From) => To): Setup<To> {
  return {
    ...setup,
    ...bySide((side: Side): Corner<To> => ({ ...setup[side], brain: swap(setup[side].brain) })),
  };
}
