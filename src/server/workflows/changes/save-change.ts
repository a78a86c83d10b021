import { type DraftEntry, unitsOf } from '~/core/changes/draft';
import { uploadIds } from '~/core/fields/answers';
import { formatMoney, type Money } from '~/core/money/money';
import { balanceDue } from '~/core/orders/balance';
import type { Change, Settlement } from '~/core/orders/change';
import { entryText } from '~/core/orders/change-words';
import { enteredGroup } from '~/core/orders/corrections';
import type { Order } from '~/core/orders/order';
import { countOf } from '~/core/orders/units';
import { changeText } from '~/core/text/changes';
import { translator } from '~/core/text/wording';
import * as orders from '../../areas/orders';
import * as payments from '../../areas/payments';
import { followCorrection } from '../../areas/team-lists';
import { keepForOrder } from '../../areas/uploads';
import * as outbox from '../../platform/outbox';
import { Refusal } from '../../platform/refusal';
import type { Transaction } from '../../platform/shop';
import { fingerprint } from '../../platform/tokens';
import { refreshOrder } from '../fulfilment/refresh-order';
import { recountSales } from '../fulfilment/restock-order';
import { followBalance } from '../payments/follow-balance';
import { sharesOf } from '../payments/plan-refund';
import { requestRefunds } from '../payments/refund-order';
import { followDispatch } from './follow-dispatch';
import { moveStock } from './move-stock';
import type { ChangePlan } from './plan-change';
import { entriesOf } from './preview-change';

const MAX_REASON = 500;

export interface Saving extends Pick<Change, 'kind' | 'actor' | 'reason'> {
  key: string;
  settlement: Settlement | null;
  mail: boolean;
}

/** The change that this key made before, if any. If not, the key now counts as used. The caller holds the order's lock. */
export async function earlierChange(
  tx: Transaction,
  orderId: number,
  key: string,
  command: unknown,
): Promise<Change | null> {
  orders.checkKey(key);
  const isRepeat = await orders.isRepeat(tx, orderId, storedKey(key), command);
  return isRepeat ? orders.changeByKey(tx, orderId, storedKey(key)) : null;
}

export function storedKey(key: string): string {
  return orders.CHANGE_KEY + fingerprint(key);
}

/** Stores a plan that was made under the order's lock, with all that follows from it. */
export async function saveChange(
  tx: Transaction,
  plan: ChangePlan,
  saving: Saving,
): Promise<{ order: Order; change: Change }> {
  const { draft, after, leaving, difference, waived, excess } = plan;
  const { key, kind, actor, reason, settlement, mail } = saving;
  const { order: before } = draft;
  const { id } = before;
  if (reason.length > MAX_REASON) throw new Refusal(`The reason can be at most ${MAX_REASON} characters.`);

  const revision = await orders.raiseRevision(tx, id);
  const credit =
    plan.credit &&
    (await orders.addCredit(tx, { ...plan.credit, orderId: id, key: storedKey(key), actor, reason, restock: [] }));
  if (credit) await orders.confirmCredit(tx, credit.id);
  for (const part of [...leaving.units, ...leaving.charges]) part.creditId = credit?.id ?? null;
  await orders.rewriteOrder(tx, before, after);
  await moveStock(tx, plan.stock, { actor, orderId: id, kind });
  await recountSales(tx, after, {
    sold: unitsOf(draft).flatMap(({ unit, was }) => (was ? [] : unit)),
    unsold: leaving.units,
  });
  await keepForOrder(tx, id, after.groups.map(enteredGroup).flatMap(uploadIds));
  await followDispatch(tx, before, after);
  await followCorrection(tx, before);

  const refund = settlement === 'refund' ? excess : 0;
  const record = {
    kind,
    revision,
    at: tx.now(),
    actor,
    reason,
    entries: entriesOf(draft),
    difference,
    waived,
    settlement,
    refund,
  };
  const change = await orders.addChange(tx, id, storedKey(key), record);
  const say = translator(changeText, { language: 'en', text: {} });
  for (const entry of draft.entries) {
    const detail = entryText(entry, say) + shippedBefore(entry);
    await orders.recordEvent(tx, id, { actor, kind: 'corrected', value: '', detail, replaced: entry.replaced ?? [] });
  }

  const order = await settle(tx, before, after, change, credit?.id ?? null);
  if (mail) await outbox.add(tx, { kind: 'order-changed', orderId: id, changeId: change.id });
  return { order, change };
}

async function settle(
  tx: Transaction,
  before: Order,
  after: Order,
  change: Change,
  creditId: number | null,
): Promise<Order> {
  const { id, currency } = before;
  const { actor, reason, difference, waived, settlement, refund } = change;
  const money = (amount: Money) => formatMoney(Math.abs(amount), currency);
  if (before.paidAt !== null && difference.total > 0 && balanceDue(after) > 0) await orders.reopenPayment(tx, id);
  const moved = `The total ${difference.total > 0 ? 'rose' : 'fell'} by ${money(difference.total)}`;
  const done = waived > 0 ? `Waived ${money(waived)}` : difference.total === 0 ? '' : moved;
  const order = await refreshOrder(tx, id, { actor, detail: [done, reason].filter(Boolean).join(': ') });
  if (difference.total === 0) return order;

  // A pay page that is open asks for the old amount.
  await payments.checkOpenPaymentsSoon(tx, id);
  await followBalance(tx, before, order);
  const owed = 0 - balanceDue(order) - refund;
  const wasFlagged = (await orders.openFlags(tx, id)).some((flag) => flag.reason === 'change-owed');
  await orders.withdrawFlags(tx, id, ['change-owed']);
  if (owed > 0 && (settlement === 'owe' || wasFlagged)) {
    const detail = `After a change, you owe the customer ${money(owed)}. Refund it.`;
    await orders.flagOrder(tx, id, { reason: 'change-owed', detail });
  }
  if (refund > 0) {
    const shares = sharesOf(order, await payments.ledgerOf(tx, order), refund);
    await requestRefunds(tx, shares, {
      key: payments.changeRefundKey(change.id),
      creditId,
      restock: [],
      reason,
      actor,
    });
  }
  return order;
}

/** An answer is stored once for all who share it, so only the history knows what those that have left bear. */
function shippedBefore({ shipped = [], was }: DraftEntry): string {
  if (shipped.length === 0) return '';
  const numbers = shipped.map(({ number, count }) => (count > 1 ? `${number}–${number + count - 1}` : number));
  return `. Already shipped with ${was ? `“${was}”` : 'nothing'}: ${countOf(shipped) > 1 ? 'items' : 'item'} ${numbers.join(', ')}`;
}
