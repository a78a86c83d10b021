import { sidePictureIds } from '~/core/lettering/picture-ids';
import type { OrderGroup, OrderLine } from '~/core/orders/order';
import { exportedDate, forEachVisitor, NOTHING, type Privacy, partOf, personal } from '../../platform/privacy';
import { changesOf, eraseChanges } from './changes';
import { describeOrder } from './describe-order';
import { discardDraft, loadDraft } from './drafts';
import { anonymiseOrder, disownOrders, eraseActor, eraseHistory } from './erasure';
import { orderHistory } from './history';
import { picturesSold } from './pictures-sold';
import { eraseTracking } from './shipments';
import { anonymiseSource, attributionOfOrder } from './sources';
import type { OrderEvent } from './tables';
import { db } from './tables';

/** Progress, parcels, corrections and their own messages. Notes, flags and reasons are for staff. */
function forCustomer(event: OrderEvent): OrderEvent[] {
  if (event.kind === 'corrected' || event.kind === 'shipment' || event.kind === 'message') return [event];
  return event.kind === 'fulfilment' ? [{ ...event, detail: event.value === 'shipped' ? event.detail : '' }] : [];
}

export const privacy: Privacy<typeof db> = {
  checkout_drafts: personal({
    holds: 'What they typed at a checkout that they did not finish',
    async export(ctx, { visitorIds }) {
      const drafts = await Promise.all(visitorIds.map((id) => loadDraft(ctx, id)));
      return { checkoutDrafts: drafts.filter((draft) => draft !== null) };
    },
    erase: forEachVisitor(discardDraft),
  }),
  credits: personal({
    holds: 'The reason, which may name them',
    notExported: 'Staff write it for staff.',
    async eraseOrder(tx, { id }) {
      await db(tx).updateTable('credits').set({ reason: '' }).where('order_id', '=', id).execute();
    },
  }),
  order_changes: personal({
    holds: 'Answers and addresses before and after, the reason, and who of the staff changed them',
    async exportOrder(ctx, { id }) {
      const changes = await changesOf(ctx, id);
      return {
        changes: changes.map(({ at, kind, entries, difference }) => ({
          at: exportedDate(at),
          kind,
          entries,
          difference,
        })),
      };
    },
    eraseOrder: eraseChanges,
  }),
  order_commands: personal({
    holds: 'A hash of what a command asked, such as a tracking number',
    notExported: 'It is only a hash.',
    kept: 'A command that is repeated must still change nothing.',
  }),
  order_groups: {
    ...partOf('orders', 'The answers given once for a product'),
    pictures: {
      usedSince: (ctx, instant) =>
        picturesSold<OrderGroup>(ctx, 'order_groups', instant, ({ lettering }) =>
          lettering ? sidePictureIds(lettering) : [],
        ),
    },
  },
  order_history: personal({
    holds: 'Notes, messages, reasons, tracking and corrected answers, and who of the staff did what',
    async exportOrder(ctx, { id }) {
      const events = (await orderHistory(ctx, id)).flatMap(forCustomer);
      return { history: events.map(({ at, kind, value, detail }) => ({ at: exportedDate(at), kind, value, detail })) };
    },
    erase: (tx, { email }) => eraseActor(tx, email),
    eraseOrder: (tx, { id }) => eraseHistory(tx, id),
  }),
  order_lines: {
    ...partOf('orders', 'The answers for each unit, such as players’ names'),
    pictures: {
      usedSince: (ctx, instant) =>
        picturesSold<OrderLine>(ctx, 'order_lines', instant, ({ picture }) => (picture ? [picture.id] : [])),
    },
  },
  order_originals: personal({
    holds: 'The answers and the address that a changed order was placed with',
    exportedWith: 'order_changes',
    erasedWith: 'orders',
  }),
  order_search: partOf('orders', 'The words of their name, address, phone and answers'),
  order_sellers: NOTHING,
  order_sources: personal({
    holds: 'How their browser came to the shop',
    exportOrder: async (ctx, { id }) => ({ attribution: await attributionOfOrder(ctx, id) }),
    eraseOrder: (tx, { id }) => anonymiseSource(tx, id),
  }),
  order_units: personal({
    holds: 'Who of the staff made it',
    notExported: 'It is the shop’s record of work.',
    erasedWith: 'order_history',
  }),
  orders: personal({
    holds: 'Their name, e-mail address, phone, addresses, note, purchase order and tax exemption',
    exportOrder: async (ctx, order) => ({ ...describeOrder(ctx, order), placedAt: exportedDate(order.placedAt) }),
    erase: (tx, { customerId }) => disownOrders(tx, customerId),
    eraseOrder: anonymiseOrder,
  }),
  orders_to_anonymise: NOTHING,
  replaced_artwork: personal({
    holds: 'Which of their files a correction replaced',
    exportedWith: 'uploads',
    erasedWith: 'order_history',
  }),
  sale_changes: NOTHING,
  shipments: personal({
    holds: 'The tracking of their parcels',
    exportedWith: 'orders',
    eraseOrder: (tx, { id }) => eraseTracking(tx, id),
  }),
};
