import type { Price } from './endpoint.ts';
import { dig } from './json.ts';

export interface Bill {
  inputTokens: number;
  costUsd: number;
}

export const NO_BILL: Bill = { inputTokens: 0, costUsd: 0 };

/** Jev bills about 260 tokens for any request; this errs a little high. */
export function guessTokens(body: string): number {
  return Math.ceil(280 + Buffer.byteLength(body) / 3.5);
}

export function costOf(price: Price | null, inputTokens: number, outputTokens: number): number {
  return price ? (inputTokens * price.input + outputTokens * price.output) / 1e6 : 0;
}

/** A larger figure is no bill, and a replay could not hold its sum. */
function amount(value: unknown, most: number): number | undefined {
  const number = typeof value === 'string' && value.trim() ? Number(value) : value;
  return typeof number === 'number' && number >= 0 && number <= most ? number : undefined;
}

/** A gateway's own figure counts first. A paid call that gives no token count is charged by its size. */
export function billOf(body: unknown, price: Price | null, sent: string, received: string): Bill {
  const usage = dig(body, 'usage');
  const tokens = (name: string, chatName: string): number | undefined =>
    amount(dig(usage, name) ?? dig(usage, chatName), 1e9);
  const inputTokens = Math.round(tokens('input_tokens', 'prompt_tokens') ?? (price ? guessTokens(sent) : 0));
  const outputTokens = tokens('output_tokens', 'completion_tokens') ?? received.length / 3.5;
  const stated = amount(dig(usage, 'cost') ?? dig(body, 'provider_metadata', 'gateway', 'cost'), 1000);
  // A gateway that passes on the user's own provider key states 0, and the provider bills.
  return { inputTokens, costUsd: stated || costOf(price, inputTokens, outputTokens) };
}
