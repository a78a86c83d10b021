import { totalAfterChanges } from '~/core/orders/balance';
import { dayAfter } from '~/core/payments/bank-transfer';
import { customerIdOf } from '../../areas/customers';
import { requireOrder } from '../../areas/orders';
import { customerForm } from '../../views/customers/customer-record';
import { editCustomer } from '../accounts/edit-customer';
import { askForPayment } from './ask-for-payment';
import { setTerms } from './set-terms';

const actor = 'owner';

/** Changes some of an order's terms, and keeps the others. */
export async function agree(shop, id: number, changes = {}) {
  const { deposit = null, purchaseOrder = '', payDays = null } = await requireOrder(shop, id);
  return setTerms(shop, id, { actor, mail: true, deposit, purchaseOrder, payDays, ...changes });
}

/** Changes some of a customer's record, which it makes if there is none. Gives their id. */
export async function grant(shop, email: string, changes = {}) {
  const { entries } = await customerForm(shop, await customerIdOf(shop, email));
  const billing = { ...entries.billing, company: 'Oak School' };
  return shop.transaction((tx) => editCustomer(tx, { ...entries, email, billing, ...changes }));
}

export const inDays = (shop, days: number) => dayAfter(shop.now(), shop.settings.time_zone, days);

/** For the random lives of an order. */
export const TERMS_STEPS = {
  'set a deposit':
    ({ shop }, order, dice) =>
    () =>
      agree(shop, order.id, { deposit: dice % 5 === 0 ? null : 1 + (dice % Math.max(1, totalAfterChanges(order))) }),
  'set days to pay':
    ({ shop }, order, dice) =>
    () =>
      agree(shop, order.id, { payDays: dice % 3 === 0 ? null : dice % 60, purchaseOrder: `PO-${dice}` }),
  'ask for payment':
    ({ shop }, order, dice) =>
    () =>
      askForPayment(shop, order.id, { actor, dueOn: inDays(shop, dice % 3), message: '' }),
};
