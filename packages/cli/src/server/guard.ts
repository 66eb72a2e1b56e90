import { isIP } from 'node:net';
import { hostname } from 'node:os';
import { isLoopback } from '@jev-arena/brains/remote';
import type { MiddlewareHandler } from 'hono';

/** `--host` as it is written in a URL. */
export function hostInUrl(host: string): string {
  return host.includes(':') ? `[${host}]` : host;
}

export function isEveryAddress(host: string): boolean {
  return host === '0.0.0.0' || host === '::';
}

/** Whether other machines may reach a server that listens on `address`. */
export function isExposed(address: string): boolean {
  return isEveryAddress(address) || !isLoopback(hostInUrl(address));
}

/**
 * Any site can point a name of its own at this machine, and any page can send requests here.
 * So only this machine's names are served, and only to their own pages.
 */
export function ownPagesOnly(host: string, exposed: boolean): MiddlewareHandler {
  const names = [host, ...(exposed ? [hostname(), `${hostname()}.local`] : [])].map((name) =>
    name.toLowerCase(),
  );
  const isOurs = (name: string): boolean =>
    isLoopback(name) || names.includes(name) || (exposed && isIP(name.replace(/^\[|\]$/g, '')) !== 0);
  return async (c, next) => {
    const address = `http://${c.req.header('host')}`;
    const url = URL.canParse(address) ? new URL(address) : null;
    if (!url || !isOurs(url.hostname))
      return c.json(
        { error: 'This server does not go by that name. Open the address that it printed.' },
        403,
      );
    const origin = c.req.header('origin');
    if (origin !== undefined && origin !== url.origin)
      return c.json({ error: 'This server answers only its own page.' }, 403);
    return next();
  };
}
