import type { ReactElement } from 'react';
import { data, redirect } from 'react-router';
import { CART_PATH } from '~/core/catalog/paths';
import type { Notice } from '~/core/notices/notice';
import { cartText } from '~/core/text/cart';
import { quotationText } from '~/core/text/quotations';
import { translator } from '~/core/text/wording';
import { readCheckoutPost } from '~/protocol/checkout';
import { lineIn, QUOTATION_INPUTS } from '~/protocol/quotations';
import { RequestForm, type RequestFormProps } from '../quotations/request-form';
import { pageScope, type WithStatus } from '../scope';
import type { Route } from './+types/cart-quote';

export async function loader({ context }: Route.LoaderArgs): Promise<RequestFormProps> {
  const { shop, server, session } = context.get(pageScope);
  const visitor = session.known();
  const page = visitor && (await server.quotations.requestPage(shop, visitor.id));
  if (!visitor || !page) throw redirect(CART_PATH);
  return { page, token: visitor.token, wantedOn: '', refusal: null };
}

export async function action({ context }: Route.ActionArgs): Promise<Response | WithStatus<RequestFormProps>> {
  const { shop, server, session, form, clientAddress: client } = context.get(pageScope);
  const visitor = session.known();
  if (!visitor) return redirect(CART_PATH, 303);
  const toCart = async (notice: Notice) =>
    redirect(await server.notices.withNotice(shop, visitor.id, CART_PATH, notice), 303);
  const { intent, entries } = readCheckoutPost(form);
  const wantedOn = lineIn(form, QUOTATION_INPUTS.wantedOn);

  let refusal: RequestFormProps['refusal'] = null;
  try {
    if (!visitor.confirms(form)) throw new server.Refusal(translator(cartText, shop.settings)('stale'));
    if (intent === 'place') {
      const { id } = await server.quotations.requestQuotation(shop, { cartId: visitor.id, entries, wantedOn, client });
      const message = translator(quotationText, shop.settings)('requestSent', { number: id, email: entries.email });
      return await toCart({ tone: 'success', message });
    }
  } catch (error) {
    if (!(error instanceof server.Refusal)) throw error;
    refusal = { message: error.message, errors: error.fields };
  }
  const page = await server.quotations.requestPage(shop, visitor.id, entries);
  if (page) return data({ page, token: visitor.token, wantedOn, refusal }, refusal ? 422 : 200);
  return refusal ? toCart({ tone: 'error', message: refusal.message }) : redirect(CART_PATH, 303);
}

export default function CartQuote({ loaderData, actionData }: Route.ComponentProps): ReactElement {
  return <RequestForm {...(actionData ?? loaderData)} />;
}
