import type { BrainInfo } from '@jev-arena/mind';
import { words } from '../shell/words.ts';
import type { FromWorker, Report, ToWorker } from './messages.ts';

const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });

/** Who hears about each fight that is under way. */
export const listeners = new Map<number, (report: Report) => void>();

/** As the worker lists them, so that the page need not load the brains as well. */
export const offlineBrains = new Promise<BrainInfo[]>((resolve, reject) => {
  worker.addEventListener('error', () => reject(new Error(words().broken)));
  worker.addEventListener('message', ({ data }: MessageEvent<FromWorker>) => {
    if (data.type === 'ready') resolve(data.brains);
    else listeners.get(data.id)?.(data);
  });
});

export function tell(message: ToWorker): void {
  worker.postMessage(message);
}
