import type { OfflineBrain } from '@jev-arena/mind';
import { mock, mockSlow } from './mock/mock.ts';
import { random } from './random.ts';
import { search } from './search.ts';

export const OFFLINE_BRAINS: readonly OfflineBrain[] = [mock, mockSlow, random, search];

export function offlineBrain(id: string): OfflineBrain | undefined {
  return OFFLINE_BRAINS.find((brain) => brain.id === id);
}
