import { expect, it } from 'vitest';
import { orderByLink } from '../../areas/orders';
import { orderVersion } from '../../views/orders/order-record';
import { searchOrders } from '../../views/orders/search-orders';
import { rowsOf } from '../checkout/place-order.fixture';
import { FRESNO, teamOrder } from './changes.fixture';
import { correctContact } from './correct-contact';

const actor = 'sam@shop.example';

it('moves an order to a corrected e-mail address, with a new link and one mail', async () => {
  const { shop, id, order, mail } = await teamOrder({ players: 3, email: 'dana@exmaple.com' });
  const before = await order();
  const request = [
    { ...before, email: 'Dana@example.com' },
    { actor, version: await orderVersion(shop, id) },
  ];
  await correctContact(shop, id, ...request);
  await expect(correctContact(shop, id, ...request)).rejects.toThrow(/changed after you opened it/);

  const after = await order();
  expect(await rowsOf(shop, 'customers')).toMatchObject([{ id: after.customerId, email: 'dana@example.com' }]);
  expect([await orderByLink(shop, id, before.accessKey), await mail()]).toEqual([null, ['order-link']]);
  const found = async (search) => (await searchOrders(shop, { search, withHidden: true }, 1)).total;
  expect([await found('exmaple'), await found('dana@example.com')]).toEqual([0, 1]);
});

it('keeps the link for a new billing address, and refuses one that is wrong or bears another tax', async () => {
  const { shop, id, order, mail } = await teamOrder({ players: 3, settings: { tax_based_on: 'billing' } });
  const before = await order();
  const billTo = (billing) => correctContact(shop, id, { ...before, billing }, { actor });
  await expect(billTo(FRESNO)).rejects.toThrow(/Another tax/);
  await expect(billTo({ ...before.billing, postcode: 'x' })).rejects.toMatchObject({
    fields: { 'billing.postcode': expect.any(String) },
  });
  await billTo({ ...before.billing, company: 'Riverside School' });
  expect(await order()).toEqual({ ...before, billing: { ...before.billing, company: 'Riverside School' } });
  expect(await mail()).toEqual([]);
});
