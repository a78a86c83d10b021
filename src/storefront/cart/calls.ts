import { CART_CALLS, type CartAnswer, type CartRefusal, LINE_KEY_INPUT, removeLink } from '~/protocol/cart';
import { wcAjax } from '~/protocol/endpoints';
import { track } from '../analytics/track';
import { leaveFor } from '../layout/connection';
import { knownVisitor, post, serialized, visitorChanged } from '../visitor';

/** Queues a cart call and shows its result everywhere. Null when the shop could not be reached. */
export function callCart(
  endpoint: string,
  body: URLSearchParams,
  withMarkup = false,
): Promise<CartAnswer | CartRefusal | null> {
  return serialized(async () => {
    const answer = await post<CartAnswer | CartRefusal>(wcAjax(endpoint), body, withMarkup).catch(() => null);
    if (!answer || answer.error) return answer;
    track({ type: 'cart', before: knownVisitor()?.cart ?? answer.view, after: answer.view });
    visitorChanged({ cart: answer.view });
    return answer;
  });
}

/** False when the call failed; the browser is then on its way to the plain link, which says what happened. */
export async function removeFromCart(lineKey: string): Promise<boolean> {
  const answer = await callCart(CART_CALLS.remove, new URLSearchParams({ [LINE_KEY_INPUT]: lineKey }));
  if (answer && !answer.error) return true;
  leaveFor(removeLink(lineKey));
  return false;
}
