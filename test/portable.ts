// Bundled, and run in each JavaScript engine by engines.external.test.ts.
import { offlineBrain } from '@jev-arena/brains';
import { bySide } from '@jev-arena/engine';
import { openReplay, recordFight, writeReplay } from '@jev-arena/match';

/** What is wrong with a stored replay, if anything. */
export function check(text: string): string | null {
  return openReplay(text).problem;
}

/** The digest of an offline fight played afresh on the same terms, brains and all. */
export function playAgain(text: string): string {
  const replay = openReplay(text).replay!;
  const corners = bySide((side) => ({ ...replay[side], brain: offlineBrain(replay[side].brain.id)! }));
  return writeReplay(recordFight({ ...replay, ...corners })).digest;
}
