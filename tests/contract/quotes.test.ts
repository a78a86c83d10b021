import { expect, it } from 'vitest';
import { NEW_YORKER } from '../support/checkout';
import { shopForFile } from '../support/contract';
import { faultsOf, pathsIn, samples, spoilers } from '../support/malformed';
import { Clerk } from '../support/office';
import { inputsIn, Shopper, textIn } from '../support/shopper';

const shop = await shopForFile();
const staff = await Clerk.join(shop, 'staff');
const BOTTLE = 'team-water-bottle';

async function ask(shopper: Shopper, changes = {}) {
  const { _token } = inputsIn(await shopper.html('/cart/quote/'));
  return shopper.post('/cart/quote/', { _token, ...NEW_YORKER, order_comments: '<i>Soon</i>', ...changes });
}

async function edit(id: number, changes) {
  const { version, details } = await staff.ask('quotations/form', { id });
  return staff.send('quotations/save', { id, version, details: { ...details, ...changes } });
}

async function send(id: number): Promise<string> {
  const { version, seen } = await staff.ask('quotations/show', { id });
  await staff.ask('quotations/send', { id, version, seen });
  return (await staff.ask('quotations/show', { id })).path;
}

/** A request for four bottles, which staff have sent back as it was. */
async function sentQuote() {
  const shopper = new Shopper(shop);
  await shopper.add(BOTTLE, { quantity: 4 });
  await ask(shopper);
  const [{ id }] = (await staff.ask('quotations/list', { status: 'requested' })).rows;
  return { id, path: await send(id), customer: new Shopper(shop) };
}

const ACCEPT = { answer: 'accept', revision: 1, accepted_by: 'Pat Lee', payment_method: 'bacs', terms: 'on' };

it('keeps what was typed in a refused request, and takes the cart with a good one', async () => {
  const shopper = new Shopper(shop);
  expect((await shopper.get('/cart/quote/')).headers.get('location')).toBe('/cart/');
  await shopper.add(BOTTLE);
  expect(await shopper.html('/cart/')).toContain('href="/cart/quote/"');
  for (const fault of [{ billing_email: 'nobody' }, { wanted_on: '2001-01-01' }, { _token: 'old' }]) {
    const refused = await ask(shopper, fault);
    const html = await refused.text();
    expect([refused.status, inputsIn(html).billing_address_1]).toEqual([422, '12 Court Street']);
    expect(html).toContain('&lt;i&gt;Soon');
  }
  const next = (await ask(shopper)).headers.get('location');
  const html = await shopper.html(next);
  expect(textIn(html)).toMatch(/will mail the quote to dana@example.com.*cart is empty/);
  expect(html).not.toContain('order-quote/1');
});

it('is accepted by a plain form, twice for one order', async () => {
  const { id, path, customer } = await sentQuote();
  const page = await customer.get(path);
  expect(page.headers.get('cache-control')).toContain('no-store');
  expect(textIn(await page.text())).toContain('Accept and order for $57.95');
  const refused = await customer.post(path, { ...ACCEPT, terms: '' });
  expect([refused.status, inputsIn(await refused.text()).accepted_by]).toEqual([422, 'Pat Lee']);
  expect((await customer.post(path, { ...ACCEPT, answer: '' })).status).toBe(400);

  const [one, other] = await Promise.all([customer.post(path, ACCEPT), customer.post(path, ACCEPT)]);
  const { orderId } = await staff.ask('quotations/show', { id });
  expect(one.headers.get('location')).toContain(`/checkout/order-received/${orderId}/`);
  expect(other.headers.get('location')).toBe(one.headers.get('location'));
  expect(textIn(await customer.html(path))).toMatch(/has been accepted.*View the order/);
  expect(await staff.ask('quotations/ofOrder', { id: orderId })).toEqual({ id });
  expect((await edit(id, { note: 'Late' })).status).toBe(409);
});

