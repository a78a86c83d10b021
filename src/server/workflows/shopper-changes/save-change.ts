import type { Order } from '~/core/orders/order';
import type { TypedChange } from '~/core/orders/shopper-change';
import { DAY } from '~/core/time/zone';
import * as orders from '../../areas/orders';
import { listLatePlayers } from '../../areas/team-lists';
import * as outbox from '../../platform/outbox';
import { type RateLimit, withinRate } from '../../platform/rate-limit';
import type { Shop, Transaction } from '../../platform/shop';
import { fingerprint } from '../../platform/tokens';
import { type ShopperForm, shopperForm } from '../../views/orders/shopper-form';
import { applyChange } from '../changes/change-order';
import { storedKey } from '../changes/save-change';
import { reviewChange } from './review-change';

/** Each one is a mail to the owner and one to the customer. */
const CHANGES: RateLimit = { name: 'change an order', most: 30, windowMs: DAY };

export type SaveOutcome = 'saved' | 'repeat' | 'tooLate' | 'stale' | 'invalid' | 'unchanged' | 'confirm' | 'tooOften';

/** Saves all that was typed or nothing, and only at a difference that the shopper was shown. */
export function saveChange(
  shop: Shop,
  { order: { id }, adding }: ShopperForm,
  typed: TypedChange,
  visitorId: string,
): Promise<SaveOutcome> {
  // The same wish about the same revision is the same change, from whichever tab it comes.
  const key = `shopper ${fingerprint(JSON.stringify([typed.revision, adding, typed.rows, typed.address]))}`;
  return shop.transaction(async (tx) => {
    const order = await orders.lockOrder(tx, id);
    if (await orders.hasCommand(tx, id, storedKey(key))) return 'repeat';
    const form = await shopperForm(tx, order, adding);
    const { editor, edit, lost, preview, problems } = await reviewChange(tx, form, typed, visitorId);
    if (lost.length > 0 || !form.isOpen) return 'tooLate';
    if (order.revision !== typed.revision) return 'stale';
    if (problems.length > 0) return 'invalid';
    if (!preview || preview.entries.length === 0) return 'unchanged';
    const difference = preview.difference.total;
    if (difference !== 0 && difference !== typed.agreed) return 'confirm';
    if (!(await withinRate(tx, CHANGES, `${id}`))) return 'tooOften';

    const agreed = { difference, spoiled: preview.spoiled };
    const {
      order: changed,
      change,
      added,
    } = await applyChange(tx, id, { editor, edit, key, agreed, revision: typed.revision });
    if (adding !== null)
      await followInLists(
        tx,
        changed,
        adding,
        added.map(({ number }) => number),
      );
    await outbox.add(tx, { kind: 'shopper-changed', orderId: id, changeId: change.id });
    return 'saved';
  });
}

async function followInLists(tx: Transaction, order: Order, position: number, added: number[]): Promise<void> {
  const [item] = (await shopperForm(tx, order, position)).items;
  const sizeKey = item?.asked.choices[0]?.key ?? '';
  const players = (item?.rows ?? [])
    .filter(({ number }) => added.includes(number))
    .map(({ number, choices, answers }) => ({ number, answers, size: choices[sizeKey] ?? '' }));
  await listLatePlayers(tx, order.id, position, players);
}
