import { MESSAGE_LENGTH } from '~/core/orders/shopper-change';
import { DAY } from '~/core/time/zone';
import * as orders from '../../areas/orders';
import * as outbox from '../../platform/outbox';
import { type RateLimit, withinRate } from '../../platform/rate-limit';
import type { Shop } from '../../platform/shop';

const BY_ORDER: RateLimit = { name: 'message about an order', most: 5, windowMs: DAY };
const BY_ADDRESS: RateLimit = { name: 'messages about orders', most: 100, windowMs: DAY };

export type MessageOutcome =
  'sent' | 'alreadySent' | 'messageMissing' | 'messageTooLong' | 'tooManyMessages' | 'tooLate';

/** The flag reaches an owner whose shop sends no mail. */
export async function sendMessage(
  shop: Shop,
  orderId: number,
  text: string,
  clientAddress: string,
): Promise<MessageOutcome> {
  if (!shop.settings.shopper_changes) return 'tooLate';
  if (text === '') return 'messageMissing';
  if (text.length > MESSAGE_LENGTH) return 'messageTooLong';
  return shop.transaction(async (tx) => {
    // An order that was erased a moment ago must not get a person's words again.
    if (!(await orders.lockOrder(tx, orderId)).email) return 'tooLate';
    const history = await orders.orderHistory(tx, orderId);
    if (history.some(({ kind, detail, at }) => kind === 'message' && detail === text && at > tx.now() - DAY)) {
      return 'alreadySent';
    }
    const isAllowed =
      (await withinRate(tx, BY_ORDER, `${orderId}`)) && (await withinRate(tx, BY_ADDRESS, clientAddress));
    if (!isAllowed) return 'tooManyMessages';

    await orders.recordEvent(tx, orderId, { actor: 'shopper', kind: 'message', value: '', detail: text });
    if (!(await orders.openFlags(tx, orderId)).some(({ reason }) => reason === 'message')) {
      await orders.flagOrder(tx, orderId, {
        reason: 'message',
        detail: 'The customer has sent a message. It is in the history.',
      });
    }
    await outbox.add(tx, { kind: 'shopper-message', orderId, text });
    return 'sent';
  });
}
