import { type Replay, writeReplay } from '@jev-arena/match';
import { download } from '../ui/download.ts';

/** Loaded on demand: the file format brings zod with it, which the first fight can do without. */
export function saveReplay(replay: Replay): void {
  const name = `${replay.red.id}-vs-${replay.blue.id}-${replay.seed}.json`;
  download(name, new Blob([writeReplay(replay).text], { type: 'application/json' }));
}
