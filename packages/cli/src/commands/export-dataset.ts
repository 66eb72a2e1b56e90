import { printable } from '@jev-arena/document';
import { SIDES } from '@jev-arena/engine';
import { DATASET_START, datasetRows } from '@jev-arena/insight';
import { isCounted, isReconstructed } from '@jev-arena/match';
import { interruptSignal, UsageError } from '../exit.ts';
import { claimOutput, saveStream, startingWith } from '../outputs.ts';
import { Progress } from '../progress.ts';
import { loadReplay } from '../replays.ts';
import { jsonLine, plural, tell } from '../terminal.ts';

export interface DatasetFlags {
  testShare: number;
  reconstructed?: boolean;
  force?: boolean;
  quiet?: boolean;
}

export async function exportDataset(files: string[], path: string, flags: DatasetFlags): Promise<void> {
  claimOutput(path, startingWith('a dataset', DATASET_START), flags.force);
  const options = { testShare: flags.testShare, reconstructed: flags.reconstructed ?? false };
  const progress = new Progress(files.length, flags.quiet);
  const seen = new Set<string>();
  const splits = { train: { rows: 0, fights: 0 }, test: { rows: 0, fights: 0 } };
  const left = { repeated: 0, unfinished: 0, reconstructed: 0 };

  function rowsOf(file: string): string {
    const { replay, digest } = loadReplay(file);
    const unwanted = seen.has(digest) ? 'repeated' : isCounted(replay.result) ? null : 'unfinished';
    seen.add(digest);
    if (unwanted) {
      left[unwanted]++;
      return '';
    }
    if (!options.reconstructed && SIDES.some((side) => isReconstructed(replay, side))) left.reconstructed++;
    const rows = [...datasetRows(replay, digest, options)];
    if (rows.length === 0) return '';
    splits[rows[0].split].rows += rows.length;
    splits[rows[0].split].fights++;
    return rows.map((row) => `${jsonLine(row)}\n`).join('');
  }

  const notes = (): string[] =>
    [
      left.repeated > 0 && `Left out ${plural(left.repeated, 'replay')} given twice.`,
      left.unfinished > 0 && `Left out ${plural(left.unfinished, 'void or stopped fight')}.`,
      left.reconstructed > 0 &&
        `Left out requests from ${plural(left.reconstructed, 'fight')} played with another wording or look-ahead; --reconstructed keeps them.`,
    ].flatMap((note) => note || []);

  function* chunks(): Generator<string> {
    for (const file of files) {
      yield rowsOf(file);
      progress.add();
    }
    if (splits.train.rows + splits.test.rows === 0)
      throw new UsageError(
        'These replays hold no question to a brain that can be used, so nothing was written.',
        ...notes(),
      );
  }

  await saveStream(path, chunks(), interruptSignal()).finally(() => progress.end());
  if (flags.quiet) return;
  const counts = Object.entries(splits).map(
    ([split, { rows, fights }]) => `${plural(rows, `${split} row`)} from ${plural(fights, 'fight')}`,
  );
  tell([`Wrote ${printable(path)}: ${counts.join(', and ')}.`, ...notes()].join('\n'));
}
