import { describe, expect, it } from 'vitest';
import { dispatchDate } from '~/core/orders/dispatch';
import { DAY, HOUR, MINUTE, wallClock } from '~/core/time/zone';
import { roundsOf } from '../../areas/clubs';
import { letterFor, render } from '../../areas/mail/compose';
import { openFlags } from '../../areas/orders';
import { dashboardWarnings } from '../../views/dashboard/warnings';
import { deskOf } from '../changes/changes.fixture';
import { returnToCart } from '../checkout/return-to-cart';
import { releaseFromStore } from '../fulfilment/manage-order';
import { shipOrder } from '../fulfilment/ship-order';
import { closeStores, followStore } from './close-rounds';
import { decideRound } from './decide-round';
import { tradingStore } from './store-orders.fixture';

const actor = 'sam@shop.example';
const dayFrom = ({ settings }, instant: number) =>
  dispatchDate(instant, settings.time_zone, settings.lead_days, settings.working_days);

/** Two paid orders of a store that wanted three garments, and has closed. */
async function missed(store = {}) {
  const world = await tradingStore({ minimumUnits: 3, ...store });
  const { shop, paidOrder, later } = world;
  const ids = [await paidOrder('Ava'), await paidOrder('Ben')];
  await later(14 * DAY);
  const [round] = await roundsOf(shop, world.store.id);
  const decide = (outcome, closesAt?) =>
    decideRound(shop, { storeId: round.storeId, roundId: round.id, outcome, closesAt });
  return { ...world, ids, decide };
}

describe('a store’s orders', () => {
  it('wait for the close, and count their day from it', async () => {
    const { shop, store, paidOrder, order, states, later } = await tradingStore();
    const id = await paidOrder('Ava');
    expect((await order(id)).dispatchOn).toBe(dayFrom(shop, store.closesAt));
    await expect(deskOf(shop, id).tick('0.1')).rejects.toThrow(/store to close/);
    await expect(shipOrder(shop, id, { actor })).rejects.toThrow(/store to close/);
    await later(14 * DAY - 1);
    expect(await states(id)).toEqual(['gathering']);
    await Promise.all([later(1), closeStores(shop)]);
    expect([await states(id), (await order(id)).dispatchOn]).toEqual([['ready'], dayFrom(shop, store.closesAt)]);
    expect(await roundsOf(shop, store.id)).toMatchObject([{ outcome: 'made', closedAt: store.closesAt }]);
  });

  it('honour a payment that was begun before the close, which also meets the minimum', async () => {
    const { shop, buy, checkOut, pay, paidOrder, states, later } = await tradingStore({ minimumUnits: 2 });
    const first = await paidOrder('Ava');
    await later(14 * DAY - MINUTE);
    await buy('Ben');
    const last = await checkOut('Ben');
    await later(2 * MINUTE);
    expect(await states(first, last)).toEqual(['gathering', 'waiting']);
    expect(await returnToCart(shop, 'Ben', last)).toBe('kept');
    await pay(last);
    await later(MINUTE);
    expect(await states(first, last)).toEqual(['ready', 'ready']);
  });

  it('go to be made at each weekly cut-off, also when the shop was off for one', async () => {
    const { shop, clock, store, changeStore, paidOrder, states, later } = await tradingStore();
    const wall = wallClock(clock.now + 2 * DAY, shop.settings.time_zone);
    await changeStore({
      closesAt: null,
      cutoff: { weekday: wall.getUTCDay(), time: wall.toISOString().slice(11, 16) },
    });
    const ids = [await paidOrder('Ava')];
    for (const player of ['Ben', 'Cy']) {
      clock.now += 7 * DAY;
      ids.push(await paidOrder(player));
    }
    await later(0);
    expect([await states(...ids), (await roundsOf(shop, store.id)).length]).toEqual([
      ['ready', 'ready', 'gathering'],
      2,
    ]);
  });

  it('are not told that the store closes, when they move to a later weekly cut-off', async () => {
    const { shop, store, changeStore, paidOrder, mail } = await tradingStore();
    await paidOrder('Ava');
    await changeStore({ closesAt: null, opensAt: store.closesAt + 7 * DAY, cutoff: { weekday: 0, time: '20:00' } });
    await followStore(shop, store.id);
    const [sent] = await mail('store-later');
    const { text } = await render(shop, await letterFor(shop, sent), 'https://shop.example');
    expect(text).toContain('Your order waits for the next deadline');
    expect(text).not.toContain('closes');
  });

  it('get a later day, and one mail, when the store is extended, and are made at once when it is closed early', async () => {
    const { shop, clock, store, changeStore, paidOrder, order, mail } = await tradingStore();
    const id = await paidOrder('Ava');
    await changeStore({ closesAt: store.closesAt + 7 * DAY });
    await Promise.all([followStore(shop, store.id), followStore(shop, store.id)]);
    expect((await order(id)).dispatchOn).toBe(dayFrom(shop, store.closesAt + 7 * DAY));
    const [sent, ...others] = await mail('store-later');
    expect([(await render(shop, await letterFor(shop, sent), 'https://shop.example')).text, others]).toEqual([
      expect.stringContaining('River Hawks store now closes on'),
      [],
    ]);

    await changeStore({ closesAt: clock.now - HOUR });
    await followStore(shop, store.id);
    expect(await order(id)).toMatchObject({ fulfilment: 'ready', dispatchOn: dayFrom(shop, clock.now) });
    expect(await letterFor(shop, sent)).toBeNull();
  });

  it('are told in their first mail that they wait', async () => {
    const { shop, paidOrder, mail } = await tradingStore();
    await paidOrder('Ava');
    const [sent] = await mail('order-paid');
    const { text } = await render(shop, await letterFor(shop, sent), 'https://shop.example');
    expect(text).toContain('River Hawks store are made together');
  });

  it('can be released one by one', async () => {
    const { shop, paidOrder, states } = await tradingStore();
    const ids = [await paidOrder('Ava'), await paidOrder('Ben')];
    await releaseFromStore(shop, ids[0], { actor });
    expect(await states(...ids)).toEqual(['ready', 'gathering']);
  });
});

