import type { Dispatcher } from 'undici';
import { isLoopback } from './endpoint.ts';

export const MAX_BODY_BYTES = 1024 * 1024;
export const KEEP_ALIVE_MS = 60_000;

export interface Call {
  url: URL;
  authorization: string | undefined;
  body: string;
  timeoutMs: number;
  signal: AbortSignal | undefined;
}

export interface Response {
  status: number;
  headers: Dispatcher.ResponseData['headers'];
  text: string;
}

/** No whole response came. `code` is "late", "too-large", "aborted", or the system's. */
export interface Silence {
  code: string;
}

/** Kept-alive connections. A redirect is never followed, so a key goes nowhere but to its own URL. */
export class Http {
  private direct: Promise<Dispatcher> | undefined;
  private proxied: Promise<Dispatcher> | undefined;

  /** Loads undici, which takes longer than many calls do. Rejects if a proxy variable is not a URL. */
  dispatcher(url: URL): Promise<Dispatcher> {
    // One timer of our own covers the whole call. With HTTP/1.1, a stalled connection holds up only that call.
    const options = { keepAliveTimeout: KEEP_ALIVE_MS, headersTimeout: 0, bodyTimeout: 0, allowH2: false };
    return isLoopback(url.hostname)
      ? (this.direct ??= import('undici').then(({ Agent }) => new Agent(options)))
      : (this.proxied ??= import('undici').then(({ EnvHttpProxyAgent }) => new EnvHttpProxyAgent(options)));
  }

  async close(): Promise<void> {
    await Promise.allSettled([this.direct, this.proxied].map(async (agent) => (await agent)?.destroy()));
  }
}

export function post(dispatcher: Dispatcher, call: Call): Promise<Response | Silence> {
  return new Promise((resolve) => {
    const cutter = new AbortController();
    const end = (outcome: Response | Silence): void => {
      clearTimeout(timer);
      call.signal?.removeEventListener('abort', leave);
      resolve(outcome);
    };
    // undici heeds an abort only once it has connected, so we do not wait for it.
    const cut = (code: string): void => {
      end({ code });
      cutter.abort();
    };
    const leave = (): void => cut('aborted');
    const timer = setTimeout(cut, call.timeoutMs, 'late');
    call.signal?.addEventListener('abort', leave);
    exchange(dispatcher, call, cutter.signal).then(end, (error: NodeJS.ErrnoException) =>
      end({ code: typeof error.code === 'string' ? error.code : error.name }),
    );
  });
}

async function exchange(
  dispatcher: Dispatcher,
  { url, authorization, body }: Call,
  signal: AbortSignal,
): Promise<Response | Silence> {
  const response = await dispatcher.request({
    origin: url.origin,
    path: url.pathname + url.search,
    method: 'POST',
    headers: {
      'content-type': 'application/json',
      accept: 'application/json',
      'user-agent': 'jev-arena',
      authorization,
    },
    body,
    signal,
  });
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of response.body as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > MAX_BODY_BYTES) return { code: 'too-large' };
    chunks.push(chunk);
  }
  const text = new TextDecoder().decode(Buffer.concat(chunks));
  return { status: response.statusCode, headers: response.headers, text };
}
