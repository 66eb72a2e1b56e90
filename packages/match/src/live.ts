import { bySide, SIDES } from '@jev-arena/engine';
import { isRemote } from '@jev-arena/mind';
import { type Clock, VIRTUAL_CLOCK, wallClock } from './clock.ts';
import { Fight } from './fight.ts';
import { Line } from './line.ts';
import { isCounted, type Replay } from './replay.ts';
import { isRacing, type Setup } from './setup.ts';

export interface LiveOptions {
  /** Paces the fight for someone who watches. Remote brains in real time are paced in any case. */
  watched?: boolean;
  /** Stops the fight and any call in flight. What was played is still returned. */
  signal?: AbortSignal;
  /** After every tick. Read `header`, `world`, `decisions` and each seat's `thinking`; change nothing. */
  onTick?: (fight: Fight) => void;
}

export const INTERRUPTED = 'The fight was interrupted.';

/** Plays a fight with any brains. A brain's trouble ends in a void or stopped replay, not in a rejection. */
export async function playLive(setup: Setup, { watched, signal, onTick }: LiveOptions = {}): Promise<Replay> {
  const fight = new Fight(setup, true);
  const { world } = fight;
  const remotes = [fight.red, fight.blue].flatMap((seat) =>
    isRemote(seat.brain) ? [new Line(fight, seat, seat.brain, isRacing(seat.timing), signal)] : [],
  );
  const human = SIDES.some((side) => setup[side].brain.kind === 'human');
  const clock: Clock = watched || human || remotes.some((line) => line.racing) ? wallClock() : VIRTUAL_CLOCK;
  const halted = (): boolean => signal?.aborted === true || remotes.some((line) => line.halted);

  await Promise.all(remotes.map((line) => line.warmUp()));
  while (!world.ending && !halted()) {
    await clock.until(world.tick);
    if (halted()) break;
    fight.ask();
    for (const line of remotes) line.send();
    const due = remotes.filter((line) => line.holdsTheWorld());
    if (due.length > 0) {
      await Promise.all(due.map((line) => line.settled));
      if (halted()) break;
      clock.resume(world.tick);
    }
    fight.advance();
    onTick?.(fight);
  }

  // An answer still on its way is paid for, so it is waited for and counted.
  await Promise.all(remotes.map((line) => line.close()));
  const replay = fight.replay(
    bySide(
      (side) => remotes.find((line) => line.seat.side === side)?.unlanded() ?? { inputTokens: 0, nanoUsd: 0 },
    ),
  );
  if (!isCounted(replay.result)) {
    const notes = remotes.map((line) => line.stop?.message ?? line.complaint()).filter(Boolean);
    replay.result.note = (signal?.aborted ? INTERRUPTED : [...new Set(notes)].join(' ')).slice(0, 1000);
  }
  return replay;
}
