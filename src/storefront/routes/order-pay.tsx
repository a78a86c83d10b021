import type { ReactElement } from 'react';
import { isRouteErrorResponse, Link, redirect, type ShouldRevalidateFunction } from 'react-router';
import { CART_PATH } from '~/core/catalog/paths';
import { formatMoney } from '~/core/money/money';
import type { Notice } from '~/core/notices/notice';
import { type Order, orderPath } from '~/core/orders/order';
import { isForDeposit, type PayPage, payPath, setbackIn } from '~/core/payments/pay-page';
import { depositDue } from '~/core/payments/terms';
import { dueWords } from '~/core/payments/terms-words';
import { checkoutText } from '~/core/text/checkout';
import { paymentsText } from '~/core/text/payments';
import { termsText } from '~/core/text/terms';
import { translator } from '~/core/text/wording';
import { ENTRY_INPUTS, RETURN_TO_CART_INPUT } from '~/protocol/checkout';
import { Alert } from '~/ui/alert';
import frame from '../checkout/checkout.module.css';
import { Items } from '../checkout/items';
import layout from '../checkout/order-details.module.css';
import { QUIET_FRAME } from '../checkout/quiet-frame';
import { Totals } from '../checkout/totals';
import { useFreshAfterBack } from '../checkout/use-fresh-after-back';
import type { FrameParts } from '../layout/frame-parts';
import { PageTitle } from '../page-title';
import { Balance } from '../payments/balance';
import { linkedOrder } from '../payments/linked-order';
import styles from '../payments/pay.module.css';
import { PayForm } from '../payments/pay-form';
import { ReturnToCart } from '../payments/return-to-cart';
import { type PageScope, pageScope } from '../scope';
import { useText } from '../shop-settings';
import type { Route } from './+types/order-pay';

export const handle: FrameParts = QUIET_FRAME;

const UNREACHABLE = 'unreachable';

export async function loader({
  request,
  params,
  context,
}: Route.LoaderArgs): Promise<PayPage & { path: string; isOwn: boolean }> {
  const scope = context.get(pageScope);
  const order = await linkedOrder(scope, params.id, request);
  const address = new URL(request.url);
  const page = await scope.server.viewPayPage(scope.shop, order, setbackIn(address));
  if (!page || (isForDeposit(address) && !page.order.terms.isDepositDue)) throw redirect(orderPath(order));
  const isOwn = await scope.server.mayReturnToCart(scope.shop, scope.session.known()?.id, order.id);
  return { ...page, path: orderPath(order), isOwn };
}

export async function action({ request, params, context }: Route.ActionArgs): Promise<Response> {
  const scope = context.get(pageScope);
  const order = await linkedOrder(scope, params.id, request);
  if (scope.form.has(RETURN_TO_CART_INPUT)) return redirect(await afterReturn(scope, order), 303);
  if (isForDeposit(new URL(request.url)) && depositDue(order) === 0) return redirect(orderPath(order), 303);
  const method = String(scope.form.get(ENTRY_INPUTS.paymentMethod));
  return redirect(await scope.server.startPayment(scope.shop, order, method, scope.returnOrigin), 303);
}

/** Turns the order back into the cart, and gives the page that tells how it went. */
async function afterReturn({ shop, server, session }: PageScope, order: Order): Promise<string> {
  const cartId = session.known()?.id ?? '';
  const toCart = (notice: Notice) => server.notices.withNotice(shop, cartId, CART_PATH, notice);
  try {
    const outcome = await server.returnToCart(shop, cartId, order.id);
    if (outcome !== 'returned') return outcome === 'kept' ? orderPath(order) : payPath(order, outcome);
    const message = translator(paymentsText, shop.settings)('returned', { number: order.id });
    return await toCart({ tone: 'success', message });
  } catch (error) {
    if (!(error instanceof server.Refusal)) throw error;
    return toCart({ tone: 'error', message: error.message });
  }
}

/** A lost connection must not replace the page with an error. */
export async function clientAction({ serverAction }: Route.ClientActionArgs): Promise<unknown> {
  try {
    return await serverAction();
  } catch (error) {
    if (error instanceof Error || (isRouteErrorResponse(error) && error.status >= 500)) return UNREACHABLE;
    throw error;
  }
}

export const shouldRevalidate: ShouldRevalidateFunction = ({ actionResult, defaultShouldRevalidate }) =>
  actionResult !== UNREACHABLE && defaultShouldRevalidate;

export default function OrderPay({ loaderData: page, actionData }: Route.ComponentProps): ReactElement {
  useFreshAfterBack();
  const say = useText(paymentsText);
  const sayCheckout = useText(checkoutText);
  const summary = sayCheckout('summary');
  const { order, setback, minutesLeft, path } = page;
  const sayTerms = useText(termsText);
  const isBalance = minutesLeft === null && order.received > 0;
  const title = order.terms.isDepositDue ? sayTerms('depositTitle') : say(isBalance ? 'balanceTitle' : 'title');
  const due = formatMoney(order.balanceDue, order.currency);
  return (
    <div className={`page ${frame.page} ${layout.order}`}>
      <PageTitle title={title} />
      <div className={layout.facts}>
        <header className={styles.heading}>
          <h1>{title}</h1>
          {minutesLeft === null ? (
            <p>
              <strong>
                {say(setback === 'unconfirmed' || order.terms.isDepositDue ? 'saved' : 'balanceOf', {
                  number: order.id,
                  due,
                })}
              </strong>{' '}
              {dueWords(order, sayTerms, setback !== 'unconfirmed')} <Link to={path}>{say('backToOrder')}</Link>
            </p>
          ) : (
            <p>
              <strong>{say(setback === 'unconfirmed' ? 'saved' : 'notPaid', { number: order.id })}</strong>{' '}
              {minutesLeft < 120
                ? say('keptMinutes', { count: minutesLeft })
                : say('keptHours', { count: Math.floor(minutesLeft / 60) })}
            </p>
          )}
        </header>
        {setback && <Alert tone="error">{say(setback)}</Alert>}
        {actionData === UNREACHABLE && <Alert tone="error">{sayCheckout('unreachable')}</Alert>}
        <PayForm page={page} />
        {page.isOwn && order.payPath && (
          <div className={styles.change}>
            <p>{say('returnHelp')}</p>
            <ReturnToCart payPath={order.payPath} />
          </div>
        )}
      </div>
      <section className={layout.bought} aria-label={summary}>
        <h2>{summary}</h2>
        <Items groups={order.groups} unlinked />
        <Totals totals={order.totals} currency={order.currency} />
        <Balance order={order} />
      </section>
    </div>
  );
}
