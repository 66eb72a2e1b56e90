import { serveStatic } from '@hono/node-server/serve-static';
import type { Site } from '@jev-arena/match';
import { Hono } from 'hono';
import { secureHeaders } from 'hono/secure-headers';

export interface Content {
  page: string;
  ladder: string | null;
  /** Called for each visit, so that a reload shows an edited fighter. */
  site(): Site;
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
  );
  app.get('/site.json', (c) => c.json(content.site(), 200, { 'cache-control': 'no-store' }));
  if (content.ladder) {
    app.get(
      '/ladder/:file{.+\\.json}',
      serveStatic({ root: content.ladder, rewriteRequestPath: (path) => path.slice('/ladder'.length) }),
    );
  }
  app.get('*', serveStatic({ root: content.page }));
  return app;
}
