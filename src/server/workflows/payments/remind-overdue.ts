import { dayAfter } from '~/core/payments/bank-transfer';
import { MOST_REMINDERS } from '~/core/settings/payments';
import { dayAt } from '~/core/time/zone';
import { mayBeReminded } from '../../areas/mail';
import * as orders from '../../areas/orders';
import * as outbox from '../../platform/outbox';
import type { Shop } from '../../platform/shop';

/** Reminds customers on the day after a payment was due, and then at the owner's interval. */
export async function remindOverdue(shop: Shop): Promise<void> {
  const { overdue_reminder_days: days, time_zone: zone } = shop.settings;
  if (days === 0) return;
  const now = shop.now();
  const reminding = { today: dayAt(now, zone), lastOn: dayAfter(now, zone, -days), most: MOST_REMINDERS };
  for (const orderId of await orders.ordersToRemind(shop, reminding)) {
    await shop.transaction(async (tx) => {
      const order = await orders.lockOrder(tx, orderId);
      if (!(await mayBeReminded(tx, order)) || !(await orders.takeReminder(tx, orderId, reminding))) return;
      await orders.addNote(tx, orderId, {
        actor: 'shop',
        detail: `Sent a reminder: payment was due on ${order.dueOn}`,
      });
      await outbox.add(tx, { kind: 'payment-overdue', orderId });
    });
  }
}
