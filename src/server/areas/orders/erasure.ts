import { anonymised } from '~/core/accounts/anonymise';
import type { Order } from '~/core/orders/order';
import { accountsText } from '~/core/text/accounts';
import { translator } from '~/core/text/wording';
import { ERASED } from '../../platform/actor';
import type { Context } from '../../platform/context';
import { batches } from '../../platform/db/batches';
import type { Transaction } from '../../platform/shop';
import { randomToken } from '../../platform/tokens';
import { anonymiseFirstSale } from './changes';
import { rewriteDetails } from './rewrite-details';
import { db } from './tables';

/** Parts a customer's orders from any account, and marks them for `anonymiseOrder`. */
export async function disownOrders(tx: Transaction, customerId: number): Promise<void> {
  const rows = await db(tx)
    .updateTable('orders')
    .set({ account_id: null })
    .where('customer_id', '=', customerId)
    .returning('id')
    .execute();
  for (const batch of batches(rows.map(({ id }) => ({ order_id: id })))) {
    await db(tx)
      .insertInto('orders_to_anonymise')
      .values(batch)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}

/** Takes a former member of staff's address off the work that they did on anyone's orders. */
export async function eraseActor(tx: Transaction, email: string): Promise<void> {
  for (const table of ['order_history', 'credits', 'order_changes'] as const)
    await db(tx).updateTable(table).set({ actor: ERASED }).where('actor', '=', email).execute();
  await db(tx).updateTable('order_units').set({ made_by: ERASED }).where('made_by', '=', email).execute();
}

/** The ids of the marked orders: all, or one customer's. */
export async function ordersToAnonymise(ctx: Context, customerId?: number): Promise<number[]> {
  const marked = db(ctx).selectFrom('orders_to_anonymise').innerJoin('orders', 'orders.id', 'order_id').select('id');
  const rows = await (customerId === undefined ? marked : marked.where('customer_id', '=', customerId))
    .orderBy('id')
    .execute();
  return rows.map(({ id }) => id);
}

/** False if the order is not marked, as when another process has erased it. */
export async function unmarkOrder(tx: Transaction, id: number): Promise<boolean> {
  const marked = await db(tx).deleteFrom('orders_to_anonymise').where('order_id', '=', id).executeTakeFirstOrThrow();
  return marked.numDeletedRows > 0n;
}

/** Takes the person out of the order, its answers and its search words. Its private link stops working. */
export async function anonymiseOrder(tx: Transaction, order: Order): Promise<void> {
  const { id } = order;
  const optionLabel = translator(accountsText, tx.settings)('erasedOption');
  const { accountId, customerId, email, phone, note, billing, shipping, groups } = anonymised(order, optionLabel);
  await db(tx)
    .updateTable('orders')
    .set({ account_id: accountId, customer_id: customerId })
    .set({ name: '', email, phone, note, access_key: randomToken(), cart_id: '' })
    .set({ purchase_order: null, tax_exemption: null })
    .set({ billing: JSON.stringify(billing), shipping: shipping && JSON.stringify(shipping) })
    // Without this order, its browser's next checkout comes to the same key again.
    .set(order.origin === 'checkout' ? { checkout_key: randomToken() } : {})
    .where('id', '=', id)
    .execute();

  for (const [position, group] of groups.entries()) await rewriteDetails(tx, id, position, group);
  await anonymiseFirstSale(tx, order, optionLabel);
}

/** Any detail may quote the person: a reason, a reference on a statement, a tracking number or a file's name. */
export async function eraseHistory(tx: Transaction, id: number): Promise<void> {
  const events = db(tx).updateTable('order_history').where('order_id', '=', id);
  await events.set({ detail: '' }).execute();
  await events.set({ detail: 'The details were erased with the customer.' }).where('kind', '=', 'flagged').execute();
  const eventIds = db(tx).selectFrom('order_history').select('id').where('order_id', '=', id);
  await db(tx).deleteFrom('replaced_artwork').where('event_id', 'in', eventIds).execute();
}
