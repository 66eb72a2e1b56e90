import type { Failure } from '@jev-arena/mind';
import { type Endpoint, publicAddress } from './endpoint.ts';
import { MAX_BODY_BYTES, type Response } from './http.ts';
import { dig, textOf } from './json.ts';

/** What a server says is wrong, from any of the shapes that servers use. Not yet scrubbed. */
export function complaintOf(body: unknown, text: string): string {
  if (body === undefined) return /^\s*</.test(text) ? 'an HTML page' : text;
  const error = dig(body, 'detail') ?? dig(body, 'error') ?? dig(body, 'errors') ?? body;
  const describe = (item: unknown): string => {
    const place = dig(item, 'loc');
    const code = dig(item, 'error_type') ?? (textOf(dig(item, 'code')) || dig(item, 'type'));
    const tags = [code, dig(item, 'param'), Array.isArray(place) ? place.map(textOf).join('.') : '']
      .map(textOf)
      .filter(Boolean);
    const words = textOf(item) || textOf(dig(item, 'message') ?? dig(item, 'msg'));
    return words && tags.length > 0 ? `${words} (${tags.join(', ')})` : words || tags.join(', ');
  };
  return (Array.isArray(error) ? error.slice(0, 3) : [error]).map(describe).join('; ') || text;
}

/** The status that a response stands for: gateways put errors inside a 200. */
export function statusOf({ status }: Response, body: unknown): number {
  if (status >= 300 || !(dig(body, 'error') || dig(body, 'success') === false)) return status;
  const code = dig(body, 'error', 'code');
  return typeof code === 'number' && code >= 400 && code < 600 ? code : 502;
}

const NO_CREDIT = /insufficient.(quota|credit|funds|balance)|billing_error|credit balance/i;
const NO_MODEL =
  /(unknown|invalid|no such|not a valid|unsupported) model|model.{0,80}(not.found|not exist|not loaded)|body\.model\b/i;
const TOO_LONG = /max_tokens_exceeded|context.(size|length|window)|too (long|large)/i;

/** For a status that asking again will not change: its cause and its remedy. */
export function verdictOn(
  endpoint: Endpoint,
  status: number,
  complaint: string,
): [cause: string, remedy: string] | null {
  const { keyVariable, key, settings, model } = endpoint;
  if (status < 400)
    return ['was redirected, and a key is never sent on', `Put the final address in ${settings.url}.`];
  if (status === 402 || NO_CREDIT.test(complaint))
    return ['has no credit', 'Add credit to the account, or choose another brain.'];
  if ([408, 409, 425, 429].includes(status) || (status >= 500 && status !== 501)) return null;
  if (status === 401 || (status === 403 && !NO_MODEL.test(complaint))) {
    if (key) return ['was refused its key', `Check the key in ${keyVariable}.`];
    return [
      'needs a key',
      keyVariable
        ? `Set ${keyVariable}.`
        : "Name the key's variable as `key_env` in a brains.yaml, and add --brains.",
    ];
  }
  if (NO_MODEL.test(complaint)) return [`has no model "${model}"`, `Name another in ${settings.model}.`];
  if (status === 413 || TOO_LONG.test(complaint))
    return ['cannot take a request this long', 'Give the model a larger context, or shorten the strategy.'];
  const where = publicAddress(endpoint.url);
  return [
    `refused the request at ${where}`,
    `Check in ${settings.url} that this is a ${endpoint.protocol === 'chat' ? 'chat' : 'decision'} endpoint, and that it serves "${model}".`,
  ];
}

const SILENCES: Record<string, string> = {
  'too-large': `the response is over ${MAX_BODY_BYTES / 1024} kB`,
  ECONNREFUSED: 'the connection was refused',
  ENOTFOUND: 'the host was not found',
  ECONNRESET: 'the connection was reset',
  UND_ERR_SOCKET: 'the connection was closed early',
};

export function describeSilence(code: string, timeoutMs: number): Failure {
  if (code === 'late') return { kind: 'late', detail: `no whole answer within ${Math.round(timeoutMs)} ms` };
  return { kind: 'failed', detail: SILENCES[code] ?? `the connection failed (${code})` };
}

/** How long the server asks to be left alone; 0 if it does not say. */
export function retryAfterMs({ headers }: Response): number {
  const [ms, after] = ['retry-after-ms', 'retry-after'].map(
    (name) => [headers[name]].flat()[0]?.trim() ?? '',
  );
  const number = /^\d+(\.\d+)?$/;
  if (number.test(ms)) return Number(ms);
  if (number.test(after)) return 1000 * Number(after);
  return /[a-z]/i.test(after) ? Math.max(0, Date.parse(after) - Date.now() || 0) : 0;
}
