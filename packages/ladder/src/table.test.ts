import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Book } from './book.ts';
import { contenderOf, seedOf } from './identity.ts';
import { headToHead } from './leaderboard.ts';
import { escapeMarkdown, leaderboardMarkdown } from './markdown.ts';
import { ladderResultSchema } from './result.ts';
import { leaderboardSchema } from './schemas.ts';
import { leaderboardOf, writeLeaderboard } from './table.ts';
import { contender, contestOf, fieldOf, simulate } from './testing/simulation.ts';

function played(field, games, elo) {
  const book = new Book(contestOf(field.length, { games }), field);
  simulate(book, { elo });
  return leaderboardOf(book);
}

test('adds up each fighter, and tells a clear lead from a close one', () => {
  const board = played(fieldOf(3), 40, (id) => (id === 'f2' ? 5000 : 0));
  expect(board.standings[0]).toMatchObject({
    id: 'f2',
    rank: 1,
    wins: 80,
    draws: 0,
    losses: 0,
    knockouts: 80,
    damageDealt: 70.1,
    damageTaken: 80.3,
    latencyMs: 230,
    failures: 80,
    costUsd: 0.568,
  });
  expect(board.standings.map((row) => row.tooCloseToCall)).toEqual([false, true, false]);
  expect(headToHead(board, 1).get('f2')).toMatchObject({ wins: 0, draws: 0, losses: 40 });
  expect(leaderboardSchema.parse(JSON.parse(writeLeaderboard(board)))).toEqual(board);
});

test('a draw is half a win, and equals share a rank', () => {
  const log = simulate(new Book(contestOf(2), fieldOf(2))).map((result) => ({ ...result, winner: null }));
  const level = { rank: 1, rating: 1000, wins: 0, draws: 2, losses: 0 };
  expect(leaderboardOf(new Book(contestOf(2), fieldOf(2), log)).standings).toMatchObject([level, level]);
});

test.each([
  ['a|b\\|', 'a&#124;b&#92;&#124;'],
  ['<img src=x>&lt;', '&lt;img src=x&gt;&amp;lt;'],
  ['[x](http://y) www.y', '\\[x\\](http\\://y) www\\.y'],
  ['*`_~$ @you #1', '\\*\\`\\_\\~\\$ \\@you \\#1'],
  ['two\nlines', 'two&#92;nlines'],
])('%j stays text in Markdown', (text, escaped) => {
  expect(escapeMarkdown(text)).toBe(escaped);
});

test('the Markdown says what played it, and holds no markup of a fighter', () => {
  const field = [contender('f0', { name: '<b>|[x](y)', tagline: '<script>' }), contender('f1')];
  const board = played(field, 2, () => 0);
  const markdown = leaderboardMarkdown(board);
  expect(markdown).toContain('mock (rules, not AI)');
  expect(markdown).not.toMatch(/<b>|<script>|[^\\]\[x/);
  for (const fight of board.fights) expect(markdown).toContain(`](${fight[5]})`);
});

// Never write this folder again: it stands for the ladders that users have stored.
test('a ladder stored in format 1 still follows from its log', () => {
  const stored = (name) => readFileSync(new URL(`testing/format-1/${name}`, import.meta.url), 'utf8');
  const board = leaderboardSchema.parse(JSON.parse(stored('leaderboard.json')));
  const lines = stored('results.jsonl').trim().split('\n');
  const log = lines.map((line) => ladderResultSchema.parse(JSON.parse(line)));
  const rebuilt = leaderboardOf(new Book(board, board.standings.map(contenderOf), log));
  expect(rebuilt).toEqual(board);
  expect(leaderboardMarkdown(rebuilt)).toBe(stored('LEADERBOARD.md'));
  for (const { red, blue, arena, number, salt, seed } of log)
    expect(seedOf(red.id, blue.id, arena.name, number, salt)).toBe(seed);
});
