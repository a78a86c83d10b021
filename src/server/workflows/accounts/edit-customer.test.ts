import { describe, expect, it } from 'vitest';
import { sum } from '~/core/money/money';
import { grossOf } from '~/core/orders/units';
import { DAY } from '~/core/time/zone';
import { creditsOf } from '../../areas/orders';
import { addTaxRates } from '../../areas/tax';
import { customerForm, findCustomers } from '../../views/customers/customer-record';
import { deskOf, FRESNO, JUNEAU, late, resize, rows, teamOrder, texts } from '../changes/changes.fixture';
import { configure, NEW_YORK, pick, review, rowsOf, sell } from '../checkout/place-order.fixture';
import { recordPayment } from '../payments/record-payment';
import { refundOrder } from '../payments/refund-order';
import { grant, inDays } from '../payments/terms.fixture';
import { addTeam } from '../teams/add-team';
import { rosterTerms } from '../teams/check-roster';
import { editCustomer } from './edit-customer';
import { eraseCustomer, exportCustomer } from './personal-data';
import { buy, member, stillShop } from './sign-in.fixture';

const EMAIL = 'dana@example.com';
const APPROVED = { payDays: 30, taxExemption: 'EX-123' };

describe('a customer’s record', () => {
  it('starts from their latest order, is found by organisation, and refuses a stale or a wrong edit', async () => {
    const shop = await stillShop();
    const { customerId } = await buy(shop, await sell(shop, 2500));
    const { entries } = await customerForm(shop, customerId);
    expect(entries).toMatchObject({ email: EMAIL, billing: NEW_YORK, payDays: null });
    const save = (changes) => shop.transaction((tx) => editCustomer(tx, { ...entries, ...changes }));

    const wrong = { phone: 'x', billing: { ...NEW_YORK, postcode: '1' }, taxExemptUntil: '2030-01-01' };
    const { fields } = await save(wrong).catch((refusal) => refusal);
    expect(Object.keys(fields).sort()).toEqual(['billing.postcode', 'phone', 'taxExemption']);
    await expect(save({ email: 'other@example.com' })).rejects.toThrow('cannot change');
    await expect(save({ id: null, email: 'DANA@example.com' })).rejects.toThrow('already a customer');

    await grant(shop, EMAIL, APPROVED);
    await expect(save({ notes: 'late' })).rejects.toThrow('Someone else changed this');
    expect(await findCustomers(shop, 'oak sch')).toMatchObject([{ id: customerId, ...APPROVED }]);
  });

  it('is exported without its notes, and erased even while an order waits', async () => {
    const shop = await stillShop();
    const idle = await grant(shop, 'idle@example.com');
    await buy(shop, await sell(shop, 2500));
    const id = await grant(shop, EMAIL, { ...APPROVED, notes: 'Slow to pay' });
    const exported = await exportCustomer(shop, id);
    expect(exported.customer).toMatchObject({ ...APPROVED, billing: { company: 'Oak School' } });
    expect(JSON.stringify(exported)).not.toContain('Slow to pay');

    for (const each of [idle, id]) await eraseCustomer(shop, each);
    const left = await rowsOf(shop, 'customers');
    expect(left).toMatchObject([{ id, pay_days: null }]);
    expect(JSON.stringify(left)).not.toMatch(/Slow|Oak|EX-123/);
  });
});

describe('at the checkout', () => {
  it('gives terms only to the customer who is signed in, and the exemption only through its last day', async () => {
    const shop = await stillShop();
    const ball = await sell(shop, 10_000);
    await shop.transaction((tx) => addTaxRates(tx, [{ name: 'NY', country: 'US', state: 'NY', percent: '10' }]));
    await grant(shop, EMAIL, { ...APPROVED, taxExemptUntil: inDays(shop, 0) });
    const entries = { paymentMethod: 'account', purchaseOrder: 'PO 44' };

    await pick(shop, 'stranger', ball);
    const stranger = await review(shop, 'stranger', entries);
    expect(stranger.view).toMatchObject({ paymentMethods: ['bacs'], payDays: null, totals: { total: 11_000 } });
    await expect(stranger.place()).rejects.toMatchObject({ fields: { paymentMethod: 'Choose a payment method.' } });

    const { id: accountId, visitorId } = await member(shop);
    await pick(shop, visitorId, ball);
    const tooLong = await review(shop, visitorId, { ...entries, purchaseOrder: 'x'.repeat(61) });
    await expect(tooLong.place()).rejects.toMatchObject({ fields: { purchaseOrder: expect.stringContaining('60') } });
    expect(await (await review(shop, visitorId, entries)).place({ accountId })).toMatchObject({
      ...{ ...APPROVED, ...entries, dueOn: inDays(shop, 30) },
      ...{ payment: 'unpaid', fulfilment: 'ready', totals: { total: 10_000, taxes: [] } },
    });

    await pick(shop, visitorId, ball);
    const overnight = await review(shop, visitorId, entries);
    shop.wait(DAY);
    await expect(overnight.place({ accountId })).rejects.toThrow('Your total is now $110.00');
  });
});

