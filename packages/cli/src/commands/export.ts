import { UsageError } from '../exit.ts';
import { replayFiles } from '../replays.ts';
import { type DatasetFlags, exportDataset } from './export-dataset.ts';

interface Options extends DatasetFlags {
  dataset?: string;
}

export async function run(paths: string[], options: Options): Promise<void> {
  if (options.dataset === undefined) throw new UsageError('Say what to write: --dataset FILE.');
  const files = replayFiles(paths);
  if (files.length === 0) throw new UsageError(`There are no replays in ${paths.join(', ')}.`);
  await exportDataset(files, options.dataset, options);
}
