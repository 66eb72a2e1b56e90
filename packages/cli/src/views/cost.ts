import { type Brain, isCostKnown } from '@jev-arena/mind';
import { dollars } from '../terminal.ts';

export function costLabel(costUsd: number, ...brains: Brain[]): string {
  return isCostKnown(costUsd, ...brains) ? dollars(costUsd) : 'not priced';
}
