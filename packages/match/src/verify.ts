import { bySide, hashWorld, SIDES, TICKS_PER_SECOND } from '@jev-arena/engine';
import { Audit } from './audit.ts';
import { Playback } from './playback.ts';
import { type FightResult, isCounted, type Replay } from './replay.ts';
import { resultOf, Tally } from './tally.ts';

/** Plays the fight again and checks every claim in it. Returns the first thing that is wrong, or null. */
export function verifyReplay(replay: Replay): string | null {
  let problem: string | null = null;
  const tallies = bySide(() => new Tally());
  const playback = new Playback(replay, (decision, fizzled) => {
    (decision.side === 'red' ? tallies.red : tallies.blue).count(decision);
    if (fizzled !== decision.fizzled) {
      problem ??= `tick ${decision.tick}: ${decision.side}'s action ${fizzled ? 'fizzles, but is not marked so' : 'is marked as fizzled, but works'}`;
    }
  });
  const { world } = playback;
  const { ticks } = replay.result;
  const red = new Audit(replay, world, 'red');
  const blue = new Audit(replay, world, 'blue');

  while (world.tick < ticks) {
    if (world.ending) return `tick ${world.tick}: the fight ends here, not at tick ${ticks}`;
    if (
      world.tick % TICKS_PER_SECOND === 0 &&
      hashWorld(world) !== replay.hashes[world.tick / TICKS_PER_SECOND]
    ) {
      return `tick ${world.tick}: the world differs from its recorded hash`;
    }
    const wrong = red.check() ?? blue.check();
    if (wrong) return `tick ${world.tick}: ${wrong}`;
    playback.advance();
    if (problem) return problem;
  }
  if (replay.hashes.length !== Math.ceil(ticks / TICKS_PER_SECOND))
    return 'it has hashes for seconds that were not played';
  for (const side of SIDES) tallies[side].close(replay.unlanded[side]);
  const wrong = red.finish() ?? blue.finish() ?? compareResults(replay.result, resultOf(world, tallies));
  return wrong && `tick ${ticks}: ${wrong}`;
}

function compareResults({ note, ...claimed }: FightResult, actual: FightResult): string | null {
  if (note !== undefined && isCounted(actual))
    return 'the result gives a reason for stopping, but the fight was finished';
  return difference(claimed, actual, 'result');
}

function difference(claimed: unknown, actual: unknown, path: string): string | null {
  if (typeof claimed !== 'object' || claimed === null) {
    return claimed === actual ? null : `${path} is ${String(claimed)}, but the fight gives ${String(actual)}`;
  }
  for (const [key, value] of Object.entries(claimed)) {
    const found = difference(value, (actual as Record<string, unknown>)[key], `${path}.${key}`);
    if (found) return found;
  }
  return null;
}
