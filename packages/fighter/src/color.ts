import { randomStream } from '@jev-arena/engine';

/** A bright colour that shows on a dark stage, always the same for one name. */
export function colorOf(name: string): string {
  const hue = 12 * randomStream(name, 'color')();
  const channels = [0, 8, 4].map((shift) => {
    const turn = (shift + hue) % 12;
    return Math.round(165 - 75 * Math.max(-1, Math.min(turn - 3, 9 - turn, 1))).toString(16);
  });
  return `#${channels.join('')}`;
}
