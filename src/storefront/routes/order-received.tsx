import { type ReactElement, useEffect } from 'react';
import { redirect } from 'react-router';
import { sum } from '~/core/money/money';
import { orderPath } from '~/core/orders/order';
import type { RefundView } from '~/core/orders/refund-view';
import type { ShopperOptions } from '~/core/orders/shopper-change';
import { headingPhrase } from '~/core/orders/shopper-words';
import type { OrderView } from '~/core/orders/views';
import { awaitsPayment, payPath } from '~/core/payments/pay-page';
import { checkoutText } from '~/core/text/checkout';
import { HOUR } from '~/core/time/zone';
import { OWN_ORDER_PARAM } from '~/protocol/analytics';
import { Icon } from '~/ui/icon';
import { track } from '../analytics/track';
import { ProofRequest } from '../approval/proof-request';
import { AfterOrder, type AfterOrderProps } from '../checkout/after-order';
import page from '../checkout/checkout.module.css';
import { OrderDetails } from '../checkout/order-details';
import styles from '../checkout/order-details.module.css';
import { OrderOptions } from '../order-change/order-options';
import { PageTitle } from '../page-title';
import { linkedOrder } from '../payments/linked-order';
import { pageScope } from '../scope';
import { useText } from '../shop-settings';
import type { Route } from './+types/order-received';

export async function loader({ request, params, context }: Route.LoaderArgs): Promise<{
  order: OrderView;
  refunds: RefundView[];
  options: ShopperOptions;
  path: string;
  after: AfterOrderProps;
}> {
  const scope = context.get(pageScope);
  if (new URL(request.url).searchParams.has(OWN_ORDER_PARAM)) {
    const visitor = scope.session.known();
    const own = visitor && (await scope.server.orders.lastOrderOf(scope.shop, visitor.id, params.id));
    if (own) throw redirect(orderPath(own));
  }
  const order = await linkedOrder(scope, params.id, request);
  if (awaitsPayment(order)) throw redirect(payPath(order));
  const { shop, server } = scope;
  const cartId = scope.session.known()?.id;
  const isJustPlaced =
    cartId && order.placedAt > shop.now() - HOUR && (await server.orders.wasPlacedFrom(shop, order.id, cartId));
  const cart = isJustPlaced ? await server.cart.loadCart(shop, cartId) : null;
  const isMixed = order.store || cart?.groups.some(({ storeItemId }) => storeItemId);
  return {
    order: server.orders.describeOrder(shop, order),
    refunds: await server.orderRefunds(shop, order),
    options: await server.shopperChanges.shopperOptions(shop, order),
    path: orderPath(order),
    after: {
      store: order.store ? { name: order.store.name, path: order.store.path } : null,
      leftInCart: cart && isMixed ? sum(cart.groups.map(server.cart.unitsIn)) : 0,
    },
  };
}

export default function OrderReceived({
  loaderData: { order, refunds, options, path, after },
}: Route.ComponentProps): ReactElement {
  const say = useText(checkoutText);
  useEffect(() => track({ type: 'order', id: order.id }), [order.id]);
  const cancelled = order.fulfilment === 'cancelled';
  const heading = headingPhrase(order);
  const title = say(heading);
  return (
    <div className={`page ${page.page}`}>
      <PageTitle title={title} />
      <OrderDetails order={order} refunds={refunds} news={options.news}>
        <header className={styles.thanks}>
          {!cancelled && (
            <span>
              <Icon name="check" size={28} />
            </span>
          )}
          <h1>{title}</h1>
          {!cancelled && (
            <p>
              {heading === 'received' && <strong>{say('thanks', { name: order.firstName })}</strong>}{' '}
              <a href={path}>{say('keepLink')}</a>
            </p>
          )}
        </header>
        <AfterOrder {...after} />
        <ProofRequest proof={options.proof} />
        <OrderOptions {...options} />
      </OrderDetails>
    </div>
  );
}
