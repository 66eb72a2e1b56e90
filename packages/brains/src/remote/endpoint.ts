export const PROTOCOLS = ['systemone', 'chat', 'decisions', 'cloudflare'] as const;
export type ProtocolName = (typeof PROTOCOLS)[number];

export type Env = Readonly<Record<string, string | undefined>>;

/** Dollars for a million tokens. */
export interface Price {
  input: number;
  output: number;
}

/** All that is needed to call one brain. `url` and `key` are secret; the rest may be shown. */
export interface Endpoint {
  id: string;
  protocol: ProtocolName;
  url: string;
  model: string;
  key: string | null;
  keyVariable: string | null;
  price: Price | null;
  temperature: number;
  /** The most that a chat model may write for one answer. */
  maxTokens?: number;
  /** Where the user sets the URL and the model, for remedies. */
  settings: { url: string; model: string };
  /** Why it cannot be called, with the remedy. `misuse` is a fault in what the user gave, not a lack. */
  obstacle: { message: string; misuse: boolean } | null;
}

/** A brain that is unknown, or is set up wrongly. The message gives the remedy. */
export class SetupError extends Error {}

export function parseUrl(text: string): URL | null {
  return /^https?:\/\//i.test(text) && URL.canParse(text) ? new URL(text) : null;
}

const ROUTES: Record<ProtocolName, string> = {
  systemone: 'systemone',
  chat: 'chat/completions',
  decisions: 'decisions',
  cloudflare: '',
};

/** Completes a server's root, or its /v1, to the protocol's route. Any other path is kept, unless it is a `base`. */
export function routeTo(address: URL, protocol: ProtocolName, base = false): string {
  const url = new URL(address);
  const route = ROUTES[protocol];
  const path = url.pathname.replace(/\/+$/, '');
  url.hash = '';
  if (route && path.endsWith(`/${route}`)) url.pathname = path;
  else if (route && (path === '' || (base && protocol === 'systemone' && !path.endsWith('/v1'))))
    url.pathname = `${path}/v1/${route}`;
  else if (route && (base || path.endsWith('/v1'))) url.pathname = `${path}/${route}`;
  return url.href;
}

/** An address without its credentials and its query. It need not be a valid one. */
export function publicAddress(text: string): string {
  const url = parseUrl(text);
  if (url) return `${url.origin}${url.pathname === '/' ? '' : url.pathname}${url.hash}`;
  return text.replace(/^(\w+:\/\/)?.*@/s, '$1').replace(/\?.*/s, '');
}

/** For a URL's hostname, which is already in its shortest form. */
export function isLoopback(hostname: string): boolean {
  return /^(localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|\[::ffff:7f\w\w:\w+\])$/.test(hostname);
}
