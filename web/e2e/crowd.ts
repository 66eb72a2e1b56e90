import type { FightRow, Leaderboard, Standing } from '@jev-arena/ladder';
import type { HostOptions } from './hosts.ts';

const ROUNDS = 12;

/** A made-up ladder of `size` fighters, f0 and on, with a Swiss ladder's number of fights. It has no replays. */
export function crowdOf(small: Leaderboard, size: number): HostOptions {
  const standings = Array.from({ length: size }, (_, i): Standing => {
    const model = small.standings[i % small.standings.length];
    const rating = 1400 - (800 * i) / size;
    const strategy = `${model.fighter.strategy} I recharge when my energy is below ${(i % 40) + 5} and my health is over ${(i % 97) + 1}.`;
    const fighter = { ...model.fighter, name: `Fighter ${i}`, strategy };
    return { ...model, id: `f${i}`, fighter, rank: i + 1, rating, low: rating - 120, high: rating + 120 };
  });
  const fights = Array.from({ length: size * ROUNDS }, (_, n): FightRow => {
    const red = n % size;
    const blue = (red + 1 + (Math.floor(n / size) >> 1)) % size;
    return [red, blue, n % 3 === 0 ? 'blue' : 'red', 'ko', 600, `replays/f${red}-vs-f${blue}-${n}.json`];
  });
  const text = JSON.stringify({ ...small, pairing: 'swiss', rounds: ROUNDS, standings, fights });
  return {
    site: { ladder: true, fighters: standings.map(({ id, fighter }) => ({ id, fighter })) },
    routes: (app) => app.get('/ladder/leaderboard.json', (c) => c.body(text)),
  };
}
