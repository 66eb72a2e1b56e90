// Every starter against every other, and every state-blind policy against the starters, in every arena.
// Usage: npm run balance -- [arena] [seeds]
import { offlineBrain } from '@jev-arena/brains';
import {
  ALL_ACTIONS,
  type ArenaPlan,
  ARENAS,
  firstOpt,
  has,
  MOVES,
  Opt,
  OPTIONS,
  RULES,
  toSeconds,
} from '@jev-arena/engine';
import type { Entrant } from '@jev-arena/fighter';
import { type Corner, type FightResult, type Mode, MODES, playFight, scoreOf } from '@jev-arena/match';
import { NO_AIDS, type OfflineBrain } from '@jev-arena/mind';
import { loadStarters } from './starters.ts';

const [only, seedsArgument] = process.argv.slice(2);
const SEEDS = Number(seedsArgument ?? 100);
/** Blind policies are sifted on a few seeds, and the best of them measured on fresh ones. */
const SIFT_SEEDS = 1;
const FINALISTS = 24;
const MIRROR_SEEDS = 2000;

type Player = Corner<OfflineBrain>;
const starters = loadStarters().map((entrant): Player => ({
  ...entrant,
  brain: offlineBrain('mock')!,
  aids: NO_AIDS,
}));

/** One move, and the first legal action of a fixed order. */
function blind(move: Opt, order: Opt[], { fighter }: Entrant): Player {
  const id = `${OPTIONS[move]} + ${order.map((opt) => OPTIONS[opt]).join(' > ') || 'wait'}`;
  const seat: OfflineBrain['seat'] = () => (ask, answers) => {
    answers.options.fill(0);
    answers.options[has(ask.offered, move) ? move : firstOpt(ask.offered)] = 1;
    answers.options[order.find((opt) => has(ask.offered & ALL_ACTIONS, opt)) ?? Opt.wait] = 1;
  };
  return {
    id,
    fighter: { ...fighter, reflexes: [] },
    aids: NO_AIDS,
    brain: { id, kind: 'rules', model: 'blind', latencyMs: 100, seat },
  };
}

function orders(left: Opt[]): Opt[][] {
  return [
    [],
    ...left.flatMap((first) => orders(left.filter((opt) => opt !== first)).map((rest) => [first, ...rest])),
  ];
}

/** The score of `player`, playing each seed from both sides. */
function score(
  player: Player,
  opponents: Player[],
  arena: ArenaPlan,
  from: number,
  seeds: number,
  log?: FightResult[],
): number {
  let total = 0;
  for (const [i, opponent] of opponents.entries()) {
    for (let n = 0; n < seeds; n++) {
      const terms = {
        rules: RULES,
        arena,
        seed: from + i * seeds + n,
        mode: 'realtime',
        latencyMs: null,
      } as const;
      const legs = [
        playFight({ ...terms, red: player, blue: opponent }),
        playFight({ ...terms, red: opponent, blue: player }),
      ];
      total += scoreOf(legs[0], 'red') + scoreOf(legs[1], 'blue');
      log?.push(...legs);
    }
  }
  return total / (2 * seeds * opponents.length);
}

const percent = (share: number): string => `${Math.round(100 * share)}%`;
const mean = (values: number[]): number => values.reduce((a, b) => a + b, 0) / values.length;
const row = (cells: string[]): void => console.log(`| ${cells.join(' | ')} |`);

function asRed(player: Player, arena: ArenaPlan, mode: Mode): number {
  const terms = { rules: RULES, arena, mode, latencyMs: null, red: player, blue: player };
  return mean(
    Array.from({ length: MIRROR_SEEDS }, (_, seed) => scoreOf(playFight({ ...terms, seed }), 'red')),
  );
}

function report(arena: ArenaPlan): void {
  const results: FightResult[] = [];
  const grid = starters.map((a, i) =>
    starters.slice(0, i).map((b) => score(a, [b], arena, 0, SEEDS, results)),
  );
  const against = (i: number, j: number): number => (j < i ? grid[i][j] : 1 - grid[j][i]);
  console.log(`\n## ${arena.name}\n`);
  row(['', ...starters.map(({ id }) => id), 'all']);
  row(Array.from({ length: starters.length + 2 }, () => '---'));
  for (const [i, { id }] of starters.entries()) {
    const all = mean(starters.flatMap((_, j) => (i === j ? [] : [against(i, j)])));
    row([id, ...starters.map((_, j) => (i === j ? '' : percent(against(i, j)))), `**${percent(all)}**`]);
  }
  const knockouts = percent(mean(results.map((result) => +(result.reason === 'ko'))));
  console.log(
    `\n${results.length} fights: ${knockouts} knockouts, ${toSeconds(mean(results.map((r) => r.ticks))).toFixed(1)} s on average.\n`,
  );

  const mirrors = MODES.flatMap((mode) => starters.map((who) => asRed(who, arena, mode)));
  console.log(
    `Against itself, over ${MIRROR_SEEDS} seeds in each mode, a starter scores ${(100 * Math.min(...mirrors)).toFixed(1)}–${(100 * Math.max(...mirrors)).toFixed(1)}% as red.\n`,
  );

  const actions = [Opt.shoot, Opt.charge, Opt.shield, Opt.dash, Opt.melee];
  const policies = MOVES.flatMap((move) =>
    orders(actions).map((order) => blind(Opt[move], order, starters[0])),
  );
  const ranked = (players: Player[], from: number, seeds: number): { player: Player; share: number }[] =>
    players
      .map((player) => ({ player, share: score(player, starters, arena, from, seeds) }))
      .sort((a, b) => b.share - a.share);
  const sifted = ranked(policies, 1e6, SIFT_SEEDS).slice(0, 8 * FINALISTS);
  const finalists = ranked(
    sifted.map(({ player }) => player),
    2e6,
    5 * SIFT_SEEDS,
  ).slice(0, FINALISTS);
  console.log(`The best of ${policies.length} state-blind policies against the starters:\n`);
  for (const { player, share } of ranked(
    finalists.map((f) => f.player),
    3e6,
    SEEDS / 2,
  ).slice(0, 5)) {
    console.log(`- ${percent(share)}: ${player.id}`);
  }
}

for (const arena of ARENAS) if (!only || only === 'all' || arena.name === only) report(arena);
