import { redirect } from 'react-router';
import { CART_PATH } from '~/core/catalog/paths';
import { cartText } from '~/core/text/cart';
import { translator } from '~/core/text/wording';
import { lineIn, STAFF_CART_INPUTS } from '~/protocol/quotations';
import { pageScope } from '../scope';
import type { Route } from './+types/cart-staff';

export function loader(): Response {
  return redirect(CART_PATH);
}

/** Takes a member of staff's cart to a quotation, and them to the back office. */
export async function action({ context }: Route.ActionArgs): Promise<Response> {
  const { shop, server, session, form } = context.get(pageScope);
  const visitor = session.start();
  const intent = lineIn(form, STAFF_CART_INPUTS.intent);
  const id = Number(/^\d{1,15}$/.exec(lineIn(form, STAFF_CART_INPUTS.id))?.[0] ?? 0);
  try {
    const isKnown = intent === 'start' || intent === 'save' || intent === 'drop';
    if (!isKnown || !visitor.confirms(form)) throw new server.Refusal(translator(cartText, shop.settings)('stale'));
    const next = await server.quotations.actOnCart(shop, visitor, { intent, id });
    return redirect(next === null ? CART_PATH : `/admin/quotes/${next}`, 303);
  } catch (error) {
    if (!(error instanceof server.Refusal)) throw error;
    const notice = { tone: 'error', message: error.message } as const;
    return redirect(await server.notices.withNotice(shop, visitor.id, CART_PATH, notice), 303);
  }
}
