import { UsageError } from '../exit.ts';
import { replayFiles } from '../replays.ts';
import { type DatasetFlags, exportDataset } from './export-dataset.ts';
import { exportPage } from './export-page.ts';

interface Options extends DatasetFlags {
  html?: string;
  dataset?: string;
}

export async function run(paths: string[], options: Options): Promise<void> {
  if (!options.html && !options.dataset)
    throw new UsageError('Say what to write: --html FILE or --dataset FILE.');
  const files = replayFiles(paths);
  if (files.length === 0) throw new UsageError(`There are no replays in ${paths.join(', ')}.`);
  if (options.html) await exportPage(files, options.html, options);
  if (options.dataset) await exportDataset(files, options.dataset, options);
}
