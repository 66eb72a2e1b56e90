import { type Entrant, LIMITS } from '@jev-arena/fighter';
import type { FightRow, Leaderboard, Standing } from '@jev-arena/ladder';
import { loadStarters } from '../../bench/starters.ts';
import { noise } from '../src/art/art.ts';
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

/** `size` fighters, f0 and on, who use the starters' words but share no sentence, and so compress as many authors' would. */
export function wordyField(size: number): Entrant[] {
  const starters = loadStarters().map(({ fighter }) => fighter);
  const words = starters.flatMap(({ strategy, tagline }) => `${strategy} ${tagline}`.split(/\s+/));
  let drawn = 0;
  const prose = (length: number): string =>
    Array.from({ length }, () => words[Math.floor(noise(drawn++) * words.length)])
      .join(' ')
      .slice(0, length)
      .trim();
  return Array.from({ length: size }, (_, i) => {
    const model = starters[i % starters.length];
    const reflexes = model.reflexes.map((reflex) => ({ ...reflex, when: prose(reflex.when.length) }));
    const strategy = prose(LIMITS.strategy / 2 + (i % 300));
    return {
      id: `f${i}`,
      fighter: { ...model, name: `Fighter ${i}`, tagline: prose(40), strategy, reflexes },
    };
  });
}