it('says what became of a quote that was revised, declined or withdrawn', async () => {
  const { id, path, customer } = await sentQuote();
  const read = async (query = '') => textIn(await customer.html(path + query));
  await customer.post(path, { answer: 'changes', revision: 1, order_comments: 'Cheaper?' });
  expect(await read()).toContain('You have asked for changes');
  await edit(id, { shippingId: ':none' });
  expect(await read()).toContain('We are revising this quote');
  expect(await read()).not.toContain('$');
  await send(id);
  expect(await read('&revision=1')).toMatch(/replaced by revision 2.*Accept and order for \$50\.00/);
  expect(textIn(await (await customer.post(path, ACCEPT)).text())).toContain('was revised after you opened it');

  await customer.post(path, { answer: 'declined', revision: 2 });
  expect(await read()).toMatch(/You have declined this quote.*Ask for a new quote/);
  await staff.ask('quotations/withdraw', { id });
  expect(await read()).toContain('We have withdrawn this quote');
  expect((await customer.post(path, { ...ACCEPT, revision: 2 })).status).toBe(422);
});

it('gives the page and the PDF only to the right key', async () => {
  const { id, path, customer } = await sentQuote();
  const pdf = await customer.get(path.replace('/?', '/quote.pdf?'));
  expect([pdf.headers.get('content-type'), (await pdf.text()).slice(0, 5)]).toEqual(['application/pdf', '%PDF-']);
  expect(pdf.headers.get('cache-control')).toContain('no-store');
  for (const wrong of [`${id}/`, `${id}/?key=0`, `${id}/quote.pdf?key=0`, 'x/?key=0', '999/quote.pdf']) {
    const answer = await customer.get(`/checkout/order-quote/${wrong}`);
    expect([answer.status, textIn(await answer.text())]).toEqual([
      404,
      expect.stringContaining('does not open a quote'),
    ]);
  }
  expect((await customer.post(`/checkout/order-quote/${id}/?key=0`, ACCEPT)).status).toBe(404);
});

it('lets only staff who handle sales turn a cart into a draft', async () => {
  const start = async (who: Shopper) => {
    await who.add(BOTTLE);
    const html = await who.html('/cart/');
    const answer = await who.post('/cart/staff/', { _token: inputsIn(html)._token, intent: 'start' });
    return [html.includes('action="/cart/staff/"'), answer.headers.get('location').replace(/\d+$|\?.*/, '')];
  };
  expect(await start(new Shopper(shop))).toEqual([false, '/cart/']);
  expect(await start(await Clerk.join(shop, 'production'))).toEqual([false, '/cart/']);
  expect(await start(staff)).toEqual([true, '/admin/quotes/']);
});

it('names the entry that the editor cannot take', async () => {
  const { id } = await staff.ask('quotations/start');
  const lines = [{ name: ' ', quantity: 0, price: -1, taxed: true }];
  const { fields } = await (await edit(id, { lines, dueOn: '2027-02-30', email: 'nobody' })).json();
  expect(Object.keys(fields).sort()).toEqual(
    ['dueOn', 'email', 'lines.0.name', 'lines.0.price', 'lines.0.quantity'].map((name) => `details.${name}`),
  );
});

it('does not fail when one value of a real quote or of an answer is spoiled', async () => {
  const { id, path, customer } = await sentQuote();
  const faults = faultsOf(shop);
  for (const junk of ['\0', '-1', '1e999', 'x'.repeat(20_000)]) {
    for (const name of ['revision', 'accepted_by', 'order_comments']) {
      const sent = { ...ACCEPT, terms: '', answer: name === 'order_comments' ? 'changes' : 'accept', [name]: junk };
      await faults.watch('answer', sent, customer.post(path, sent));
    }
  }
  const { details } = await staff.ask('quotations/form', { id });
  const real = { id, details: { ...details, lines: [{ name: 'Banner', quantity: 2, price: 900, taxed: true }] } };
  for (const spoil of samples(spoilers, 'quotations/preview', pathsIn(real).length / 10)) {
    const sent = spoil(real);
    await faults.watch('preview', sent, staff.send('quotations/preview', sent));
  }
  expect(faults.all()).toEqual([]);
});
