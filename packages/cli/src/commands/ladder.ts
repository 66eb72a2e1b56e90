import { join } from 'node:path';
import { printable } from '@jev-arena/document';
import { nameKey } from '@jev-arena/fighter';
import { leaderboardOf } from '@jev-arena/ladder';
import { isRemote } from '@jev-arena/mind';
import { EXIT, type ExitStatus } from '../exit.ts';
import { saveFile } from '../outputs.ts';
import { dryRun } from '../ladder/dry-run.ts';
import { isWorthSaving, LadderFolder, saveTables } from '../ladder/folder.ts';
import { engage, playLadder } from '../ladder/play.ts';
import { printLadder } from '../ladder/report.ts';
import { saveSettings, SETTINGS_FILE } from '../ladder/settings.ts';
import { type LadderOptions, survey } from '../ladder/survey.ts';
import { limitsOf, noteUntrustedBudget, protectTable } from '../ladder/terms.ts';
import { Venue } from '../play/venue.ts';
import { tell } from '../terminal.ts';

export function run(options: LadderOptions): Promise<ExitStatus> {
  const found = survey(options);
  const { settings, table } = found;
  const { out, shard } = options;
  for (const alike of Map.groupBy(found.field, ({ fighter }) => nameKey(fighter.name)).values()) {
    if (alike.length > 1 && !options.quiet)
      tell(
        printable(
          `${alike.map(({ id }) => id).join(' and ')} have the same name, so their rows look alike. Rename all but one.`,
        ),
      );
  }

  return Venue.open(limitsOf(found), async (venue) => {
    const listed = await venue.pool.get(settings.brain, { dryRun: true });
    protectTable(found, listed);
    if (isRemote(listed)) noteUntrustedBudget(found);
    if (options.dryRun) return dryRun(found, venue, listed);

    return LadderFolder.open(out, async (ladder) => {
      const { brain, book } = await engage(found, venue, listed, ladder.results);
      for (const [name, text] of found.imports) saveFile(join(out, name), text);
      const changes = saveSettings(out, { ...settings, brain: brain.id, model: brain.model });
      if (found.stored && changes.length > 0 && !options.quiet)
        tell(printable(`Saved in ${join(out, SETTINGS_FILE)}: ${changes.join(', ')}`));
      // A shard's table tells the merge who fought, even if the shard is killed.
      if (shard) saveTables(out, leaderboardOf(book));

      const played = await playLadder(found, venue, brain, ladder, book);
      const board = leaderboardOf(book);
      if (isWorthSaving(board, table)) saveTables(out, board);
      printLadder(
        board,
        { ...played, costUsd: Math.round(venue.pool.spent.costUsd * 1e9) / 1e9 },
        options.json,
      );
      if (played.stop === null) return EXIT.done;
      tell(
        `stopped: ${printable(played.stop)}\nEvery finished fight is saved, and the next run goes on from there.`,
      );
      return EXIT.brain;
    });
  });
}
