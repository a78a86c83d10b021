import { describe, expect, it } from 'vitest';
import { unitShares } from '~/core/clubs/share';
import { DAY } from '~/core/time/zone';
import { saveCoupon } from '../../areas/coupons';
import { addToCart } from '../cart/add-to-cart';
import { orderAgain } from '../cart/order-again';
import { deskOf, FRESNO, resize, rows, SHOPPER } from '../changes/changes.fixture';
import { NEW_YORK, review } from '../checkout/place-order.fixture';
import { returnToCart } from '../checkout/return-to-cart';
import { addStoreItem } from './add-store-item';
import { tradingStore } from './store-orders.fixture';

describe('a club store’s order', () => {
  it.each(['shipping', 'billing'])(
    'goes to the club, free and taxed there, with tax by %s address',
    async (tax_based_on) => {
      const { buy, checkOut, pay, order, items, stockOf, store } = await tradingStore({}, { tax_based_on });
      await buy('Ava', items.jersey, { number: '7', size: 'xl' });
      await buy('Ben', items.shorts, { cartId: 'Ava' });
      const placed = await order(await pay(await checkOut('Ava', { shipsElsewhere: true })));
      expect(placed).toMatchObject({
        ...{ fulfilment: 'gathering', store: { id: store.id, toClub: true }, shipping: { city: 'Fresno' } },
        totals: { subtotal: 6900 + 3500, shipping: { cost: 0 }, total: 11_154 },
      });
      expect([unitShares(placed), await stockOf('J-NAVY-XL')]).toEqual([[800, 350], 9]);
    },
  );

  it('goes home, at the shop’s own shipping and tax, only if the store allows it', async () => {
    const { shop, buy, checkOut, order, changeStore } = await tradingStore();
    await buy('Ava');
    const offered = async () => (await review(shop, 'Ava')).view.shippingOptions.map(({ id }) => id);
    expect(await offered()).toEqual(['club']);
    await changeStore({ allowsHome: true });
    const [, shippingId] = await offered();
    await changeStore({ allowsHome: false });
    await expect(checkOut('Ava', { shippingId })).rejects.toThrow(/delivery|shipping/i);
    await changeStore({ allowsHome: true });
    expect(await order(await checkOut('Ava', { shippingId }))).toMatchObject({
      shipping: NEW_YORK,
      store: { toClub: false },
      totals: { total: 5900 + 795 },
    });
  });

  it('takes one store’s part of a mixed cart, and leaves the rest', async () => {
    const { shop, ids, buy, checkOut, order, cart, openStore } = await tradingStore();
    const other = await openStore({ slug: 'owls' });
    const answersFor = () => ({ answers: {}, units: [] });
    await addToCart(shop, 'Ava', {
      itemId: ids.socks,
      variationId: null,
      choices: { pa_color: 'red', pa_size: 'm' },
      quantity: '2',
      answersFor,
    });
    await buy('Ava');
    await buy('Ben', other.items.jersey, { cartId: 'Ava' });
    expect((await review(shop, 'Ava')).view.partNote).toMatch(/for River Hawks. Your other 3 items stay/);

    const placed = [];
    while ((await cart('Ava')).count > 0) placed.push(await order(await checkOut('Ava')));
    expect(placed.map(({ store, totals }) => [store?.path, totals.subtotal])).toEqual([
      ['/club/owls/', 5900],
      ['/club/hawks/', 5900],
      [undefined, 2800],
    ]);
  });

  it('takes only a coupon that names its store, which the shop itself does not take', async () => {
    const { shop, ids, buy, store, checkOut, order } = await tradingStore();
    const benefit = { kind: 'percent', percent: '10' };
    await shop.transaction(async (tx) => {
      await saveCoupon(tx, { code: 'SHOP', benefit });
      await saveCoupon(tx, { code: 'HAWKS', benefit, storeId: store.id });
    });
    await buy('Ava');
    const answersFor = () => ({ answers: {}, units: [] });
    await addToCart(shop, 'Cy', {
      itemId: ids.socks,
      variationId: null,
      choices: { pa_color: 'red', pa_size: 'm' },
      quantity: '1',
      answersFor,
    });
    expect((await review(shop, 'Ava', { coupon: 'SHOP' })).view.couponProblem).toMatch(/cannot be used in a club/);
    expect((await review(shop, 'Cy', { coupon: 'HAWKS' })).view.couponProblem).toMatch(/only for a club/);
    const placed = await order(await checkOut('Ava', { coupon: 'HAWKS' }));
    expect([placed.totals.discount, unitShares(placed)]).toEqual([590, [720]]);
  });

  it('cannot be in another colour, or placed once the store has closed, and its cart keeps the item', async () => {
    const { shop, items, buy, cart, later } = await tradingStore();
    const red = {
      variationId: null,
      choices: { pa_color: 'red', pa_size: 'm' },
      quantity: '1',
      answersFor: () => ({ answers: { club_player: { text: 'Ava' }, club_squad: { options: ['u12'] } }, units: [] }),
    };
    expect((await addStoreItem(shop, 'Ava', items.shorts.id, red)).cart).toBeNull();
    await buy('Ava');
    const { place } = await review(shop, 'Ava');
    await later(14 * DAY);
    await expect(place()).rejects.toThrow(/River Hawks store has closed/);
    expect([(await buy('Ben')).message, (await cart('Ava')).count]).toEqual([expect.stringMatching(/has closed/), 1]);
  });

  it('comes back to the cart, and is ordered again, as the store’s item', async () => {
    const { shop, buy, checkOut, order, cart, items } = await tradingStore();
    await buy('Ava', items.kit);
    const id = await checkOut('Ava');
    expect(await returnToCart(shop, 'Ava', id)).toBe('returned');
    expect(await orderAgain(shop, 'Ben', await order(id))).toEqual([]);
    for (const cartId of ['Ava', 'Ben'])
      expect((await cart(cartId)).groups).toMatchObject([{ path: '/club/hawks/kit/', total: 8500, problem: null }]);
  });

  it('is changed at the store’s prices, keeps its day, and stays in the club’s box', async () => {
    const { shop, paidOrder, order } = await tradingStore();
    const id = await paidOrder('Ava');
    const { dispatchOn } = await order(id);
    const { change } = deskOf(shop, id);
    const changed = await change(rows(resize(1, 'xl')), { editor: SHOPPER });
    expect([changed.change.difference.total, changed.order.dispatchOn, changed.order.fulfilment]).toEqual([
      0,
      dispatchOn,
      'gathering',
    ]);
    await expect(change({ address: { ...FRESNO, line1: '2 Home Street' } }, { editor: SHOPPER })).rejects.toThrow(
      /club’s box/,
    );
  });
});
