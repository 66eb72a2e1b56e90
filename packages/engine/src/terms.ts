/** The game's vocabulary. Replays store options by their place in OPTIONS, so only append to it. */

export const TICKS_PER_SECOND = 20;
export const TICK_MS = 1000 / TICKS_PER_SECOND;

export function toTicks(seconds: number): number {
  return Math.round(seconds * TICKS_PER_SECOND);
}

export function toSeconds(ticks: number): number {
  return ticks / TICKS_PER_SECOND;
}

export const SIDES = ['red', 'blue'] as const;
export type Side = (typeof SIDES)[number];
export type BySide<T> = Record<Side, T>;

export function otherSide(side: Side): Side {
  return side === 'red' ? 'blue' : 'red';
}

export function bySide<T>(make: (side: Side) => T): BySide<T> {
  return { red: make('red'), blue: make('blue') };
}

/** A move or an action as a number: its place in OPTIONS, and its bit in an OptionSet. */
export enum Opt {
  advance,
  retreat,
  strafe_left,
  strafe_right,
  take_cover,
  grab_powerup,
  go_center,
  recharge,
  shoot,
  charge,
  shield,
  dash,
  melee,
  wait,
}

export const MOVES = [
  'advance',
  'retreat',
  'strafe_left',
  'strafe_right',
  'take_cover',
  'grab_powerup',
  'go_center',
  'recharge',
] as const;
export const ACTIONS = ['shoot', 'charge', 'shield', 'dash', 'melee', 'wait'] as const;
export const OPTIONS = [...MOVES, ...ACTIONS] as const;
export type Move = (typeof MOVES)[number];
export type Action = (typeof ACTIONS)[number];
export type Option = Move | Action;

/** A set of options as bits. */
export type OptionSet = number;
export const ALL_MOVES: OptionSet = (1 << MOVES.length) - 1;
export const ALL_ACTIONS: OptionSet = ((1 << OPTIONS.length) - 1) & ~ALL_MOVES;

export function has(set: OptionSet, opt: Opt): boolean {
  return (set & (1 << opt)) !== 0;
}

/** The lowest opt in a set that is not empty. `set &= set - 1` then removes it. */
export function firstOpt(set: OptionSet): Opt {
  return 31 - Math.clz32(set & -set);
}

export function hasSeveral(set: OptionSet): boolean {
  return (set & (set - 1)) !== 0;
}

export function optsIn(set: OptionSet): Opt[] {
  const opts: Opt[] = [];
  for (let rest = set; rest !== 0; rest &= rest - 1) opts.push(firstOpt(rest));
  return opts;
}

export function isMove(opt: Opt): boolean {
  return has(ALL_MOVES, opt);
}

export const POWERUPS = ['repair', 'battery', 'overdrive'] as const;
export type PowerupKind = (typeof POWERUPS)[number];

export const DAMAGE_SOURCES = ['bolt', 'heavy', 'melee', 'zone'] as const;
export type DamageSource = (typeof DAMAGE_SOURCES)[number];
