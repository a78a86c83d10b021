import type { Identity } from '~/core/accounts/identity';
import type { CartView } from '~/core/cart/view';
import type { WaitingOrder } from '~/core/payments/pay-page';

export const SESSION_COOKIE = 'kitroom_session';
/** Readable by scripts, and empty of secrets: it only tells a cached page that there is a session to ask about. */
export const SESSION_MARK_COOKIE = 'kitroom_visitor';
export const TOKEN_INPUT = '_token';
/** A write that is sent again with the same key takes effect once. */
export const REQUEST_KEY_INPUT = 'request_key';
export const TOKEN_HEADER = 'x-wp-nonce';
/** The one uncached call that a public page makes. */
export const VISITOR_CALL = 'visitor';

/** All that is personal on a public page. */
export interface VisitorView {
  cart: CartView;
  /** Left out when there are none. */
  waiting?: WaitingOrder[];
  identity: Identity | null;
  /** By review id. */
  votes: Record<number, 'up' | 'down'>;
  /** Sent back by scripted calls. */
  token: string | null;
}
