import { type ReactElement, useEffect } from 'react';
import { data, redirect, useRevalidator } from 'react-router';
import type { CartView } from '~/core/cart/view';
import { CART_PATH } from '~/core/catalog/paths';
import type { Tile } from '~/core/catalog/tile';
import { storePath } from '~/core/clubs/club';
import type { Notice } from '~/core/notices/notice';
import type { Totals as Amounts } from '~/core/orders/totals';
import type { WaitingOrder } from '~/core/payments/pay-page';
import type { CartQuoting } from '~/core/quotations/views';
import { currencyOf } from '~/core/settings/currency';
import { cartText } from '~/core/text/cart';
import { translator } from '~/core/text/wording';
import { readLineQuantities, textEntries } from '~/protocol/cart';
import { CartPage } from '../cart/cart-page';
import { Upsells } from '../cart/upsells';
import { Totals } from '../checkout/totals';
import { PageTitle } from '../page-title';
import { pageScope, type WithStatus } from '../scope';
import { useSettings, useText } from '../shop-settings';
import { cartSeen, useVisitor } from '../visitor';
import type { Route } from './+types/cart';

interface CartData {
  cart: CartView;
  /** With shipping and tax for the address typed so far, or the shop's own country. */
  totals: Amounts;
  /** Says that the totals are for only a part of the cart. */
  partNote: string | null;
  /** The groups that the totals leave out. */
  laterIds: number[];
  /** The club store that the checkout is for. */
  store: { name: string; path: string } | null;
  upsells: Tile[];
  token: string;
  waiting: WaitingOrder[];
  quoting: CartQuoting;
}

export async function loader({ context }: Route.LoaderArgs): Promise<CartData> {
  const { shop, server, session } = context.get(pageScope);
  const visitor = session.known();
  const cartId = visitor?.id ?? '';
  const priced = await server.cart.priceCart(shop, cartId);
  const isOfStores = priced.groups.some(({ sale }) => sale);
  const split = isOfStores ? await server.cart.checkoutPartOf(shop, cartId) : null;
  const part = split?.note ? await server.cart.priceGroups(shop, split.cart) : priced;
  const totals = await server.estimateTotals(shop, cartId, part);
  const seller = server.cart.sellerOf(part);
  return {
    cart: server.cart.cartView(shop, priced),
    totals,
    partNote: split?.note ?? null,
    laterIds: priced.groups.flatMap(({ stored: { id } }) =>
      part.groups.some(({ stored }) => stored.id === id) ? [] : id,
    ),
    store: seller && { name: seller.club.name, path: storePath(seller.store) },
    upsells: await server.upsellTiles(shop, priced),
    token: visitor?.token ?? '',
    quoting: await server.quotations.cartQuoting(shop, visitor),
    waiting: await server.orders.waitingOrders(shop, visitor?.id),
  };
}

export async function action({ context }: Route.ActionArgs): Promise<Response | WithStatus<Notice>> {
  const { shop, server, session, form } = context.get(pageScope);
  const say = translator(cartText, shop.settings);
  const visitor = session.start();
  try {
    if (!visitor.confirms(form)) throw new server.Refusal(say('stale'));
    await server.setQuantities(shop, visitor.id, readLineQuantities(form));
  } catch (error) {
    if (!(error instanceof server.Refusal)) throw error;
    return data<Notice>({ tone: 'error', message: error.message, entries: textEntries(form) }, 422);
  }
  const notice: Notice = { tone: 'success', message: say('updated') };
  return redirect(await server.notices.withNotice(shop, visitor.id, CART_PATH, notice), 303);
}

export default function Cart({ loaderData, actionData }: Route.ComponentProps): ReactElement {
  const say = useText(cartText);
  const currency = currencyOf(useSettings());
  const { revalidate } = useRevalidator();
  const live = useVisitor()?.cart;
  const loaded = loaderData.cart;
  const cart = live && live.revision > loaded.revision ? live : loaded;

  useEffect(() => cartSeen(loaded), [loaded]);
  // Lines follow each call's answer at once; what only this page's loader knows follows after.
  const newerRevision = cart === loaded ? null : cart.revision;
  useEffect(() => {
    if (newerRevision !== null) revalidate();
  }, [newerRevision, revalidate]);

  const totals = <Totals totals={loaderData.totals} currency={currency} />;
  return (
    <div className="page">
      <PageTitle title={say('title')} />
      <CartPage
        cart={cart}
        token={loaderData.token}
        waiting={loaderData.waiting}
        quoting={loaderData.quoting}
        refusal={actionData}
        totals={totals}
        partNote={loaderData.partNote}
        laterIds={loaderData.laterIds}
        store={loaderData.store}
      />
      {cart.count > 0 && loaderData.upsells.length > 0 && <Upsells tiles={loaderData.upsells} />}
    </div>
  );
}
