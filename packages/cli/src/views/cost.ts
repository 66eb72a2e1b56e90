import { type Brain, mayCharge } from '@jev-arena/mind';
import { dollars } from '../terminal.ts';

export function costLabel(costUsd: number, ...brains: Brain[]): string {
  return costUsd === 0 && brains.some(mayCharge) ? 'not priced' : dollars(costUsd);
}