describe.each([
  // Two at $74.95, a dearer size, and a late player. Where prices hold 7.25%, the goods are divided by 1.0725.
  { isIncluded: false, coupon: '', total: 14_990, dearer: 500, player: 7495 },
  { isIncluded: true, coupon: '', total: 13_977, dearer: 466, player: 6988 },
  { isIncluded: true, coupon: 'TEN', total: 12_579, dearer: 419, player: 6289 },
])('an exempt order, with tax in prices $isIncluded and coupon $coupon', ({ isIncluded, coupon, ...figures }) => {
  it('pays net prices through changes, a new address and refunds', async () => {
    const { shop, jersey } = await teamOrder({ players: 3, settings: { prices_include_tax: isIncluded } });
    const { visitorId } = await member(shop);
    await grant(shop, EMAIL, APPROVED);
    const players = ['A', 'B'].map((name) => ({ size: 'm', answers: texts({ name, number: '1' }) }));
    const roster = { choices: { pa_color: 'red' }, answers: {}, players };
    await addTeam(shop, visitorId, { terms: await rosterTerms(shop, jersey), roster, source: null });
    const { id, totals } = await (await review(shop, visitorId, { billing: FRESNO, coupon })).place();
    expect(totals.total).toBe(figures.total + 795);
    const { change, due, order } = deskOf(shop, id);
    await recordPayment(shop, id, { actor: 'owner' });

    await change(rows(resize(1, '2xl')), { settle: 'ask' });
    expect(await due()).toBe(figures.dearer);
    await change(rows(resize(1, 'm')));
    expect(await due()).toBe(0);
    const { exempt } = (await order()).totals;
    for (const crest of ['hawk', '']) {
      await change({ items: [{ position: 0, answers: texts({ crest }), rows: [] }] }, { settle: 'ask' });
      expect((await due()) > 0).toBe(crest !== '');
    }
    expect((await order()).totals.exempt).toBe(exempt);
    await change(rows(late('C')), { settle: 'ask' });
    expect(await due()).toBe(figures.player);
    await change({ items: [], address: JUNEAU }, { settle: 'ask' });
    await recordPayment(shop, id, { actor: 'owner' });

    const { units, charges, totals: now, received } = await order();
    expect(sum([...units, ...charges].map((part) => grossOf(part, isIncluded)))).toBe(received);
    expect(now.taxes).toEqual([]);
    if (!coupon) expect(now.exempt).toBe(now.discount);
    await refundOrder(shop, id, { actor: 'owner', key: 'all' });
    expect(await creditsOf(shop, id)).toMatchObject([{ amount: received, taxes: [] }]);
  });
});

it('takes the tax that shipping holds off an exempt order too', async () => {
  const shop = await stillShop();
  const shipping_zones = [{ name: 'All', methods: [{ kind: 'flat', label: 'Post', cost: 600 }] }];
  await configure(shop, { prices_include_tax: true, shipping_zones });
  await shop.transaction((tx) => addTaxRates(tx, [{ name: 'VAT', percent: '20', shipping: true }]));
  const { visitorId } = await member(shop);
  await grant(shop, EMAIL, APPROVED);
  await pick(shop, visitorId, await sell(shop, 12_000));
  expect(await (await review(shop, visitorId)).place()).toMatchObject({
    totals: { subtotal: 12_000, exempt: 2100, discount: 2100, total: 10_500 },
    units: [{ amount: 12_000, discount: 2000 }],
    charges: [{ amount: 600, discount: 100 }],
  });
});
