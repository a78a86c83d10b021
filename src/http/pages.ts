import * as build from 'virtual:react-router/server-build';
import type { Handler } from 'hono';
import { getCookie } from 'hono/cookie';
import { createRequestHandler, RouterContextProvider } from 'react-router';
import { CAMPAIGN_PARAMETER } from '~/core/attribution/campaign';
import { HOUR, nextMidnight } from '~/core/time/zone';
import { REQUESTED_WITH } from '~/protocol/endpoints';
import type { Topic } from '~/server/platform/changes';
import { outageOf } from '~/server/platform/outage';
import { fingerprint, randomToken } from '~/server/platform/tokens';
import * as server from '~/server/services';
import { pageScope } from '~/storefront/scope';
import { noncePolicy, sharePage } from './content-policy';
import { clientAddress, type Env, type Exchange, returnOrigin } from './env';
import { RETRY_SOON } from './faults';
import { isRead } from './guards';
import { wantsOwnPage } from './own-pages';
import { answerWith, encodePage, type Page, wantedEncoding } from './page';
import { type PageCache, pageKey, type Rendered } from './page-cache';
import { hasUnknownProxy } from './public-visit';
import { attemptOf } from './repeats';
import { type RequestedWith, requestedWith } from './requested-with';

const route = createRequestHandler(build, 'production');

/** Browsers ask again each time and mostly get a 304; a CDN may answer by itself for a moment. */
const SHARED = 'public, max-age=0, s-maxage=2';

export function servePages(cache: PageCache): Handler<Env> {
  return async (c) => {
    const { url, wanted, encoding, key } = pageAskedFor(c);
    const page =
      isRead(c) && !wantsOwnPage(c.env.incoming)
        ? await cache.get(key, encoding, c.var.shop.now(), () => render(c, url, wanted))
        : await encodePage((await render(c, url, wanted)).page, encoding);
    return responseWith(c, page);
  };
}

/** For when the database is away. A cached page is the same for everyone, so who asks need not be known. */
export async function cachedResponse(c: Exchange, cache: PageCache): Promise<Response | undefined> {
  const { encoding, key } = pageAskedFor(c);
  const page = isRead(c) ? await cache.find(key, encoding, c.var.shop.now()) : undefined;
  return page && responseWith(c, page);
}

function pageAskedFor(c: Exchange) {
  const { incoming } = c.env;
  const url = new URL(c.var.url);
  for (const name of [...url.searchParams.keys()]) if (CAMPAIGN_PARAMETER.test(name)) url.searchParams.delete(name);
  const wanted = requestedWith(incoming);
  const key = pageKey(url.href, wanted, hasUnknownProxy(incoming, c.var.front.publicOrigin));
  return { url, wanted, key, encoding: wantedEncoding(incoming.headers) };
}

function responseWith(c: Exchange, page: Page): Response {
  const { body, ...head } = answerWith(page, c.env.incoming.headers);
  return new Response(body, head);
}

async function render(c: Exchange, url: URL, wanted: RequestedWith): Promise<Rendered> {
  const { shop, session, form } = c.var;
  const nonce = randomToken();
  // A formula may count days from today, and the days that can be booked move on.
  const until = Math.min(shop.now() + HOUR, nextMidnight(shop.now(), shop.settings.time_zone));
  const keep = { allowed: false, topics: new Set<Topic>(), until };
  let document: string | undefined;
  let view: Response | undefined;
  let isOutage = false;
  const context = new RouterContextProvider();
  context.set(pageScope, {
    shop,
    server,
    session,
    readCookie(name) {
      // Asking who it is keeps the page out of the cache.
      session.known();
      return getCookie(c, name) ?? '';
    },
    hasCart: wantsOwnPage(c.env.incoming),
    form,
    nonce,
    attempt: isRead(c) ? null : attemptOf(c),
    clientAddress: clientAddress(c),
    returnOrigin: isRead(c) ? null : returnOrigin(c),
    sendDocument(html) {
      document = html;
    },
    sendView(data) {
      view = Response.json(data);
      // The one answer for which the router draws nothing.
      throw new Response(null, { status: 204 });
    },
    cacheUntilChanged(...topics) {
      keep.allowed = true;
      for (const topic of topics) keep.topics.add(topic);
    },
    reportFault(err) {
      shop.log.error({ err, path: url.pathname }, 'A page failed');
      isOutage ||= outageOf(err) !== null;
    },
    staleAt(instant) {
      keep.until = Math.min(keep.until, instant);
    },
  });

  // The router gets no cookie and no other header that the cache key leaves out, so a page cannot vary by one.
  const request = new Request(url, {
    method: isRead(c) ? 'GET' : c.req.method,
    headers: wanted ? { [REQUESTED_WITH]: wanted } : {},
  });
  const routed = await route(request, context);
  const response = view && routed.status === 204 ? view : routed;
  const status = isOutage ? 503 : response.status;
  const headers = Object.fromEntries(response.headers);
  if (isOutage) Object.assign(headers, RETRY_SOON);
  if (view) headers['cache-control'] = 'private, no-store';
  let text = response.body ? await response.text() : (document ?? '');
  const isDocument = headers['content-type']?.startsWith('text/html');

  const shared = keep.allowed && isRead(c) && status === 200 && !session.used;
  if (shared && isDocument) {
    const { html, policy } = sharePage(text, nonce, shop.settings);
    text = html;
    headers['content-security-policy'] = policy;
  } else if (isDocument) {
    headers['content-security-policy'] = noncePolicy(nonce, shop.settings);
  }
  const body = Buffer.from(text);
  // A view has its page's address, so a CDN that ignores `Vary` must not hold it. The shop's own cache still does.
  if (shared && !view) Object.assign(headers, { 'cache-control': SHARED, etag: `W/"${fingerprint(body)}"` });
  return {
    page: { status, headers, body, encoding: 'identity' },
    keep: shared ? { topics: [...keep.topics], until: keep.until } : null,
  };
}
