import { printable } from '@jev-arena/document';
import { labelTerms, type Leaderboard, recordCells } from '@jev-arena/ladder';
import type { Run } from '../results/play-missing.ts';
import { color, dollars, print, printJson, table } from '../terminal.ts';

const MOST_ROWS = 30;

export function printLadderJson(board: Leaderboard, run: Run, more: object = {}): void {
  const { played, voided, costUsd } = run;
  const standings = board.standings.map(({ id, fighter, rating, low, high, wins, draws, losses }) => {
    return { id, name: fighter.name, rating, low, high, wins, draws, losses };
  });
  const reused = Math.max(0, board.fights.length - played);
  const { brain } = board.terms;
  printJson({ played, reused, voided, costUsd, complete: board.complete, brain, ...more, standings });
}

export function printLadder(board: Leaderboard, run: Run, json: boolean | undefined, verb = 'played'): void {
  if (json) return printLadderJson(board, run);
  const { standings } = board;
  const paid = board.costUsd > 0;
  const rows = standings
    .slice(0, MOST_ROWS)
    .map((row) => [
      `${row.rank}${row.tooCloseToCall ? ' ≈' : '  '}`,
      printable(row.fighter.name),
      Math.round(row.rating),
      `${Math.round(row.low)}–${Math.round(row.high)}`,
      ...recordCells(row),
      ...(paid ? [dollars(row.costUsd)] : []),
    ]);
  const head = ['#  ', 'fighter', 'Elo', '95%', 'W-D-L', 'KOs', 'dealt', 'taken', 'latency', 'failed'];
  print(`Played by ${printable(labelTerms(board.terms))}`);
  print(table([paid ? [...head, 'cost'] : head, ...rows], 'rlr'));
  if (standings.length > MOST_ROWS) print(`… and ${standings.length - MOST_ROWS} more, in LEADERBOARD.md`);
  if (standings.some((row) => row.tooCloseToCall))
    print(color.dim('≈ its lead over the next is too close to call'));
  const counts = [
    `${run.played} ${verb}`,
    `${Math.max(0, board.fights.length - run.played)} reused`,
    ...(run.voided > 0 ? [`${run.voided} void`] : []),
    ...(run.costUsd > 0 ? [`${dollars(run.costUsd)} spent`] : []),
  ];
  print(`Fights: ${counts.join(', ')}.${board.complete ? '' : ' Some are still to be played.'}`);
}
