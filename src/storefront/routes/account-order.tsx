import type { ReactElement } from 'react';
import { redirect } from 'react-router';
import { ACCOUNT_PATHS } from '~/core/accounts/paths';
import { CART_PATH } from '~/core/catalog/paths';
import { wantedGroups } from '~/core/kits/entered';
import type { Notice } from '~/core/notices/notice';
import type { Order } from '~/core/orders/order';
import type { RefundView } from '~/core/orders/refund-view';
import type { ShopperOptions } from '~/core/orders/shopper-change';
import type { OrderView } from '~/core/orders/views';
import { accountsText } from '~/core/text/accounts';
import { translator } from '~/core/text/wording';
import { AccountForm } from '../account/form';
import { AccountFrame } from '../account/frame';
import { type Outcome, signedIn, submit } from '../account/requests';
import { ProofRequest } from '../approval/proof-request';
import { OrderDetails } from '../checkout/order-details';
import { OrderOptions } from '../order-change/order-options';
import { notFound, pageScope } from '../scope';
import { useText } from '../shop-settings';
import type { Route } from './+types/account-order';

async function ownOrder({ request, params, context }: Route.LoaderArgs): Promise<{ order: Order; token: string }> {
  const scope = context.get(pageScope);
  const { account, token } = await signedIn(scope, request);
  if (!/^\d{1,15}$/.test(params.id)) notFound();
  return {
    order: (await scope.server.orders.accountOrder(scope.shop, account.id, Number(params.id))) ?? notFound(),
    token,
  };
}

export async function loader(
  args: Route.LoaderArgs,
): Promise<{ order: OrderView; refunds: RefundView[]; options: ShopperOptions; token: string }> {
  const { shop, server } = args.context.get(pageScope);
  const { order, token } = await ownOrder(args);
  return {
    order: server.orders.describeOrder(shop, order),
    refunds: await server.orderRefunds(shop, order),
    options: await server.shopperChanges.shopperOptions(shop, order),
    token,
  };
}

export async function action(args: Route.ActionArgs): Promise<Outcome> {
  const scope = args.context.get(pageScope);
  const { shop, server } = scope;
  const say = translator(accountsText, shop.settings);
  const { order } = await ownOrder(args);
  return submit(scope, async ({ visitor }) => {
    const leftOut = await server.orderAgain(shop, visitor.id, order, scope.attempt);
    const values = { number: order.id, reasons: leftOut.map((group) => say('leftOut', group)).join(' ') };
    if (leftOut.length === wantedGroups(order).length) throw new server.Refusal(say('notOrderedAgain', values));
    const notice: Notice =
      leftOut.length > 0
        ? { tone: 'info', message: say('partlyOrderedAgain', values) }
        : { tone: 'success', message: say('orderedAgain', values) };
    return redirect(await server.notices.withNotice(shop, visitor.id, CART_PATH, notice), 303);
  });
}

export default function AccountOrder({
  loaderData: { order, refunds, options, token },
  actionData,
}: Route.ComponentProps): ReactElement {
  const say = useText(accountsText);
  return (
    <AccountFrame title={say('orderNumber', { number: order.id })} token={token} under={ACCOUNT_PATHS.orders}>
      <OrderDetails order={order} refunds={refunds} news={options.news}>
        <AccountForm token={token} refused={actionData} button={say('orderAgain')} look={{ tone: 'outline' }} />
        <ProofRequest proof={options.proof} />
        <OrderOptions {...options} />
      </OrderDetails>
    </AccountFrame>
  );
}
