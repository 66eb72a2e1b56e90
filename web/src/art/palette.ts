/** The stage's colours. Those that the page shares are also in styles/tokens.css. */
export const PALETTE = {
  ink: '#0e0c22',
  night: '#15122f',
  line: '#37316d',
  muted: '#aea8d8',
  white: '#ffffff',
  cream: '#f7f3ea',
  gold: '#ffd23f',
  red: '#ff5468',
  blue: '#3fbcff',
  steel: '#9d9bc4',
  iron: '#4a4775',
  zone: '#e14dff',
  shield: '#9ff7ff',
  repair: '#5df2a0',
  battery: '#ffe45e',
  overdrive: '#ff8a2b',
} as const;

function channels(color: string): number[] {
  return [1, 3, 5].map((at) => parseInt(color.slice(at, at + 2), 16));
}

export function mix(from: string, to: string, share: number): string {
  const target = channels(to);
  const mixed = channels(from).map((value, i) => Math.round(value + (target[i] - value) * share));
  return `#${mixed.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}

export function fade(color: string, alpha: number): string {
  return `rgb(${channels(color).join(' ')} / ${alpha})`;
}

/** From 0, the same colour, to 441, black against white. */
export function difference(a: string, b: string): number {
  const other = channels(b);
  return Math.hypot(...channels(a).map((value, i) => value - other[i]));
}
