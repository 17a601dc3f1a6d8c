import { serveStatic } from '@hono/node-server/serve-static';
import { Hono, type MiddlewareHandler } from 'hono';
import { compress } from 'hono/compress';
import { HTTPException } from 'hono/http-exception';
import { HANDOVERS_PATH, LINKS_PATH } from '../review/store-api';
import { loopbackHostsOnly, ownPageOnly, securityHeaders } from './guards';
import { expiryOf } from './ids';
import { linkRoutes, type Limits } from './link-routes';
import type { Links } from './links';
import type { Store } from './store';

export interface AppParts {
  /** The folder of the built page. */
  readonly pageFolder: string;
  readonly links: Links;
  readonly handovers: Store;
  readonly limits: Limits;
  /** Whether the server listens on loopback alone. */
  readonly loopback: boolean;
  /** The address at which a reverse proxy offers this server. */
  readonly proxy: URL | null;
}

const HANDOVER_GONE = 'This address worked only while its `autolens` command ran, and for a day at most. Run it again.';

export function createApp({ pageFolder, links, handovers, limits, loopback, proxy }: AppParts): Hono {
  const app = new Hono();
  app.use(securityHeaders, cacheHeaders);
  if (loopback) app.use(loopbackHostsOnly(proxy));
  app.use('/api/*', ownPageOnly(proxy));

  app.get('/health', (context) => context.json({ status: 'ok' }));
  app.route(`/${LINKS_PATH}`, linkRoutes(links, limits, proxy));
  app.get(`/${HANDOVERS_PATH}/:id`, async (context) => {
    const id = context.req.param('id');
    const review = (expiryOf(id) ?? 0) > Date.now() ? await handovers.get(id) : null;
    if (!review) throw new HTTPException(404, { message: HANDOVER_GONE });
    return context.body(review, 200, { 'Content-Type': 'application/json' });
  });
  app.get('*', compress(), serveStatic({ root: pageFolder }));

  app.onError((error, context) => {
    if (error instanceof HTTPException) return context.json({ error: error.message }, error.status);
    console.error(`autolens: a request failed: ${error.message}`);
    return context.json({ error: 'The server could not reach its store. Try again, or share a review file.' }, 503);
  });
  return app;
}

/** The names of built assets hold their hash. Nothing else may be kept: a deleted link must be gone. */
const cacheHeaders: MiddlewareHandler = async (context, next) => {
  await next();
  const lasting = context.res.ok && context.req.path.startsWith('/assets/');
  context.header('Cache-Control', lasting ? 'public, max-age=31536000, immutable' : 'no-store');
};
