import { requireOrder } from '../../areas/orders';
import { addTaxRates } from '../../areas/tax';
import { emptyShop } from '../../shop.fixture';
import { deskOf, texts } from '../changes/changes.fixture';
import { configure, review } from '../checkout/place-order.fixture';
import { clubShop } from '../clubs/clubs.fixture';
import { recordPayment } from '../payments/record-payment';
import { refundOrder } from '../payments/refund-order';
import { addStoreItem } from '../store-orders/add-store-item';

/** `clubShop` with a clock that stands still, Californian tax, and parents who order in it. */
export async function hawks({ settings = {}, store = {}, on = null } = {}) {
  const clock = { now: Date.UTC(2026, 2, 9) };
  const world = await clubShop({ on: on ?? (await emptyShop(() => clock.now)), store });
  const { shop } = world;
  await configure(shop, { pay_on_delivery: true, ...settings });
  await shop.db.updateTable('stock').set({ quantity: 5000 }).where('quantity', 'is not', null).execute();
  await shop.transaction((tx) =>
    addTaxRates(tx, [{ name: 'CA', country: 'US', state: 'CA', percent: '7.25', shipping: false }]),
  );
  await shop.catchUp();

  /** Puts an item in a parent's cart. A number makes it a numbered one. */
  const add = (parent, player, number = null, more = {}) => {
    const { item = 'jersey', squad = 'u12', size = 'm', quantity = 1, items = world.items, parts = {}, ...rest } = more;
    const answers = { club_player: { text: player }, club_squad: { options: [squad] } };
    const units = item === 'shorts' ? [] : [{ ...(number !== null && texts({ number })), ...parts }];
    const request = { variationId: null, choices: { pa_size: size }, quantity: `${quantity}`, ...rest };
    return addStoreItem(shop, parent, items[item].id, { ...request, answersFor: () => ({ answers, units }) });
  };
  const place = async (parent, entries = {}) =>
    (await (await review(shop, parent, { email: `${parent}@example.com`, shippingId: 'club', ...entries })).place()).id;
  const pay = (id) => recordPayment(shop, id, { actor: 'owner' });
  let keys = 0;
  return {
    ...{ ...world, clock, add, place, pay },
    /** Adds, orders and pays. Gives the order's number. */
    async buy(parent, ...what) {
      const { cart, message } = await add(parent, ...what);
      if (!cart) throw new Error(message);
      const id = await place(parent);
      await pay(id);
      return id;
    },
    refund: (id, request) => refundOrder(shop, id, { actor: 'owner', key: `refund ${++keys}`, reason: '', ...request }),
    change: (id, edit, more = {}) => deskOf(shop, id).change(edit, { key: `change ${++keys}`, ...more }),
    order: (id) => requireOrder(shop, id),
  };
}
