import { randomStream } from '@jev-arena/engine';
import { digestOf } from '@jev-arena/match';
import { NO_AIDS } from '@jev-arena/mind';
import { Book } from '../book.ts';
import { scoreFromElo } from '../elo.ts';
import { contenderOf, replayPath } from '../identity.ts';
import type { Contest } from '../leaderboard.ts';
import { formatFor, nextStage, type Shard } from '../pairings.ts';
import type { LadderResult } from '../result.ts';

export function contender(id: string, changes = {}) {
  const fighter = { name: id, author: 'your-handle', color: '#112233', strategy: `Play as ${id}.` };
  const rest = { actions: {}, reflexes: [], fallback: 'advance' as const, min_confidence: 0 };
  return contenderOf({ id, fighter: { ...fighter, ...rest, ...changes } });
}

export const fieldOf = (size: number) => Array.from({ length: size }, (_, i) => contender(`f${i}`));

export function contestOf(size: number, changes: Partial<Contest> = {}): Contest {
  const brain = { id: 'mock', kind: 'rules' as const, model: 'mock-1' };
  return {
    terms: { brain, mode: 'realtime', latencyMs: null, aids: NO_AIDS, rules: '0'.repeat(16) },
    arenas: [{ name: 'pillars', digest: '1'.repeat(16) }],
    games: 2,
    ...formatFor(size, changes.pairing ?? 'auto', undefined),
    ...changes,
  };
}

interface Options {
  elo?: (id: string) => number;
  salt?: string;
  most?: number;
  shard?: Shard;
}

/** Plays what is missing between fighters of known strength. A fight always ends the same way for one salt. */
export function simulate(
  book: Book,
  { elo = (id) => 20 * Number(id.slice(1)), salt = '', most = Infinity, shard }: Options = {},
) {
  const results: LadderResult[] = [];
  for (let stage; (stage = nextStage(book, shard)).fixtures.length > 0;) {
    for (const { red, blue, arena, number } of stage.fixtures) {
      if (results.length === most) return results;
      const digest = digestOf([red.id, blue.id, arena, number, salt]);
      const luck = randomStream(digest, 'luck')();
      const totals = {
        dealt: 70.1,
        taken: 80.3,
        decisions: 100,
        failures: 1,
        latencyMs: 230,
        costUsd: 0.0071,
      };
      const result: LadderResult = {
        version: 1,
        terms: book.terms,
        brain: book.contest.terms.brain.id,
        model: book.contest.terms.brain.model,
        arena: book.contest.arenas[arena],
        number,
        salt,
        seed: 0,
        round: stage.round,
        winner: luck < scoreFromElo(elo(red.id) - elo(blue.id)) ? 'red' : 'blue',
        reason: 'ko',
        ticks: 500,
        red: { id: red.id, text: red.text, ...totals },
        blue: { id: blue.id, text: blue.text, ...totals },
        replay: replayPath(red.id, blue.id, digest),
        digest,
      };
      book.add(result);
      results.push(result);
    }
    if (shard) break;
  }
  return results;
}
