import type { ReactElement } from 'react';
import { data, redirect } from 'react-router';
import type { ProofPage } from '~/core/approvals/proof-answer';
import { orderPath } from '~/core/orders/order';
import { awaitsPayment, payPath } from '~/core/payments/pay-page';
import { approvalText } from '~/core/text/approvals';
import { translator } from '~/core/text/wording';
import { PROOF_PAGE_PARAM, readProofForm } from '~/protocol/order-proof';
import type { RefusedAnswer } from '../approval/answer-form';
import { ProofScreen } from '../approval/proof-screen';
import { LostOrderLink } from '../order-change/lost-order-link';
import { findLinkedOrder } from '../payments/linked-order';
import { pageScope, type WithStatus } from '../scope';
import type { Route } from './+types/order-proof';

export async function loader({ request, params, context }: Route.LoaderArgs): Promise<WithStatus<ProofPage | null>> {
  const scope = context.get(pageScope);
  const order = await findLinkedOrder(scope, params.id, request);
  const page = Math.trunc(Number(new URL(request.url).searchParams.get(PROOF_PAGE_PARAM))) || 1;
  return order ? data(await scope.server.approvals.proofPage(scope.shop, order, page)) : data(null, 404);
}

/** The key in the address is the form's token, as on the pay page. */
export async function action({
  request,
  params,
  context,
}: Route.ActionArgs): Promise<Response | WithStatus<RefusedAnswer | null>> {
  const scope = context.get(pageScope);
  const { shop, server, session } = scope;
  const order = await findLinkedOrder(scope, params.id, request);
  if (!order) return data(null, 404);
  const given = readProofForm(scope.form);
  // An approval with a wish beside it would be made without the wish.
  const isTorn = given.answer === 'approved' && given.note.trim() !== '';
  const outcome = isTorn ? 'noteUnsent' : await server.approvals.answerProof(shop, order.id, 'shopper', given);
  if (outcome !== 'approved' && outcome !== 'declined') return data({ ...given, outcome }, 422);

  const message = translator(approvalText, shop.settings)(outcome);
  const next = awaitsPayment(order) ? payPath(order) : orderPath(order);
  return redirect(await server.notices.withNotice(shop, session.start().id, next, { tone: 'success', message }), 303);
}

export default function OrderProof({ loaderData, actionData }: Route.ComponentProps): ReactElement {
  return loaderData ? <ProofScreen page={loaderData} refused={actionData ?? null} /> : <LostOrderLink />;
}
