import type { ReactElement } from 'react';
import { data, isRouteErrorResponse, redirect, type ShouldRevalidateFunction } from 'react-router';
import { formatMoney } from '~/core/money/money';
import { blankValues } from '~/core/orders/change-cells';
import { orderPath } from '~/core/orders/order';
import { ADD_PARAM, type ChangePage, type TypedChange } from '~/core/orders/shopper-change';
import { awaitsPayment, payPath } from '~/core/payments/pay-page';
import { shopperChangeText } from '~/core/text/shopper-changes';
import { translator } from '~/core/text/wording';
import { readChangeForm, readChangeIntent } from '~/protocol/order-change';
import type { ShopperForm } from '~/server/views/orders/shopper-form';
import { withFilesStored } from '../cart-edit/submit-product-form';
import { ChangeScreen } from '../order-change/change-screen';
import { type Answered, UNANSWERED } from '../order-change/use-live-review';
import { findLinkedOrder } from '../payments/linked-order';
import { pageScope, type WithStatus } from '../scope';
import type { Route } from './+types/order-change';

/** Null for a link that opens no order. Its key is all the proof that a form needs, as on the pay page. */
async function linkedForm({ request, params, context }: Route.LoaderArgs): Promise<ShopperForm | null> {
  const scope = context.get(pageScope);
  const order = await findLinkedOrder(scope, params.id, request);
  if (!order) return null;
  if (awaitsPayment(order)) throw redirect(payPath(order), 303);
  const adding = new URL(request.url).searchParams.get(ADD_PARAM) ?? '';
  return scope.server.shopperChanges.shopperForm(scope.shop, order, /^\d{1,6}$/.test(adding) ? Number(adding) : null);
}

export async function loader(args: Route.LoaderArgs): Promise<WithStatus<ChangePage | null>> {
  const { shop, server } = args.context.get(pageScope);
  const form = await linkedForm(args);
  return form ? data(await server.shopperChanges.changePage(shop, form)) : data(null, 404);
}

export async function action(args: Route.ActionArgs): Promise<Response | WithStatus<ChangePage | null>> {
  const scope = args.context.get(pageScope);
  const { shop, server, session, clientAddress } = scope;
  const { changePage, saveChange, sendMessage } = server.shopperChanges;
  const form = await linkedForm(args);
  if (!form) return data(null, 404);
  const { order } = form;
  const { id: visitorId } = session.start();
  const asked = form.items.map((item) => item.asked);
  const { entries, errors } = await withFilesStored(scope, visitorId);
  const typed = readChangeForm(scope.form, entries, asked);
  const [refusedFile] = Object.values(errors);
  if (refusedFile) {
    const page = await changePage(shop, form, { typed, visitorId, outcome: null });
    return data({ ...page, notice: { tone: 'error', message: refusedFile } }, 422);
  }

  const intent = readChangeIntent(scope.form);
  if (intent !== 'save' && intent !== 'message') {
    const blanks =
      intent === 'another'
        ? asked.map((item) => ({ position: item.position, number: null, ...blankValues(item) }))
        : [];
    return data(
      await changePage(shop, form, { typed: { ...typed, rows: [...typed.rows, ...blanks] }, visitorId, outcome: null }),
    );
  }

  const outcome = await (intent === 'save'
    ? saveChange(shop, form, typed, visitorId)
    : sendMessage(shop, order.id, typed.message, clientAddress));
  const isDone = outcome === 'saved' || outcome === 'repeat' || outcome === 'sent' || outcome === 'alreadySent';
  const done: Partial<TypedChange> = intent === 'save' ? { rows: [], address: null } : { message: '' };
  const now = await linkedForm(args);
  if (!now) return data(null, 404);
  const page = await changePage(shop, now, { typed: isDone ? { ...typed, ...done } : typed, visitorId, outcome });
  if (!isDone) return data(page, outcome === 'confirm' ? 200 : 422);

  // The form is left only once nothing that was typed would go with it.
  const isChanged = page.address?.isChanged || Object.values(page.review.rows).some((row) => row.isChanged);
  if (isChanged || page.message?.text) return data(page);
  const say = translator(shopperChangeText, shop.settings);
  // On a phone, the order's page asks for the money only below its first screen.
  const due = outcome === 'saved' && typed.agreed > 0 ? page.review.balanceDue : 0;
  const asking = due > 0 ? [say('nowDue', { amount: formatMoney(due, order.currency) })] : [];
  const message = [say(outcome, { email: order.email }), ...asking].join(' ');
  return redirect(
    await server.notices.withNotice(shop, visitorId, orderPath(order), { tone: 'success', message }),
    303,
  );
}

/** A lost connection must not replace the form with an error. */
export async function clientAction({ serverAction }: Route.ClientActionArgs): Promise<Answered> {
  try {
    return await serverAction();
  } catch (error) {
    if (error instanceof Error || isRouteErrorResponse(error)) return UNANSWERED;
    throw error;
  }
}

export const shouldRevalidate: ShouldRevalidateFunction = ({ formMethod, defaultShouldRevalidate }) =>
  !formMethod && defaultShouldRevalidate;

export default function OrderChange({ loaderData, actionData }: Route.ComponentProps): ReactElement {
  const page = actionData && actionData !== UNANSWERED ? actionData : loaderData;
  return <ChangeScreen key={page?.path} first={page} />;
}
