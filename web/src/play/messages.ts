import type { BySide, Opt, Point } from '@jev-arena/engine';
import type { Decision, Header, Replay, Setup } from '@jev-arena/match';
import type { BrainInfo } from '@jev-arena/mind';

/** A fight's setup with each brain named rather than given, so that it can be sent to the worker. */
export type Order = Setup<BrainInfo>;

/** Short enough to read out and type again. */
export function anySeed(): number {
  return Math.floor(Math.random() * 1e6);
}

export const AIDS = ['assist', 'guard', 'danger'] as const;
export type Aid = (typeof AIDS)[number];

export const HUMAN: BrainInfo = { id: 'human', kind: 'human', model: 'keyboard' };

/** What a person is holding down. */
export interface Held {
  /** A direction on the floor, y up; zero for none. */
  heading: Point;
  /** In the order in which they were pressed. */
  options: Opt[];
}

/** How the worker reaches the local server. */
export interface Relay {
  base: string;
  token: string | null;
}

export type ToWorker = { id: number } & (
  | { type: 'start'; order: Order; relay: Relay }
  | { type: 'hold'; held: Held }
  | { type: 'stop' }
);

/** The decisions that have landed since the last report. */
export interface Progress {
  tick: number;
  landed: Decision[];
  thinking: BySide<boolean>;
}

export type Report =
  | { type: 'begun'; header: Header }
  | ({ type: 'progress' } & Progress)
  | { type: 'ended'; replay: Replay }
  | { type: 'crashed'; message: string };

export type FromWorker = { type: 'ready'; brains: BrainInfo[] } | ({ id: number } & Report);
