import { printable } from '@jev-arena/document';
import { isRemote } from '@jev-arena/mind';
import { headToHead, labelTerms, type Leaderboard, type Meeting, type Standing } from './leaderboard.ts';
import type { Season } from './seasons.ts';

// `verify` holds a stored LEADERBOARD.md against what this file writes, so a new layout needs a new format version.

const MOST_IN_MATRIX = 20;
const MOST_LINKS_IN_CELL = 6;

/** Users' text, so that it stays text in a paragraph or a table's cell. */
export function escapeMarkdown(text: string): string {
  return printable(text)
    .replace(
      /[&<>|\\]/g,
      (sign) => ({ '&': '&amp;', '<': '&lt;', '>': '&gt;' })[sign] ?? `&#${sign.charCodeAt(0)};`,
    )
    .replace(/[[\]*_`~$:@]|(?<!&)#|(?<=www)\./gi, '\\$&');
}

/** The first `left` columns are text and the rest figures. Cells must be escaped already. */
export function markdownTable([head, ...body]: (string | number)[][], left: number): string {
  const rule = head.map((_, i) => (i < left ? '---' : '--:'));
  return [head, rule, ...body].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

const nameOf = ({ fighter }: Standing): string => escapeMarkdown(fighter.name);
const money = (amount: number): string => `$${amount.toFixed(amount > 0 ? 4 : 0)}`;

/** W-D-L, knockouts, damage dealt and taken, latency and failures, as every table shows them. */
export function recordCells(row: Standing): (string | number)[] {
  return [
    `${row.wins}-${row.draws}-${row.losses}`,
    row.knockouts,
    Math.round(row.damageDealt),
    Math.round(row.damageTaken),
    `${row.latencyMs} ms`,
    row.failures,
  ];
}

function standingsTable({ standings }: Leaderboard): string {
  const head = ['#', 'Fighter', 'Author', 'Elo', '95% interval', 'W-D-L', 'KOs', 'Dealt', 'Taken'];
  const rows = standings.map((row) => [
    `${row.rank}${row.tooCloseToCall ? ' ≈' : ''}`,
    `**${nameOf(row)}**${row.fighter.tagline ? `<br>${escapeMarkdown(row.fighter.tagline)}` : ''}`,
    escapeMarkdown(row.fighter.author),
    Math.round(row.rating),
    `${Math.round(row.low)} to ${Math.round(row.high)}`,
    ...recordCells(row),
    money(row.costUsd),
  ]);
  return markdownTable([[...head, 'Latency', 'Failures', 'Cost'], ...rows], 3);
}

function cell(meeting: Meeting | undefined): string {
  if (!meeting) return '';
  const { wins, draws, losses, fights } = meeting;
  const links = fights
    .slice(0, MOST_LINKS_IN_CELL)
    .map(({ outcome, replay }) => `[${outcome[0].toUpperCase()}](${replay})`);
  return `${wins}-${draws}-${losses}<br>${links.join(' ')}${fights.length > links.length ? ' …' : ''}`;
}

function matrix(board: Leaderboard): string {
  const shown = board.standings.slice(0, MOST_IN_MATRIX);
  const rows = shown.map((standing, place) => {
    const meetings = headToHead(board, place);
    return [
      `**${nameOf(standing)}**`,
      ...shown.map(({ id }) => (id === standing.id ? '–' : cell(meetings.get(id)))),
    ];
  });
  return markdownTable([['', ...shown.map(nameOf)], ...rows], 1);
}

export function leaderboardMarkdown(board: Leaderboard): string {
  const { terms, standings, fights, arenas, games } = board;
  const format = board.pairing === 'swiss' ? `Swiss, ${board.rounds} opponents each` : 'Round robin';
  const offline = isRemote(terms.brain) ? '' : ' No AI model played these fights.';
  const top =
    standings.length > MOST_IN_MATRIX ? ` Only the top ${MOST_IN_MATRIX} fit here: the site has all.` : '';
  const paragraphs = [
    '# Leaderboard',
    `Played by **${escapeMarkdown(labelTerms(terms))}**.${offline}`,
    `${format}, ${games} a pairing, in ${arenas.map(({ name }) => escapeMarkdown(name)).join(', ')}. ` +
      `Fighters: ${standings.length}. Fights: ${fights.length}. Cost: ${money(board.costUsd)}.` +
      (board.complete ? '' : ' **Some fights are still to be played.**'),
    standingsTable(board),
    '≈ marks a fighter whose lead over the next is too close to call. ' +
      'Elo is a Bradley–Terry fit to all the fights at once, with a mean of 1000. Damage is the mean for a fight.',
    '## Head to head',
    `Wins, draws and losses of the row against the column. Each letter links to a replay.${top}`,
    matrix(board),
  ];
  return `${paragraphs.join('\n\n')}\n`;
}

export function hallOfFameMarkdown(seasons: Season[]): string {
  const rows = seasons.map(({ id, name, date, terms, podium, fighters, fights }) => [
    `[${escapeMarkdown(name)}](${id}/LEADERBOARD.md)`,
    date,
    podium
      .map((each) => `${each.rank}. **${escapeMarkdown(each.name)}** by ${escapeMarkdown(each.author)}`)
      .join('<br>'),
    escapeMarkdown(labelTerms(terms)),
    fighters,
    fights,
  ]);
  const head = ['Season', 'Archived', 'Podium', 'Played by', 'Fighters', 'Fights'];
  return `# Hall of fame\n\n${markdownTable([head, ...rows], 4)}\n`;
}
