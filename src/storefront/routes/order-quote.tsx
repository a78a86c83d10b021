import type { ReactElement } from 'react';
import { data, redirect } from 'react-router';
import { quotationPath } from '~/core/quotations/quotation';
import type { QuotationPage } from '~/core/quotations/views';
import { readAnswer } from '~/protocol/quotations';
import { ORDER_KEY_PARAM } from '~/protocol/uploads';
import type { RefusedAnswer } from '../quotations/answer-forms';
import { LostQuotation, QuotationScreen } from '../quotations/quotation-screen';
import { type PageScope, pageScope, type WithStatus } from '../scope';
import type { Route } from './+types/order-quote';

function linked({ shop, server }: PageScope, id: string, request: Request) {
  return server.quotations.quotationByLink(shop, id, new URL(request.url).searchParams.get(ORDER_KEY_PARAM) ?? '');
}

export async function loader({
  request,
  params,
  context,
}: Route.LoaderArgs): Promise<WithStatus<QuotationPage | null>> {
  const scope = context.get(pageScope);
  const quotation = await linked(scope, params.id, request);
  return quotation ? data(await scope.server.quotations.quotationPage(scope.shop, quotation)) : data(null, 404);
}

/** The key in the address is the form's token: whoever has the link may answer, from any browser. */
export async function action({
  request,
  params,
  context,
}: Route.ActionArgs): Promise<Response | WithStatus<RefusedAnswer | null>> {
  const scope = context.get(pageScope);
  const { shop, server, form, returnOrigin } = scope;
  const quotation = await linked(scope, params.id, request);
  const answer = readAnswer(form);
  if (!quotation || !answer) return data(null, quotation ? 400 : 404);
  try {
    if (answer.kind !== 'accept') {
      await server.quotations.replyToQuotation(shop, quotation.id, answer);
      return redirect(quotationPath(quotation), 303);
    }
    const order = await server.quotations.acceptQuotation(shop, quotation.id, answer);
    return redirect(await server.proceedToPayment(shop, order, returnOrigin), 303);
  } catch (error) {
    if (!(error instanceof server.Refusal)) throw error;
    return data({ answer, message: error.message, errors: error.fields }, 422);
  }
}

/** A refusal may be because the quote has changed, and the page must then show the new one. */
export function shouldRevalidate(): boolean {
  return true;
}

export default function OrderQuote({ loaderData, actionData }: Route.ComponentProps): ReactElement {
  return loaderData ? <QuotationScreen page={loaderData} refused={actionData ?? null} /> : <LostQuotation />;
}
