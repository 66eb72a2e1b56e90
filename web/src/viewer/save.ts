import { type Replay, writeReplay } from '@jev-arena/match';
import { download, fileStem } from '../ui/download.ts';

/** Loaded on demand: the file format brings zod with it, which the first fight can do without. */
export function saveReplay(replay: Replay): void {
  const name = `${fileStem(replay)}.json`;
  download(name, new Blob([writeReplay(replay).text], { type: 'application/json' }));
}
