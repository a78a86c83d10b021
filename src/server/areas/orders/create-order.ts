import { awaitingApproval, lacksApproval } from '~/core/approvals/approval';
import type { Order, OrderTerms } from '~/core/orders/order';
import { ON_ACCOUNT } from '~/core/orders/payment-methods';
import { dayAfter } from '~/core/payments/bank-transfer';
import { toBit } from '../../platform/db/tables';
import type { Transaction } from '../../platform/shop';
import { randomToken } from '../../platform/tokens';
import { recordCustomer } from '../customers';
import { saveGroups } from './groups';
import { recordEvent } from './history';
import { saveSearchText } from './search-index';
import { recordSeller } from './seller';
import { db } from './tables';
import { addUnits } from './units';

export type NewOrder = Pick<
  Order,
  | 'origin'
  | 'language'
  | 'accountId'
  | 'email'
  | 'phone'
  | 'billing'
  | 'shipping'
  | 'note'
  | 'paymentMethod'
  | 'dispatchOn'
  | 'dispatchTerms'
  | 'currency'
  | 'groups'
  | 'totals'
  | 'shippingTax'
  | 'units'
  | 'charges'
  | 'store'
  | 'isGathering'
  | keyof OrderTerms
> & {
  /** Whether it may be made before it is paid. One on account always may, and a deposit comes first all the same. */
  isPaidLater: boolean;
  /** Whether the customer must approve every proof, and not only those of products that ask for it. */
  needsApproval?: boolean;
  /** Unique among all orders, so that a request that is repeated makes only one. */
  key: string;
  /** Only for an order that came from one. */
  cartId?: string;
  actor: string;
};

export async function createOrder(
  tx: Transaction,
  { isPaidLater, key, cartId = '', actor, dispatchTerms, needsApproval = false, ...sale }: NewOrder,
): Promise<Order> {
  const draft = { ...sale, units: awaitingApproval(sale.groups, sale.units, needsApproval) };
  const isFree = draft.totals.total === 0;
  const { deposit, payDays } = draft;
  const isReleased = isFree || (deposit === undefined && (isPaidLater || draft.paymentMethod === ON_ACCOUNT));
  const onTerms = draft.origin === 'staff' || deposit !== undefined || payDays !== undefined;
  const dueOn = isReleased && !isFree && payDays !== undefined && dayAfter(tx.now(), tx.settings.time_zone, payDays);
  const released = draft.units.some(lacksApproval) ? 'approval' : draft.isGathering ? 'gathering' : 'ready';
  const fulfilment: Order['fulfilment'] = isReleased ? released : 'waiting';
  const stamp = {
    ...{
      accessKey: randomToken(),
      placedAt: tx.now(),
      revision: 1,
      shipments: [],
      received: 0,
      refunded: 0,
      credited: 0,
    },
    ...{ paidAt: isFree ? tx.now() : null, releasedAt: isReleased ? tx.now() : null },
    ...(dispatchTerms && fulfilment !== 'ready' && { dispatchTerms }),
    ...(onTerms && { onTerms }),
    ...(dueOn && { dueOn }),
    ...{ startedAt: null, cancelledAt: null },
    ...({ payment: isFree ? 'paid' : 'unpaid', fulfilment } as const),
  };
  const name = `${draft.billing.firstName} ${draft.billing.lastName}`;
  const customerId = draft.email === '' ? null : await recordCustomer(tx, { ...draft, name });
  const { id } = await db(tx)
    .insertInto('orders')
    .values({
      access_key: stamp.accessKey,
      origin: draft.origin,
      language: draft.language,
      checkout_key: key,
      cart_id: cartId,
      account_id: draft.accountId,
      customer_id: customerId,
      placed_at: stamp.placedAt,
      name,
      email: draft.email,
      phone: draft.phone,
      billing: JSON.stringify(draft.billing),
      shipping: draft.shipping && JSON.stringify(draft.shipping),
      note: draft.note,
      payment_method: draft.paymentMethod,
      payment: stamp.payment,
      fulfilment: stamp.fulfilment,
      paid_at: stamp.paidAt,
      released_at: stamp.releasedAt,
      dispatch_on: draft.dispatchOn,
      dispatch_terms: stamp.dispatchTerms ? JSON.stringify(stamp.dispatchTerms) : null,
      deposit: draft.deposit ?? null,
      purchase_order: draft.purchaseOrder ?? null,
      pay_days: draft.payDays ?? null,
      tax_exemption: draft.taxExemption ?? null,
      on_terms: toBit(onTerms),
      due_on: dueOn || null,
      store_id: draft.store?.id ?? null,
      store: draft.store ? JSON.stringify(draft.store) : null,
      gathering: draft.isGathering ? 1 : 0,
      currency: JSON.stringify(draft.currency),
      currency_code: draft.currency.code,
      charges: JSON.stringify(draft.charges),
      totals: JSON.stringify(draft.totals),
      shipping_tax: draft.shippingTax,
      total: draft.totals.total,
    })
    .returning('id')
    .executeTakeFirstOrThrow();

  await saveGroups(tx, id, draft.groups);
  await addUnits(tx, id, draft.units);

  await saveSearchText(tx, { ...draft, id });
  await recordSeller(tx, id);
  await recordEvent(tx, id, { actor, kind: 'placed', value: draft.paymentMethod, detail: '' });
  return { ...draft, id, customerId, ...stamp };
}
