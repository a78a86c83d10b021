import { ON_ACCOUNT, offeredMethods, type PaymentMethodId } from '~/core/orders/payment-methods';
import type { Proposal } from '~/core/quotations/quotation';
import type { Context } from '../../platform/context';

/** An order on account has that one way. Its customer can still pay it by any other, from its page. */
export function waysToPay({ settings }: Context, proposal: Proposal): PaymentMethodId[] {
  const { terms, totals, currency, dueOn, dispatchTerms } = proposal;
  if (terms.payDays !== undefined) return [ON_ACCOUNT];
  // A deposit cannot wait for the goods.
  const hasGoods = terms.deposit === undefined && (dueOn !== null || dispatchTerms !== undefined);
  return offeredMethods(settings, { amount: terms.deposit ?? totals.total, currency, hasGoods }).map(({ id }) => id);
}
