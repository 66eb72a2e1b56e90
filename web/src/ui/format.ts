import { toSeconds } from '@jev-arena/engine';

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

/** Two decimals tell any two ticks apart. */
export function seconds(ticks: number): string {
  return toSeconds(ticks).toFixed(2);
}

export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${Math.abs(amount)}`;
}
