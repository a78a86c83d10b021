import { isOpen, openDraft } from '~/core/changes/draft';
import { itemsOf } from '~/core/changes/items';
import { deadlinesOf } from '~/core/fields/deadline';
import { dispatchDate, leadDays } from '~/core/orders/dispatch';
import type { Order } from '~/core/orders/order';
import { isInHouse } from '~/core/orders/states';
import { loadProducts } from '../../areas/catalog';
import { storeById } from '../../areas/clubs';
import * as orders from '../../areas/orders';
import type { Context } from '../../platform/context';
import type { Transaction } from '../../platform/shop';
import { dayAfterClose } from '../../views/checkout/store-delivery';
import { termsOfItem } from '../../views/orders/changeable';

/** What the goods that have still to leave ask of the calendar, by today's products. */
interface Timing {
  usualDays: number;
  fewestDays: number;
  /** The last days on which they can leave, earliest first. */
  deadlines: string[];
}

/** Moves the day of dispatch with what a change or a remake did. Whatever it left alone moves nothing. */
export async function followDispatch(tx: Transaction, before: Order, after: Order): Promise<void> {
  const { id, dispatchOn, dispatchTerms: terms } = before;
  if (dispatchOn === null) return;
  const [was, now] = [await timingOf(tx, before), await timingOf(tx, after)];
  const usualDay = dispatchDate(tx.now(), tx.settings.time_zone, now.usualDays, tx.settings.working_days);
  // The day that was promised has passed with the last parcel, and the queue would show a remake as late.
  if (!isInHouse(before.fulfilment)) return orders.setDispatchDay(tx, id, usualDay);
  if (JSON.stringify(was) === JSON.stringify(now)) return;

  if (terms) {
    // A product that was added through a field may have set the days, and only the terms remember it.
    const days = (key: 'usualDays' | 'fewestDays') =>
      was[key] === now[key] ? terms[key] : Math.max(now[key], terms[key] > was[key] ? terms[key] : 0);
    const leaveBy = was.deadlines[0] === now.deadlines[0] ? terms.leaveBy : (now.deadlines[0] ?? null);
    const moved = { usualDays: days('usualDays'), fewestDays: days('fewestDays'), leaveBy };
    await orders.setDispatchTerms(tx, id, moved);
    const seller = before.isGathering && before.store && (await storeById(tx, before.store.id));
    if (seller) await orders.setDispatchDay(tx, id, dayAfterClose(tx, seller.store, moved));
    return;
  }
  // A later day changes nothing, since the shopper was promised the earlier one.
  const given = now.deadlines.filter((day) => !was.deadlines.includes(day));
  const [day = dispatchOn] = [dispatchOn, ...given, ...(now.usualDays < was.usualDays ? [usualDay] : [])].sort();
  if (day !== dispatchOn) await orders.setDispatchDay(tx, id, day);
}

async function timingOf(ctx: Context, order: Order): Promise<Timing> {
  const { lead_days, working_days } = ctx.settings;
  const products = await loadProducts(
    ctx,
    order.groups.map(({ productId }) => productId),
  );
  const all: Timing[] = [];
  for (const item of itemsOf(openDraft(order))) {
    const terms = await termsOfItem(ctx, item);
    for (const { group, units } of item.groups) {
      const product = products.find(({ id }) => id === group.productId);
      const sent = units.filter(
        (each) =>
          isOpen(each) && !(product?.variations.find(({ id }) => id === each.line.variationId) ?? product)?.virtual,
      );
      if (sent.length === 0) continue;
      const answered = new Set([group, ...sent].flatMap(({ answers }) => answers.map(({ fieldId }) => fieldId)));
      const meta = { ...product?.meta, ...(group.kit?.leads && terms?.product.meta) };
      const usualDays = leadDays(meta, [...answered], lead_days);
      const line = { variationId: null, choices: {}, quantity: sent.length, units: sent.map(({ entered }) => entered) };
      const given = terms ? deadlinesOf(terms.form, { answers: group.entered, lines: [line] }, working_days) : [];
      const fewestDays = Math.min(usualDays, ...given.map(({ makeDays }) => makeDays ?? usualDays));
      all.push({ usualDays, fewestDays, deadlines: given.map(({ leaveBy }) => leaveBy) });
    }
  }
  if (all.length === 0) return { usualDays: lead_days, fewestDays: lead_days, deadlines: [] };
  return {
    usualDays: Math.max(...all.map(({ usualDays }) => usualDays)),
    fewestDays: Math.max(...all.map(({ fewestDays }) => fewestDays)),
    deadlines: [...new Set(all.flatMap(({ deadlines }) => deadlines))].sort(),
  };
}
