import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { serve } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import type { Site } from '@jev-arena/match';
import { Hono } from 'hono';
import { mount } from 'hono/mount';
import { loadStarters } from '../../bench/starters.ts';
import { createApp } from '../../packages/cli/src/server/app.ts';
import { hasSeasons } from '../../packages/cli/src/site.ts';

export interface Host {
  /** Ends in a slash. */
  url: string;
  close(): void;
}

export interface HostOptions {
  /** Replaces parts of site.json. */
  site?: Partial<Site>;
  /** A ladder's folder. */
  ladder?: string;
  /** Adds routes, relative to the page, that come before the files. */
  routes?: (app: Hono) => void;
}

const PAGE = join(import.meta.dirname, '../../dist/web');

/** The built page (`npm run build`) under a sub-path, as on GitHub Pages, with the local server's strict headers. */
export async function hostPage({ site, ladder, routes }: HostOptions = {}): Promise<Host> {
  const defaults = {
    fighters: loadStarters(),
    repository: null,
    ladder: !!ladder,
    seasons: hasSeasons(ladder ?? null),
    brains: [],
    relay: false,
  };
  const inner = new Hono();
  routes?.(inner);
  inner.route(
    '/',
    createApp({
      page: PAGE,
      ladder: ladder ?? null,
      site: () => ({ ...defaults, ...site }),
      brains: [],
      host: 'localhost',
      token: null,
    }),
  );
  return underSubPath(inner);
}

/** Plain files under a sub-path. */
export function hostFolder(root: string): Promise<Host> {
  return underSubPath(new Hono().get('*', serveStatic({ root })));
}

async function underSubPath(inner: Hono): Promise<Host> {
  const base = '/someone/arena/';
  const outer = new Hono().all(`${base}*`, mount(inner.fetch));
  const server = serve({ fetch: outer.fetch, hostname: '127.0.0.1', port: 0 }) as Server;
  await once(server, 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${base}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
