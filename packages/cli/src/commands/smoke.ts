import { printable } from '@jev-arena/document';
import type { Entrant } from '@jev-arena/fighter';
import { escapeMarkdown, markdownTable, seedOf } from '@jev-arena/ladder';
import { labelBrain } from '@jev-arena/mind';
import { EXIT, type ExitStatus } from '../exit.ts';
import { checkFighters } from '../fighter-checks.ts';
import { idOf, loadOpponents } from '../fighters.ts';
import { locate } from '../files.ts';
import { inert, problemLines } from '../github.ts';
import { Venue } from '../play/venue.ts';
import type { PlayOptions } from '../program/options.ts';
import { Progress } from '../progress.ts';
import { playMissing } from '../results/play-missing.ts';
import { color, percent, print, printJson, table, tell } from '../terminal.ts';

interface Options extends PlayOptions {
  games: number;
  markdown?: boolean;
  json?: boolean;
}

interface Row {
  opponent: Entrant;
  wins: number;
  draws: number;
  losses: number;
  knockouts: number;
}

const COUNTS = ['wins', 'draws', 'losses', 'knockouts'] as const;

function show({ id, fighter }: Entrant, rows: Row[], brain: string, options: Options): void {
  const [wins, draws, losses, knockouts] = COUNTS.map((key) => rows.reduce((sum, row) => sum + row[key], 0));
  if (options.json) {
    const opponents = rows.map(({ opponent, ...counts }) => ({ id: opponent.id, ...counts }));
    return printJson({ id, ok: true, brain, wins, draws, losses, knockouts, opponents });
  }
  const text = options.markdown ? escapeMarkdown : inert;
  const line = (name: string, row: Omit<Row, 'opponent'>): (string | number)[] => [
    text(name),
    `${row.wins}-${row.draws}-${row.losses}`,
    percent((row.wins + row.draws / 2) / (row.wins + row.draws + row.losses || 1)),
    row.knockouts,
  ];
  const cells = [
    ['Opponent', 'W-D-L', 'Score', 'KOs'],
    ...rows.map((row) => line(row.opponent.fighter.name, row)),
    line('Whole field', { wins, draws, losses, knockouts }),
  ];
  const title = text(`${fighter.name} by ${fighter.author}`);
  const note = text(`The file is valid. These practice fights were played by ${brain}, and do not count.`);
  print(
    options.markdown
      ? `### ${title}\n\n${note}\n\n${markdownTable(cells, 1)}\n`
      : `${color.bold(title)}\n${note}\n${table(cells)}\n`,
  );
}

/** The fighters, or null once every problem has been shown. */
function validate(files: string[], options: Options): Entrant[] | null {
  const checks = [...checkFighters(files, options.fighters)];
  for (const { file, problems } of checks) {
    if (options.json && problems.length > 0) printJson({ id: idOf(file), ok: false, errors: problems });
    for (const problem of options.json ? [] : problems) {
      if (options.markdown) print(`- **Invalid:** ${escapeMarkdown(locate(file, problem))}`);
      (options.markdown ? tell : print)(problemLines(file, problem));
    }
  }
  const entrants = checks.flatMap(({ file, fighter }) => (fighter ? [{ id: idOf(file), fighter }] : []));
  return entrants.length === checks.length ? entrants : null;
}

export async function run(files: string[], options: Options): Promise<ExitStatus> {
  const entrants = validate(files, options);
  if (!entrants) return EXIT.checkFailed;
  // A check that anyone runs must cost nothing, even where a key is set.
  return Venue.open({ ...options, brain: options.brain ?? 'mock' }, async (venue) => {
    const terms = await venue.terms();
    const brain = [...new Set([terms.brains.red, terms.brains.blue].map(labelBrain))].join(' and ');
    for (const entrant of entrants) {
      const rows = loadOpponents(options.fighters, [entrant.id]).map((opponent): Row => {
        return { opponent, wins: 0, draws: 0, losses: 0, knockouts: 0 };
      });
      const jobs = rows.flatMap((row) => Array.from({ length: options.games }, (_, game) => ({ row, game })));
      if (jobs.length > 0) venue.announce(terms.setup(entrant, rows[0].opponent, 0), jobs.length);
      const progress = new Progress(jobs.length, options.quiet);
      const { stop } = await playMissing(venue, {
        jobs,
        progress,
        remote: terms.remote,
        replays: false,
        setupOf({ row: { opponent }, game }) {
          const seed = seedOf(entrant.id, opponent.id, '', game, `smoke ${options.seed ?? 0}`);
          return game % 2 ? terms.setup(opponent, entrant, seed) : terms.setup(entrant, opponent, seed);
        },
        save({ row, game }, { result }) {
          const won = result.winner === (game % 2 ? 'blue' : 'red');
          row[won ? 'wins' : result.winner ? 'losses' : 'draws']++;
          if (won && result.reason === 'ko') row.knockouts++;
        },
      });
      progress.end();
      show(entrant, rows, brain, options);
      if (stop === null) continue;
      tell(`stopped: ${printable(stop)}`);
      return EXIT.brain;
    }
    return EXIT.done;
  });
}
