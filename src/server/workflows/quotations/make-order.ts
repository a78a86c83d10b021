import { uploadIds } from '~/core/fields/answers';
import { enteredGroups } from '~/core/kits/entered';
import { dispatchDayFrom } from '~/core/orders/dispatch-terms';
import type { Order } from '~/core/orders/order';
import type { PaymentMethodId } from '~/core/orders/payment-methods';
import { isPaidLater } from '~/core/payments/terms';
import type { Proposal, Quotation } from '~/core/quotations/quotation';
import { accountByEmail } from '../../areas/accounts';
import { emptyCart, loadCart, priceCart } from '../../areas/cart';
import * as orders from '../../areas/orders';
import { updateQuotation } from '../../areas/quotations';
import { type Movement, recordMovements } from '../../areas/stock';
import { markListsOrdered } from '../../areas/team-lists';
import { keepForOrder } from '../../areas/uploads';
import { Refusal } from '../../platform/refusal';
import type { Transaction } from '../../platform/shop';
import { supplyOf } from '../../views/quotations/supply';
import { takeWanted } from '../checkout/take-stock';
import { awaitPayment } from '../payments/start-payment';

/** The goods or places cannot be had. The message says which. */
export class Shortage extends Refusal {
  override name = 'Shortage';
}

async function takeGoods(tx: Transaction, proposal: Proposal): Promise<Movement[]> {
  const { items, shortages } = await supplyOf(tx, proposal);
  if (shortages.length > 0) throw new Shortage(`${shortages.join('; ')}.`);
  return takeWanted(tx, proposal.wants, items).catch((error: unknown) => {
    // A slot is full, or another sale took the last ones since the look above.
    throw error instanceof Refusal ? new Shortage(error.message) : error;
  });
}

/** Turns a quotation into an order, exactly as proposed. Lock the quotation and its cart first. */
export async function makeOrder(
  tx: Transaction,
  quotation: Quotation,
  proposal: Proposal,
  { actor, paymentMethod, remark }: { actor: string; paymentMethod: PaymentMethodId; remark: string },
): Promise<Order> {
  const { dueOn, expiresOn: _, wants: __, goodsMark: ___, terms, ...sale } = proposal;
  const taken = await takeGoods(tx, proposal);
  const order = await orders.createOrder(tx, {
    ...sale,
    ...terms,
    ...{ origin: 'staff', actor, paymentMethod, isPaidLater: isPaidLater(paymentMethod) },
    key: `quotation ${quotation.cartId}`,
    language: tx.settings.language,
    accountId: (await accountByEmail(tx, sale.email))?.id ?? null,
    dispatchOn: sale.dispatchTerms ? dispatchDayFrom(tx.now(), sale.dispatchTerms, tx.settings) : dueOn,
  });
  await recordMovements(tx, taken, { reason: 'sold', actor, orderId: order.id });
  await keepForOrder(
    tx,
    order.id,
    enteredGroups(order).flatMap(({ group }) => uploadIds(group)),
  );
  await markLists(tx, quotation.cartId, order);
  await emptyCart(tx, quotation.cartId);
  await orders.addNote(tx, order.id, { actor, detail: remark });
  await updateQuotation(tx, quotation.id, { status: 'accepted', proposal, orderId: order.id, waitsForShop: false });
  return { ...order, ...(await awaitPayment(tx, order)) };
}

async function markLists(tx: Transaction, cartId: string, order: Order): Promise<void> {
  const { groups: onSale } = await priceCart(tx, cartId);
  const groups = (await loadCart(tx, cartId)).groups.map(({ id }) => onSale.find(({ stored }) => stored.id === id));
  await markListsOrdered(tx, groups, order);
}
