import type { ReactElement } from 'react';
import { data, isRouteErrorResponse, Link, redirect, type ShouldRevalidateFunction } from 'react-router';
import { signInPath } from '~/core/accounts/paths';
import { CHECKOUT_PATH, SHOP_PATH } from '~/core/catalog/paths';
import { orderPath } from '~/core/orders/order';
import type { CheckoutPage } from '~/core/orders/views';
import { awaitsPayment, payPath } from '~/core/payments/pay-page';
import { checkoutText } from '~/core/text/checkout';
import { readAttribution } from '~/protocol/attribution';
import { CHECKOUT_INPUTS, readCheckoutPost } from '~/protocol/checkout';
import type { Visitor } from '~/server/platform/visitor';
import { buttonClass } from '~/ui/button';
import { EmptyState } from '~/ui/empty-state';
import styles from '../checkout/checkout.module.css';
import { CheckoutForm } from '../checkout/checkout-form';
import { QUIET_FRAME } from '../checkout/quiet-frame';
import { type CheckoutAnswer, type ServedCheckout, useCheckout } from '../checkout/use-checkout';
import { useFreshAfterBack } from '../checkout/use-fresh-after-back';
import type { FrameParts } from '../layout/frame-parts';
import { PageTitle } from '../page-title';
import { pageScope, type WithStatus } from '../scope';
import { useText } from '../shop-settings';
import { refreshVisitor, visitorChanged } from '../visitor';
import type { Route } from './+types/checkout';

export const handle: FrameParts = QUIET_FRAME;

const NO_CART: ServedCheckout = { view: null, justPlaced: null, token: '', isGuest: true };

function servedTo({ token, accountId }: Visitor, page: CheckoutPage): ServedCheckout {
  return { ...page, token, isGuest: accountId === null };
}

export async function loader({ context }: Route.LoaderArgs): Promise<ServedCheckout> {
  const { shop, server, session } = context.get(pageScope);
  const visitor = session.known();
  if (!visitor) return NO_CART;
  const page = await server.viewCheckout(shop, visitor.id);
  // The browser's Back button leads here from a provider's page, and an unpaid order must not look finished.
  const placed = !page.view && page.justPlaced && (await server.orders.orderById(shop, page.justPlaced.id));
  if (placed && awaitsPayment(placed)) throw redirect(payPath(placed));
  return servedTo(visitor, page);
}

export async function action({ context }: Route.ActionArgs): Promise<ServedCheckout | WithStatus<ServedCheckout>> {
  const { shop, server, session, form, clientAddress, returnOrigin } = context.get(pageScope);
  const visitor = session.known();
  if (!visitor) return NO_CART;
  const { intent, entries, key, totalShown } = readCheckoutPost(form);
  const cartId = visitor.id;
  const guessing = await server.refuseCouponGuess(shop, cartId, entries, clientAddress);
  if (guessing) return servedTo(visitor, guessing);
  const flooding = intent === 'place' && (await server.refuseOrderFlood(shop, cartId, entries, clientAddress));
  if (flooding) return data(servedTo(visitor, flooding), 429);

  // A form without our token has no key that counts, so it can only come back to be confirmed.
  const trusted = visitor.confirms(form);
  try {
    if (intent === 'place') {
      server.requireWayBack(shop, entries.paymentMethod, returnOrigin);
      const checkout = { cartId, accountId: visitor.accountId, entries, key: trusted ? key : '', totalShown };
      const order = await server.placeOrder(shop, { ...checkout, attribution: readAttribution(form) });
      throw redirect(await server.proceedToPayment(shop, order, returnOrigin), 303);
    }
    if (trusted && intent.endsWith('-bump')) await server.setBump(shop, cartId, intent === 'add-bump');
  } catch (error) {
    if (!(error instanceof server.Refusal)) throw error;
    const setback = { message: error.message, errors: error.fields };
    const page = servedTo(visitor, await server.updateCheckout(shop, cartId, entries, setback));
    // Being asked to confirm is no mistake of the shopper's.
    return Object.keys(error.fields).length > 0 ? data(page, 422) : page;
  }
  return servedTo(visitor, await server.updateCheckout(shop, cartId, entries, null));
}

/** A lost connection or a fault must not replace the filled form with an error page. */
export async function clientAction({ request, serverAction }: Route.ClientActionArgs): Promise<CheckoutAnswer> {
  const changesCart = (await request.clone().formData()).get(CHECKOUT_INPUTS.intent) !== 'update';
  try {
    return await serverAction();
  } catch (error) {
    if (error instanceof Error || isRouteErrorResponse(error)) return null;
    throw error;
  } finally {
    if (changesCart) {
      refreshVisitor();
      visitorChanged({});
    }
  }
}

/** The action's answer is the whole page, so asking the loader again would only cost a second trip. */
export const shouldRevalidate: ShouldRevalidateFunction = () => false;

export default function Checkout({ loaderData, actionData }: Route.ComponentProps): ReactElement {
  const say = useText(checkoutText);
  const live = useCheckout(actionData ?? loaderData);
  const { page } = live;
  useFreshAfterBack();
  return (
    <div className={`page ${styles.page}`}>
      <PageTitle title={say('title')} />
      <header className={styles.heading}>
        <h1>{say('title')}</h1>
        {page.view && page.isGuest && (
          <p>
            {say('haveAccount')}{' '}
            <Link to={signInPath(CHECKOUT_PATH)} className={buttonClass({ tone: 'link' })}>
              {say('signIn')}
            </Link>
          </p>
        )}
      </header>
      {page.view ? (
        <CheckoutForm view={page.view} token={page.token} live={live} />
      ) : page.justPlaced ? (
        <EmptyState icon="check" title={say('received')} text={say('justPlaced', { number: page.justPlaced.id })}>
          <Link to={orderPath(page.justPlaced)} className={buttonClass()}>
            {say('viewOrder')}
          </Link>
        </EmptyState>
      ) : (
        <EmptyState icon="bag" title={say('empty')} text={say('emptyHelp')}>
          <Link to={SHOP_PATH} className={buttonClass()}>
            {say('keepShopping')}
          </Link>
        </EmptyState>
      )}
    </div>
  );
}
