import { awaitsTransfer, dayAfter } from '~/core/payments/bank-transfer';
import { DAY, dayAt } from '~/core/time/zone';
import { isBeingRetried } from '../../areas/mail';
import * as orders from '../../areas/orders';
import * as outbox from '../../platform/outbox';
import type { Shop, Transaction } from '../../platform/shop';
import { cancelUnpaidOrder } from '../fulfilment/cancel-order';

/** How long an order waits for a mail server to take its reminder. */
const MAIL_PATIENCE_MS = 5 * DAY;

/** Reminds those whose bank transfer is nearly due, and frees the stock of orders whose last day is over. */
export async function expireTransfers(shop: Shop): Promise<void> {
  const tomorrow = dayAfter(shop.now(), shop.settings.time_zone, 1);
  for (const id of await orders.transfersDueBy(shop, tomorrow)) await shop.transaction((tx) => chase(tx, id));
}

async function chase(tx: Transaction, orderId: number): Promise<void> {
  const order = await orders.lockOrder(tx, orderId);
  const { transferBy, placedAt } = order;
  // It may have been marked as paid a moment ago.
  if (!awaitsTransfer(order) || !transferBy) return;
  const zone = tx.settings.time_zone;
  const today = dayAt(tx.now(), zone);
  const reminder = { kind: 'transfer-due', orderId } as const;
  const giveMoreTime = () => orders.setTransferDay(tx, orderId, dayAfter(tx.now(), zone, 2));

  const remindedAt = await orders.transferRemindedAt(tx, orderId);
  if (remindedAt === null) {
    if (today === dayAt(placedAt, zone)) return;
    // With a single day to pay, the last day is the first on which to remind.
    const isLate = today > transferBy || (today === transferBy && today > dayAfter(placedAt, zone, 1));
    if (isLate) await giveMoreTime();
    await orders.recordTransferReminder(tx, orderId);
    return outbox.add(tx, reminder);
  }
  if (today < transferBy) return;
  if (tx.now() < remindedAt + MAIL_PATIENCE_MS && (await isBeingRetried(tx, reminder))) return giveMoreTime();
  if (today > transferBy && tx.now() >= remindedAt + DAY) await cancelUnpaidOrder(tx, orderId);
}
