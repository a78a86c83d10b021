import { fileURLToPath } from 'node:url';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono, type MiddlewareHandler } from 'hono';
import { HTTPException } from 'hono/http-exception';
import { sql } from 'kysely';
import { outageOf } from '~/server/platform/outage';
import { Refusal } from '~/server/platform/refusal';
import type { Shop } from '~/server/platform/shop';
import { keepCartCookies } from './cart-cookies';
import { followCartLinks } from './cart-links';
import { mountCalls } from './dispatch';
import type { Env, Front } from './env';
import { answerFault } from './faults';
import { guardWrites } from './guards';
import { keepCampaign } from './keep-campaign';
import { requestedOrigin } from './origins';
import type { PageCache } from './page-cache';
import { cachedResponse, servePages } from './pages';
import { withholdDemo } from './public-visit';
import { noteOutcomesShown } from './repeats';
import { INERT_POLICY, securityHeaders } from './security-headers';
import { CookieSession, resumeSession } from './session';
import { watchProxies } from './watch-proxies';

/** This module is bundled into `build/server/assets/`. */
const CLIENT_FOLDER = fileURLToPath(new URL(/* @vite-ignore */ '../../client', import.meta.url));

export function createApp(shop: Shop, cache: PageCache, front: Front): Hono<Env> {
  const app = new Hono<Env>();
  app.use(prepare(shop, front));
  app.get('/healthz', async (c) => {
    await sql`select 1`.execute(shop.db);
    return c.text('ok');
  });
  app.get('/assets/*', keepForEver, serveStatic({ root: CLIENT_FOLDER, precompressed: true }));

  app.use(watchProxies);
  app.use(resumeSession);
  app.use(guardWrites);
  app.use(catchUp);
  app.use(withholdDemo(front.publicOrigin));
  mountCalls(app);
  app.use(keepCartCookies);
  app.get('*', keepCampaign, noteOutcomesShown, followCartLinks);
  app.all('*', servePages(cache));

  app.onError(async (error, c) => {
    if (error instanceof HTTPException) return error.getResponse();
    if (error instanceof Refusal) return c.text(error.message, 400);
    shop.log.error({ err: error, path: c.req.path }, 'A request failed');
    const cached = outageOf(error) === 'database' && (await cachedResponse(c, cache));
    return cached || answerFault(c, error);
  });
  return app;
}

/** So that no answer is made from something remembered that another process has since changed. */
const catchUp: MiddlewareHandler<Env> = async (c, next) => {
  await c.var.shop.catchUp();
  await next();
};

/** Asset names carry a hash of their content. */
const keepForEver: MiddlewareHandler<Env> = async (c, next) => {
  await next();
  if (c.res.ok) c.res.headers.set('cache-control', 'public, max-age=31536000, immutable');
};

function prepare(shop: Shop, front: Front): MiddlewareHandler<Env> {
  const always = Object.entries(securityHeaders(front.publicOrigin?.startsWith('https:') ?? false));
  return async (c, next) => {
    const asked = new URL(c.req.url);
    const origin = front.publicOrigin ?? requestedOrigin(c.env.incoming.headers, asked.host);
    // Joined as text: resolving a path that starts with `//` against the origin would change the host.
    const url = new URL(`${origin}${asked.pathname}${asked.search}`);
    const session = new CookieSession(c);
    c.set('shop', shop);
    c.set('url', url);
    c.set('front', front);
    c.set('session', session);

    if (url.href.includes('%00')) c.res = c.text('The address holds a character that is not allowed.', 400);
    else await next();

    const { headers } = c.res;
    const cookies = session.cookies();
    for (const cookie of cookies) headers.append('set-cookie', cookie);
    if (cookies.length > 0 || !headers.has('cache-control')) headers.set('cache-control', 'private, no-store');
    if (!headers.has('content-security-policy') && c.res.status !== 304) {
      headers.set('content-security-policy', INERT_POLICY);
    }
    for (const [name, value] of always) headers.set(name, value);
  };
}
