import { fullName } from '~/core/accounts/account';
import type { Order } from '~/core/orders/order';
import type { Transaction } from '../../platform/shop';
import { randomToken } from '../../platform/tokens';
import { indexOrder } from './search-index';
import { db } from './tables';

export type Contact = Pick<Order, 'email' | 'phone' | 'billing'>;

export async function setContact(tx: Transaction, id: number, { email, phone, billing }: Contact): Promise<void> {
  await db(tx)
    .updateTable('orders')
    .set({ email, phone, billing: JSON.stringify(billing), name: fullName(billing) })
    .where('id', '=', id)
    .execute();
  await indexOrder(tx, id);
}

/** Ends the private link that went to a wrong address. */
export async function renewLink(tx: Transaction, id: number): Promise<void> {
  await db(tx).updateTable('orders').set({ access_key: randomToken() }).where('id', '=', id).execute();
}

/** Gives an order to the customer with this address, and to their account if they have one. */
export async function giveOrder(tx: Transaction, id: number, customerId: number, email: string): Promise<void> {
  await db(tx)
    .updateTable('orders')
    .set({ customer_id: customerId, account_id: db(tx).selectFrom('accounts').select('id').where('email', '=', email) })
    .where('id', '=', id)
    .execute();
}

/** Such an order is the account's, whatever address it gives. */
export async function wasPlacedSignedIn(tx: Transaction, id: number): Promise<boolean> {
  const own = db(tx).selectFrom('orders').innerJoin('accounts', 'accounts.visitor_id', 'orders.cart_id');
  return (await own.select('orders.id').where('orders.id', '=', id).executeTakeFirst()) !== undefined;
}
