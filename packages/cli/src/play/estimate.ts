import { offlineBrain } from '@jev-arena/brains';
import { bySide, SIDES, toSeconds } from '@jev-arena/engine';
import { Film, inspect, isRacing, recordFight, type Setup, timingOf } from '@jev-arena/match';
import { type BrainRequest, isRemote, type RemoteBrain } from '@jev-arena/mind';

export interface Estimate {
  calls: number;
  /** Null if any brain's price is unknown. */
  costUsd: number | null;
  seconds: number;
}

export const USUAL_LATENCY_MS: Record<RemoteBrain['kind'], number> = { decision: 250, chat: 2000 };
const REHEARSALS = 3;

/** Rehearses the fight on `mock` at each remote brain's usual speed, and scales up. Offline fights count as free. */
export function estimate(
  setup: Setup,
  fights: number,
  concurrency: number,
  costOf: (brain: RemoteBrain, request: BrainRequest) => number | null,
): Estimate {
  const mock = offlineBrain('mock')!;
  const corners = bySide((side) => {
    const { brain } = setup[side];
    const latencyMs = isRemote(brain) ? USUAL_LATENCY_MS[brain.kind] : mock.latencyMs;
    return { ...setup[side], brain: { ...mock, latencyMs } };
  });
  const share = fights / REHEARSALS;
  const total = { calls: 0, costUsd: 0, seconds: 0 };
  for (let i = 0; i < REHEARSALS; i++) {
    const replay = recordFight({ ...setup, ...corners, seed: i });
    const film = new Film(replay, replay.result.ticks);
    let seconds = 0;
    for (const side of SIDES) {
      const { brain } = setup[side];
      const asked = replay.decisions[side].filter((decision) => decision.answers);
      if (!isRemote(brain) || asked.length === 0) continue;
      const { request } = inspect(film, asked[asked.length >> 1]);
      total.calls += share * asked.length;
      total.costUsd += share * asked.length * (costOf(brain, request!) ?? NaN);
      const waiting = (asked.length * USUAL_LATENCY_MS[brain.kind]) / 1000;
      seconds = Math.max(
        seconds,
        isRacing(timingOf(replay, side)) ? toSeconds(replay.result.ticks) : waiting,
      );
    }
    total.seconds += (Math.ceil(fights / concurrency) * seconds) / REHEARSALS;
  }
  const { calls, costUsd, seconds } = total;
  return { calls: Math.round(calls), costUsd: Number.isNaN(costUsd) ? null : costUsd, seconds };
}
