import type { CartView } from '~/core/cart/view';
import {
  CART_CALLS,
  type CartAnswer,
  type CartRefusal,
  FRAGMENTS,
  LINE_KEY_INPUT,
  readAddRequest,
} from '~/protocol/cart';
import { PRODUCT_INPUTS } from '~/protocol/product-form';
import { viewCart } from '~/server/areas/cart';
import { withNotice } from '~/server/areas/notices';
import { Refusal } from '~/server/platform/refusal';
import { addToCart } from '~/server/workflows/cart/add-to-cart';
import { removeLine, restoreLine, setQuantities } from '~/server/workflows/cart/change-cart';
import { CartLink } from '~/storefront/cart/cart-link';
import { MiniCartContent } from '~/storefront/cart/mini-cart-content';
import type { Call } from '../call';
import { setCartCookies } from '../cart-cookies';
import { refusedAddPath } from '../cart-links';
import type { Exchange } from '../env';
import { rendererFor } from '../markup';
import { attemptOf } from '../repeats';

export function cartAnswer(c: Exchange, cart: CartView): Response {
  setCartCookies(c, cart);
  const renderer = rendererFor(c);
  const fragments = renderer && {
    [FRAGMENTS.miniCart]: renderer.markup(<MiniCartContent cart={cart} />),
    [FRAGMENTS.link]: renderer.markup(<CartLink count={cart.count} />),
  };
  return c.json({ fragments, cart_hash: cart.hash, view: cart } satisfies CartAnswer);
}

async function add(c: Exchange, { reloads } = { reloads: false }): Promise<Response> {
  const { shop, session, form, url } = c.var;
  const result = await addToCart(shop, session.start().id, readAddRequest(form), attemptOf(c));
  if (result.cart) return cartAnswer(c, result.cart);

  const { message, errors } = result;
  const product_url = new URL(await refusedAddPath(c, result, form), url).href;
  const notice = reloads ? await withNotice(shop, session.start().id, '/', { tone: 'error', message }) : null;
  const view = { message, errors, ...(notice && { search: new URL(notice, url).search }) };
  return c.json({ error: true, product_url, view } satisfies CartRefusal);
}

function lineCall(endpoint: string, change: (c: Exchange, cartId: string, key: string) => Promise<CartView>): Call {
  return {
    endpoint,
    methods: ['POST'],
    async answer(c) {
      try {
        return cartAnswer(c, await change(c, c.var.session.start().id, String(c.var.form.get(LINE_KEY_INPUT))));
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        return c.json({ error: true, view: { message: error.message, errors: error.fields } } satisfies CartRefusal);
      }
    },
  };
}

export const calls: Call[] = [
  { endpoint: CART_CALLS.add, methods: ['POST'], answer: (c) => add(c) },
  { endpoint: CART_CALLS.addFromReview, methods: ['POST'], answer: (c) => add(c, { reloads: true }) },
  lineCall(CART_CALLS.remove, async (c, cartId, key) => (await removeLine(c.var.shop, cartId, key)).cart),
  lineCall(CART_CALLS.restore, (c, cartId, key) => restoreLine(c.var.shop, cartId, key)),
  lineCall(CART_CALLS.setQuantity, (c, cartId, key) =>
    setQuantities(c.var.shop, cartId, new Map([[key, String(c.var.form.get(PRODUCT_INPUTS.quantity))]])),
  ),
  {
    endpoint: CART_CALLS.fragments,
    methods: ['GET', 'POST'],
    answer: async (c) => cartAnswer(c, await viewCart(c.var.shop, c.var.session.known()?.id)),
  },
];
