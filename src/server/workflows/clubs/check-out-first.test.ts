import { expect, test } from 'vitest';
import { checkoutPartOf } from '../../areas/cart';
import { addToCart } from '../cart/add-to-cart';
import { tradingStore } from '../store-orders/store-orders.fixture';
import { checkOutFirst } from './check-out-first';

test('a store goes first at the checkout, with the whole cart kept and its number still held', async () => {
  const { shop, store, ids, items, buy, cart } = await tradingStore();
  await buy('Ava', items.jersey, { number: '7' });
  await addToCart(shop, 'Ava', {
    ...{ itemId: ids.socks, variationId: null, choices: { pa_color: 'red', pa_size: 'm' }, quantity: '1' },
    answersFor: () => ({ answers: {}, units: [] }),
  });
  const totals = async () => (await cart('Ava')).groups.map(({ total }) => total);
  const before = await totals();
  expect((await checkoutPartOf(shop, 'Ava')).seller).toBeNull();

  await Promise.all([checkOutFirst(shop, 'Ava', store.id), checkOutFirst(shop, 'Ava', store.id)]);
  expect((await checkoutPartOf(shop, 'Ava')).seller.store.id).toBe(store.id);
  expect(await totals()).toEqual(before.toReversed());
  expect((await buy('Ben', items.jersey, { number: '7' })).message).toContain('taken');
});
