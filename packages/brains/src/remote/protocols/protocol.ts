import type { BrainRequest } from '@jev-arena/mind';

/** Translates between our requests and one kind of server. Nothing that it reads is trusted. */
export interface Protocol {
  encode(request: BrainRequest): Record<string, unknown>;
  /** The part of a response that holds `model` and `usage`, where that is not the whole. */
  unwrap?(body: unknown): unknown;
  /** By question id, what should be a number or a map of probabilities. Throws BadAnswer. */
  decode(request: BrainRequest, body: unknown): unknown;
  /** After the server refused `sent` with `complaint`: whether the next request will differ. */
  adapt?(sent: Record<string, unknown>, complaint: string): boolean;
  /** The most that the model may write, where writing is paid for. */
  readonly outputTokens?: number;
}
