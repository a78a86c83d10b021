import { formatMoney } from '~/core/money/money';
import type { Order } from '~/core/orders/order';
import { isAnnouncedWhenPaid } from '~/core/payments/pay-page';
import { amountAsked, isOpenToTerms } from '~/core/payments/terms';
import { dayAt } from '~/core/time/zone';
import * as orders from '../../areas/orders';
import * as payments from '../../areas/payments';
import * as outbox from '../../platform/outbox';
import { Refusal } from '../../platform/refusal';
import type { Shop, Transaction } from '../../platform/shop';
import { lockOrderAsShown, type OrderAction } from '../fulfilment/order-version';

export interface AskRequest extends OrderAction {
  /** As `2026-03-09`. */
  dueOn: string;
  /** Staff's own words, for the mail. */
  message: string;
}

/** Mails the customer for the deposit or the balance, and sets the day after which it is overdue. */
export function askForPayment(shop: Shop, orderId: number, request: AskRequest): Promise<void> {
  const { version, actor, dueOn, message } = request;
  return shop.transaction(async (tx) => {
    const order = await lockOrderAsShown(tx, orderId, version);
    if (!isOpenToTerms(order)) throw new Refusal(`Order ${orderId} is not waiting for a payment, so nothing was sent.`);
    if (order.email === '') throw new Refusal(`Order ${orderId} has no e-mail address to write to.`);
    if ((await payments.disputesOf(tx, orderId)).some(({ state }) => state === 'open')) {
      throw new Refusal(`A payment of order ${orderId} is disputed. Wait for the outcome.`);
    }
    // Asking again for what is overdue keeps its day, and so its age.
    if (dueOn !== order.dueOn) {
      const problem = 'Choose today or a later day.';
      if (dueOn < dayAt(tx.now(), tx.settings.time_zone)) throw new Refusal(problem, { dueOn: problem });
      await orders.setDueDay(tx, orderId, dueOn);
    }

    await takeOnTerms(tx, order);
    const asked = `Asked for ${formatMoney(amountAsked(order), order.currency)} by ${dueOn}`;
    await orders.addNote(tx, orderId, { actor, detail: [asked, message].filter(Boolean).join(': ') });
    await outbox.add(tx, { kind: 'payment-asked', orderId, message });
  });
}

/** Once staff have agreed how an order is paid, the checkout's timers leave it alone. The caller holds its lock. */
export async function takeOnTerms(tx: Transaction, order: Order): Promise<void> {
  if (order.onTerms) return;
  await orders.putOnTerms(tx, order.id);
  await payments.dropDeadline(tx, order.id);
  if (isAnnouncedWhenPaid(order) && order.paidAt === null)
    await outbox.add(tx, { kind: 'new-order', orderId: order.id });
}
