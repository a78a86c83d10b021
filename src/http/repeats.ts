import type { MiddlewareHandler } from 'hono';
import { CART_PATH } from '~/core/catalog/paths';
import { CART_LINKS } from '~/protocol/cart';
import { REQUEST_KEY_INPUT, TOKEN_INPUT } from '~/protocol/session';
import { closeReceipts } from '~/server/areas/receipts';
import type { Attempt } from '~/server/platform/attempt';
import { fingerprint } from '~/server/platform/tokens';
import type { Env, Exchange } from './env';
import { isRead } from './guards';

/** Over plain HTTP a browser sends only the second of these. */
function isNavigation({ req }: Exchange): boolean {
  return req.header('sec-fetch-mode') === 'navigate' || req.header('upgrade-insecure-requests') === '1';
}

/** Null for a program that sent no key. */
export function attemptOf(c: Exchange): Attempt | null {
  const sent = isRead(c) ? c.var.url.searchParams : c.var.form;
  const key = String(sent.get(REQUEST_KEY_INPUT) ?? '') || null;
  if (key === null && !isNavigation(c)) return null;
  const entries = [...sent]
    .filter(([name]) => name !== TOKEN_INPUT && name !== REQUEST_KEY_INPUT)
    .map(([name, value]) => (typeof value === 'string' ? [name, value] : [name, value.name, value.size]));
  return { key, content: fingerprint(JSON.stringify(entries)) };
}

/** A page with a notice, and the cart, show a shopper what came of their last form. */
export const noteOutcomesShown: MiddlewareHandler<Env> = async (c, next) => {
  const { shop, session, url } = c.var;
  const noticeId = url.searchParams.get('notice');
  const isLink = Object.values(CART_LINKS).some((name) => url.searchParams.has(name));
  const visitor = !isLink && (noticeId || url.pathname === CART_PATH) && session.known();
  if (visitor) await closeReceipts(shop, visitor.id, noticeId);
  await next();
};
