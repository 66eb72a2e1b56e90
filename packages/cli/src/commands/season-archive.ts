import { copyFileSync, existsSync, mkdirSync, mkdtempDisposableSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { printable, quote } from '@jev-arena/document';
import { Book, SEASON_ID, seasonOf } from '@jev-arena/ladder';
import { UsageError } from '../exit.ts';
import { saveFile } from '../outputs.ts';
import { missingReplays, REPLAY_MISSING, tableProblem } from '../ladder/checks.ts';
import { LadderFolder, loadTable, LOG_FILE, REPLAYS, saveTables, TABLE_FILE } from '../ladder/folder.ts';
import { HALL_OF_FAME_FILE, loadSeasons, saveSeasons, SEASONS } from '../ladder/seasons.ts';
import { print, printJson, tell } from '../terminal.ts';

const LONGEST_NAME = 80;

export async function run(
  id: string,
  options: { name?: string; ladder: string; json?: boolean },
): Promise<void> {
  const folder = options.ladder;
  const name = options.name?.trim() || id;
  if (!SEASON_ID.test(id))
    throw new UsageError(
      `${quote(id)} cannot name a folder. Use up to 40 letters, digits and hyphens, such as 2027-spring.`,
    );
  if (name.length > LONGEST_NAME)
    throw new UsageError(`Give a --name of at most ${LONGEST_NAME} characters.`);
  if (!existsSync(join(folder, TABLE_FILE)))
    throw new UsageError(`There is no ladder in ${folder}. Play one with: jev-arena ladder --out ${folder}`);

  await LadderFolder.open(folder, (ladder) => {
    const table = loadTable(folder);
    const seasons = loadSeasons(folder);
    const target = join(folder, SEASONS, id);
    if (existsSync(target) || seasons.some((season) => season.id.toLowerCase() === id.toLowerCase()))
      throw new UsageError(`${target} exists, and a season is never replaced. Choose another id.`);
    if (seasons.length === 0 && existsSync(join(folder, SEASONS, HALL_OF_FAME_FILE)))
      throw new UsageError(`${join(folder, SEASONS, HALL_OF_FAME_FILE)} is in the way. Move it.`);
    const problem = table.fights.length === 0 ? 'it has no fights' : tableProblem(table, ladder.results);
    if (problem) throw new UsageError(`The table in ${folder} cannot be archived: ${problem}.`);

    const results = new Book(table, table.standings, ladder.results).results();
    const [lost] = missingReplays(folder, results);
    if (lost) throw new UsageError(`${lost} cannot be archived: ${REPLAY_MISSING}.`);

    // Made beside its place and then moved there, so that there is a whole season or none.
    mkdirSync(join(folder, SEASONS), { recursive: true });
    using draft = mkdtempDisposableSync(join(folder, SEASONS, '.draft-'));
    const frozen = join(draft.path, id);
    mkdirSync(join(frozen, REPLAYS), { recursive: true });
    for (const { replay } of results) copyFileSync(join(folder, replay), join(frozen, replay));
    saveFile(join(frozen, LOG_FILE), results.map((result) => `${JSON.stringify(result)}\n`).join(''), true);
    saveTables(frozen, table);
    renameSync(frozen, target);
    const season = seasonOf(table, id, name, new Date().toISOString().slice(0, 10));
    saveSeasons(folder, [season, ...seasons]);
    if (!table.complete) tell('Some of its fights had not been played yet.');
    if (options.json) printJson(season);
    else print(printable(`Archived ${name} in ${target}. It was won by ${season.podium[0].name}.`));
  });
}
