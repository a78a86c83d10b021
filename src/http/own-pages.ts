import type { IncomingMessage } from 'node:http';
import { CART_COOKIES } from '~/protocol/cart';

const STORE_PAGE = /^\/club\/[^/?]+\//;
const FILLED_CART = new RegExp(`(^|;\\s*)${CART_COOKIES.filled}=1`);

/**
 * A club store's pages name the players in a cart, with or without scripts. So a browser that has a cart gets pages of
 * its own there, which neither come from the cache nor go into it.
 */
export function wantsOwnPage({ url = '', headers }: IncomingMessage): boolean {
  return STORE_PAGE.test(url) && FILLED_CART.test(headers.cookie ?? '');
}