describe('a minimum that is missed', () => {
  it('waits for the owner, who can have the orders made anyway', async () => {
    const { shop, ids, states, decide } = await missed();
    const warned = async () =>
      (await dashboardWarnings(shop, 'staff')).some(({ text }) => text.includes('short of its minimum'));
    expect([await states(...ids), await warned()]).toEqual([['gathering', 'gathering'], true]);
    await decide('made');
    await decide('made');
    await expect(decide('refunded')).rejects.toThrow(/decided on meanwhile/);
    expect([await states(...ids), await warned()]).toEqual([['ready', 'ready'], false]);
  });

  it('can be met by extending the store', async () => {
    const { clock, ids, states, decide, paidOrder, later, shop, mail } = await missed();
    await expect(decide('extended', clock.now - 1)).rejects.toThrow(/still to come/);
    await decide('extended', clock.now + 7 * DAY);
    await shop.catchUp();
    ids.push(await paidOrder('Cy'));
    await later(DAY);
    expect([await states(...ids), (await mail('store-later')).length]).toEqual([Array(3).fill('gathering'), 2]);
    await later(6 * DAY);
    expect(await states(...ids)).toEqual(Array(3).fill('ready'));
  });

  it('refunds everyone once, puts the stock back, and finishes after an outage', async () => {
    const { shop, stripe, ids, order, decide, later, stockOf, mail } = await missed();
    stripe.down = true;
    await decide('refunded');
    expect([stripe.refunds, (await openFlags(shop, ids[0])).map(({ reason }) => reason)]).toEqual([[], ['refund-due']]);
    stripe.down = false;
    await Promise.all([later(MINUTE), decide('refunded')]);
    await later(MINUTE);
    for (const id of ids) {
      expect([await order(id), await openFlags(shop, id)]).toMatchObject([
        { fulfilment: 'cancelled', payment: 'refunded' },
        [],
      ]);
    }
    expect([
      stripe.refunds.map(({ amount }) => amount),
      await stockOf('J-NAVY-M'),
      (await mail('store-missed')).length,
    ]).toEqual([[6328, 6328], 10, 2]);
  });
});
