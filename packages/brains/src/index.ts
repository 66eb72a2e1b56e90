import type { OfflineBrain } from '@jev-arena/mind';
import { random } from './random.ts';

export const OFFLINE_BRAINS: readonly OfflineBrain[] = [random];

export function offlineBrain(id: string): OfflineBrain | undefined {
  return OFFLINE_BRAINS.find((brain) => brain.id === id);
}
