import { serveStatic } from '@hono/node-server/serve-static';
import { type Site, siteFiles } from '@jev-arena/match';
import type { RemoteBrain } from '@jev-arena/mind';
import { Hono } from 'hono';
import { secureHeaders } from 'hono/secure-headers';
import { ownPagesOnly } from './guard.ts';
import { createRelay } from './relay.ts';

export interface Content {
  page: string;
  ladder: string | null;
  /** Called for each visit, so that a reload shows an edited fighter. */
  site(): Site;
  brains: readonly RemoteBrain[];
  /** What `--host` said. */
  host: string;
  /** Set where other machines can reach the server. */
  token: string | null;
}

const SELF = ["'self'"];
const NOTHING = ["'none'"];

export function createApp(content: Content): Hono {
  const app = new Hono();
  app.use(
    secureHeaders({
      strictTransportSecurity: false,
      contentSecurityPolicy: {
        defaultSrc: SELF,
        imgSrc: [...SELF, 'data:', 'blob:'],
        objectSrc: NOTHING,
        baseUri: NOTHING,
        formAction: NOTHING,
        frameAncestors: NOTHING,
      },
    }),
    ownPagesOnly(content.host, content.token !== null),
  );
  app.route('/api/brains', createRelay(content.brains, content.token));
  let files: ReturnType<typeof siteFiles> | undefined;
  app.on('GET', ['/site.json', '/field/*'], (c) => {
    // The field is read once for a visit, not once for each batch.
    if (!files || c.req.path === '/site.json') files = siteFiles(content.site());
    const file = files.get(c.req.path.slice(1));
    return file ? c.json(file, 200, { 'cache-control': 'no-store' }) : c.notFound();
  });
  if (content.ladder) {
    app.get(
      '/ladder/:file{.+\\.json}',
      serveStatic({ root: content.ladder, rewriteRequestPath: (path) => path.slice('/ladder'.length) }),
    );
  }
  app.get('*', serveStatic({ root: content.page }));
  return app;
}
