import { VISITOR_CALL, type VisitorView } from '~/protocol/session';
import { identityOf } from '~/server/areas/accounts';
import { viewCart } from '~/server/areas/cart';
import { waitingOrders } from '~/server/areas/orders';
import { votesOf } from '~/server/areas/reviews';
import type { Call } from '../call';
import { setCartCookies } from '../cart-cookies';

export const calls: Call[] = [
  {
    endpoint: VISITOR_CALL,
    methods: ['GET'],
    async answer(c) {
      const { shop, session } = c.var;
      const visitor = session.known();
      const cart = await viewCart(shop, visitor?.id);
      setCartCookies(c, cart);
      const waiting = await waitingOrders(shop, visitor?.id);
      return c.json({
        cart,
        ...(waiting.length > 0 && { waiting }),
        identity: visitor && (await identityOf(shop, visitor.id)),
        votes: visitor ? await votesOf(shop, visitor.id) : {},
        token: visitor?.token ?? null,
      } satisfies VisitorView);
    },
  },
];
