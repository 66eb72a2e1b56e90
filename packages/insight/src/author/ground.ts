import { DEFAULT_ARENA, RULES } from '@jev-arena/engine';
import type { Entrant } from '@jev-arena/fighter';
import { type FightResult, playFight, recordFight, type Replay, type Setup } from '@jev-arena/match';
import { NO_AIDS, type OfflineBrain } from '@jev-arena/mind';

export interface Fought {
  /** The very object that was handed in. */
  setup: Setup;
  result: FightResult;
  /** Present when asked for, and always for a remote brain. */
  replay: Replay | null;
  /** Where the replay is stored, if it is. */
  file?: string;
}

/** A way of playing fights: on threads, on a remote brain, or in a page's worker. */
export interface Ground {
  /** A fight with the fighter under study in red. It keeps red's brain and aids when it changes sides. */
  setup(fighter: Entrant, opponent: Entrant, seed: number): Setup;
  /** Yields the fights in any order. Leaving some out, or stopping one, means that no more can be played. */
  play(setups: Iterable<Setup>, record: boolean): AsyncIterable<Fought> | Iterable<Fought>;
}

/** Plays on this thread. */
export function offlineGround(
  brain: OfflineBrain,
  terms: Partial<Pick<Setup, 'arena' | 'mode' | 'latencyMs'>> = {},
): Ground {
  const corner = ({ id, fighter }: Entrant): Setup['red'] => ({ id, fighter, brain, aids: NO_AIDS });
  return {
    setup: (fighter, opponent, seed) => ({
      rules: RULES,
      arena: DEFAULT_ARENA,
      mode: 'realtime',
      latencyMs: null,
      ...terms,
      seed,
      red: corner(fighter),
      blue: corner(opponent),
    }),
    play: playHere,
  };
}

export function* playHere(setups: Iterable<Setup>, record: boolean): Generator<Fought> {
  for (const setup of setups as Iterable<Setup<OfflineBrain>>) {
    const replay = record ? recordFight(setup) : null;
    yield { setup, replay, result: replay?.result ?? playFight(setup) };
  }
}
