import { expect, it } from 'vitest';
import { balanceDue } from '~/core/orders/balance';
import { saveClub } from '../../areas/clubs';
import { openFlags } from '../../areas/orders';
import { addTaxRates } from '../../areas/tax';
import { releaseFromStore } from '../fulfilment/manage-order';
import { shipOrder } from '../fulfilment/ship-order';
import { followClubAddress } from './follow-club-address';
import { tradingStore } from './store-orders.fixture';

const editor = { kind: 'staff', actor: 'sam@shop.example', visitorId: 'sam' };

async function movedTo({ shop, club }, place) {
  await shop.transaction((tx) => saveClub(tx, { ...club, crestId: null, address: { ...club.address, ...place } }));
  await shop.catchUp();
  await followClubAddress(shop, club.id, editor);
}

it('sends what has not left to the club’s new address, once and without mail', async () => {
  const world = await tradingStore();
  const { shop, paidOrder, order, mail } = world;
  const [waiting, gone] = [await paidOrder('Ava'), await paidOrder('Ben')];
  await releaseFromStore(shop, gone, { actor: editor.actor });
  await shipOrder(shop, gone, { actor: editor.actor });
  const before = await order(waiting);

  await movedTo(world, { line1: '9 New Ground' });
  await followClubAddress(shop, world.club.id, editor);
  expect(await order(waiting)).toMatchObject({
    ...{ shipping: { line1: '9 New Ground' }, revision: before.revision + 1, fulfilment: 'gathering' },
    totals: { total: before.totals.total },
  });
  expect([(await order(gone)).shipping, await mail('order-changed')]).toEqual([before.shipping, []]);
});

it('charges a parent nothing for a dearer tax, and owes them a cheaper one', async () => {
  const world = await tradingStore();
  const { shop, paidOrder, order } = world;
  await shop.transaction((tx) => addTaxRates(tx, [{ name: 'NY', country: 'US', state: 'NY', percent: '10' }]));
  const first = await paidOrder('Ava');
  await movedTo(world, { state: 'NY', city: 'Albany', postcode: '12207' });
  const dearer = await order(first);
  expect([dearer.shipping.state, dearer.totals.total, dearer.totals.shipping.cost]).toEqual(['NY', 6328, 0]);

  const second = await paidOrder('Ben');
  await movedTo(world, { state: 'OR', city: 'Salem', postcode: '97301' });
  expect(balanceDue(await order(second))).toBe(-590);
  expect(await openFlags(shop, second)).toMatchObject([{ reason: 'change-owed' }]);
});
