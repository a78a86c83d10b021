import { expect, it } from 'vitest';
import { requireOrder } from '../../areas/orders';
import { deskOf, rows } from '../changes/changes.fixture';
import { rowsOf } from '../checkout/place-order.fixture';
import { markDelivered } from '../fulfilment/ship-order';
import { payingShop } from '../payments/payments.fixture';
import { recordPayment } from '../payments/record-payment';
import { acceptedOrder } from '../quotations/quotations.fixture';
import { eraseCustomer } from './personal-data';

it('erases the words of a line that staff wrote, and keeps its amount', async () => {
  const { shop } = await payingShop();
  const { id, customerId } = await acceptedOrder(shop, {
    lines: [{ name: 'Plaque for Okafor', quantity: 3, price: 1000, taxed: false }],
  });
  await deskOf(shop, id).change(rows({ number: 1, quantity: 2 }));
  await recordPayment(shop, id, { actor: 'owner' });
  await markDelivered(shop, id, { actor: 'owner' });
  await eraseCustomer(shop, customerId);

  const { introspection } = shop.db;
  for (const { name } of (await introspection.getTables()).filter(({ name }) =>
    /^(order|credit|quotation)/.test(name),
  )) {
    expect(JSON.stringify(await rowsOf(shop, name)), name).not.toMatch(/okafor/i);
  }
  expect((await requireOrder(shop, id)).received).toBe(2000);
});
