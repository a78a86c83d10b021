import Papa from 'papaparse';
import { expect, it } from 'vitest';
import { checkOut } from '../support/checkout';
import { shopForFile } from '../support/contract';
import { Clerk } from '../support/office';
import { inputsIn, Shopper, textIn } from '../support/shopper';

const shop = await shopForFile();
const [owner, coach] = [await Clerk.join(shop), await Clerk.join(shop, 'staff')];
const FRESNO = { billing_city: 'Fresno', billing_state: 'CA', billing_postcode: '93721' };
const ON_ACCOUNT = { ...FRESNO, billing_email: coach.email, payment_method: 'account', purchase_order: '=PO <44>' };

const blank = (await owner.ask('customers/form')).entries;
const school = { ...blank, email: 'oak@example.com', billing: { ...blank.billing, company: 'Oak School' } };

async function exported(operation: string, query = {}) {
  const file = await owner.get(`/admin/api/${operation}?input=${encodeURIComponent(JSON.stringify(query))}`);
  return Papa.parse(await file.text(), { header: true, skipEmptyLines: true }).data;
}

it('makes a customer once, names each mistake, and keeps their name out of the audit log', async () => {
  for (const wrong of [{ payDays: 1.5 }, { payDays: 366 }, { taxExemptUntil: '2030-02-30' }, { email: 'oak' }]) {
    const refused = await owner.send('customers/save', { ...school, taxExemption: 'EX-1', ...wrong });
    expect([refused.status, Object.keys((await refused.json()).fields)]).toEqual([422, Object.keys(wrong)]);
  }
  const presses = await Promise.all([1, 2].map(() => owner.send('customers/save', { ...school, payDays: 30 })));
  expect(presses.map(({ status }) => status).sort()).toEqual([200, 422]);

  const [{ id }] = await owner.ask('customers/find', { search: 'oak school' });
  const { rows } = await owner.ask('audit/list');
  expect(rows[0].summary).toBe(`Added customer ${id}: 30 days to pay, taxed`);
  const row = (await exported('exports/customers')).find((each) => each['E-mail'] === school.email);
  expect(row).toMatchObject({ 'Billing company': 'Oak School', 'Days to pay': '30' });
});

it('lets an approved customer order on account and untaxed by plain forms, once they are signed in', async () => {
  await coach.add('team-water-bottle');
  await checkOut(coach, { billing_email: coach.email });
  const [{ id: customerId }] = await owner.ask('customers/find', { search: coach.email });
  const { entries } = await owner.ask('customers/form', { id: customerId });
  await owner.ask('customers/save', { ...entries, payDays: 30, taxExemption: 'EX-123' });

  const guest = new Shopper(shop);
  await guest.add('team-water-bottle');
  const refused = await checkOut(guest, ON_ACCOUNT);
  expect(refused.status).toBe(422);
  expect(textIn(await refused.text())).not.toMatch(/On account|Purchase order|Exempt/);

  await coach.add('team-water-bottle');
  expect(textIn(await coach.html('/cart/'))).toContain('Exempt');
  const tooLong = await checkOut(coach, { ...ON_ACCOUNT, purchase_order: 'x'.repeat(61) });
  expect(inputsIn(await tooLong.text()).purchase_order).toBe('x'.repeat(61));
  const path = (await checkOut(coach, ON_ACCOUNT)).headers.get('location');
  const id = Number(/order-received\/(\d+)/.exec(path)[1]);
  const page = await coach.html(path);
  expect(page).toContain('=PO &lt;44&gt;');
  expect(textIn(page)).toMatch(/On account.*30 days to pay.*EX-123.*\$20\.45 is due by/s);

  expect((await owner.ask('orders/list', { search: 'PO 44' })).rows).toMatchObject([{ id, fulfilment: 'ready' }]);
  expect(await exported('orders/exportOrders', { search: `#${id}` })).toMatchObject([
    { Tax: '0.00', 'Purchase order': "'=PO <44>", 'Days to pay': '30', 'Tax exemption': 'EX-123' },
  ]);
  expect(await exported('terms/exportBalances')).toMatchObject([{ Order: `${id}`, 'Not yet due': '20.45' }]);

  const { version } = await owner.ask('orders/show', { id });
  const terms = { id, version, deposit: 1000, purchaseOrder: '', payDays: 30, mail: true };
  const presses = await Promise.all([1, 2].map(() => owner.send('terms/set', terms)));
  expect(presses.map(({ status }) => status).sort()).toEqual([200, 409]);
  expect(textIn(await coach.html(path))).toMatch(/A deposit of \$10\.00 is due.*Send \$10\.00 to this account/s);
});
