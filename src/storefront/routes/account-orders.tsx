import type { ReactElement } from 'react';
import type { OrderList } from '~/core/accounts/order-summary';
import type { OpenQuotation } from '~/core/quotations/views';
import { accountsText } from '~/core/text/accounts';
import { AccountFrame } from '../account/frame';
import { OrderPages, OrdersTable } from '../account/orders-table';
import { queryValue, signedIn } from '../account/requests';
import { OpenQuotations } from '../quotations/open-quotations';
import { pageScope } from '../scope';
import { useText } from '../shop-settings';
import type { Route } from './+types/account-orders';

const PER_PAGE = 10;

export async function loader({
  request,
  context,
}: Route.LoaderArgs): Promise<OrderList & { email: string; token: string; quotes: OpenQuotation[] }> {
  const scope = context.get(pageScope);
  const { account, token } = await signedIn(scope, request);
  const page = Math.max(Number.parseInt(queryValue(request, 'page'), 10) || 1, 1);
  const list = await scope.server.orders.listAccountOrders(scope.shop, account.id, page, PER_PAGE);
  const quotes = await scope.server.quotations.openQuotationsFor(scope.shop, account.email);
  return { ...list, email: account.email, token, quotes };
}

export default function Orders({ loaderData }: Route.ComponentProps): ReactElement {
  const say = useText(accountsText);
  const { orders, page, pages, email, token, quotes } = loaderData;
  return (
    <AccountFrame title={say('orders')} token={token}>
      <OpenQuotations quotes={quotes} />
      <OrdersTable orders={orders} email={email} token={token} />
      <OrderPages page={page} pages={pages} />
    </AccountFrame>
  );
}
