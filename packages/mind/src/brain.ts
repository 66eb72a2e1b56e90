import type { Opt, OptionSet, Rules, Side } from '@jev-arena/engine';
import type { Fighter } from '@jev-arena/fighter';
import type { Answers, Ask } from './ask.ts';
import type { AnswerSheet, BrainRequest } from './request.ts';

/** What each kind of brain is, in the words that must stand beside it wherever it is shown. */
export const BRAIN_KINDS = {
  rules: 'rules, not AI',
  random: 'random picks, not AI',
  search: 'look-ahead, not AI',
  decision: 'decision model',
  chat: 'chat model, self-reported probabilities',
  human: 'a person',
} as const;
export type BrainKind = keyof typeof BRAIN_KINDS;

export interface BrainInfo {
  id: string;
  kind: BrainKind;
  /** The model to ask for; in a replay, the version that answered. */
  model: string;
}

export function isRemote<T extends { kind: BrainKind }>(
  brain: T,
): brain is T & { kind: RemoteBrain['kind'] } {
  return brain.kind === 'decision' || brain.kind === 'chat';
}

/** A bill of nothing may only mean that we were not told a brain's price. */
export function isCostKnown(costUsd: number, ...brains: Brain[]): boolean {
  return costUsd > 0 || brains.every((brain) => !isRemote(brain) || brain.priced);
}

export function temperatureOf(brain: Brain): number {
  return ('temperature' in brain && brain.temperature) || 1;
}

/** "mock (rules, not AI)" */
export function labelBrain(brain: Omit<BrainInfo, 'model'>): string {
  return `${brain.id} (${BRAIN_KINDS[brain.kind]})`;
}

export interface Seating {
  fighter: Fighter;
  side: Side;
  seed: number;
  rules: Rules;
  /** Ticks from a question to its answer landing. */
  delay: number;
}

/** Answers every question that `ask` puts, giving each choice some weight above zero. */
export type Pilot = (ask: Ask, answers: Answers) => void;

/** Answers at once, and the same way for the same seating and asks. */
export interface OfflineBrain extends BrainInfo {
  kind: 'rules' | 'random' | 'search';
  /** The game time that an answer takes. */
  latencyMs: number;
  /** Null for a brain that is asked nothing, and always takes the look-ahead's best. */
  seat: ((seating: Seating) => Pilot) | null;
}

export const FAILURES = ['failed', 'late', 'illegal'] as const;

export interface Failure {
  kind: (typeof FAILURES)[number];
  /** At most 200 characters, and free of keys: it goes into the replay. */
  detail: string;
}

/** What one question cost, retries included. */
export interface Usage {
  /** From sending the request to the end of the body. */
  latencyMs: number;
  inputTokens: number;
  costUsd: number;
}

export type Reply = Usage &
  (
    | { ok: true; sheet: AnswerSheet; model: string }
    | { ok: false; failure: Failure; /** How long to leave the server alone. */ backoffMs: number }
  );

export interface RemoteBrain extends BrainInfo {
  kind: 'decision' | 'chat';
  /** What its probabilities are already corrected by, if anything. */
  readonly temperature?: number;
  /** Whether its price is known, even if that is nothing. */
  readonly priced?: boolean;
  /** Opens the connection before the clock starts. It rejects as `ask` does. */
  warmUp(signal?: AbortSignal): Promise<void>;
  /**
   * A passing fault resolves to a failed reply; with `patient` it is asked again instead.
   * Rejects with BrainStop when going on is useless or not allowed, and with anything once `signal` aborts.
   */
  ask(request: BrainRequest, options: { patient: boolean; signal?: AbortSignal }): Promise<Reply>;
}

export interface HumanBrain extends BrainInfo {
  kind: 'human';
  /** Called every tick. Null keeps the present move; picks that are not legal are ignored. */
  poll(legal: OptionSet): { move: Opt; action: Opt } | null;
}

export type Brain = OfflineBrain | RemoteBrain | HumanBrain;

/** A wrong key, no credit, a spent budget, a server that stays down. The message gives the remedy. */
export class BrainStop extends Error {
  override readonly name = 'BrainStop';
}
