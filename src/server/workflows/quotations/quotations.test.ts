import { describe, expect, it } from 'vitest';
import { SLOT_FIELD_ID } from '~/core/bookings/booking';
import { blankEntries } from '~/core/orders/entries';
import { DAY } from '~/core/time/zone';
import { saveSchedule } from '../../areas/bookings';
import { emptyCart, loadCart } from '../../areas/cart';
import { jobs as cartJobs } from '../../areas/cart/jobs';
import { deleteProducts, saveProduct } from '../../areas/catalog';
import { ORIGIN, OWNER, postOffice } from '../../areas/mail/mail.fixture';
import { orderHistory, requireOrder } from '../../areas/orders';
import { lacksPoppler, pagesOf } from '../../areas/papers/paper.fixture';
import { quotationByLink } from '../../areas/quotations';
import { jobs } from '../../areas/quotations/jobs';
import { addTaxRates } from '../../areas/tax';
import { emptyShop } from '../../shop.fixture';
import { storedDraft } from '../../views/catalog/stored-draft';
import { countWaitingQuotations, listQuotations, openQuotationsFor } from '../../views/quotations/list-quotations';
import { quotationPage } from '../../views/quotations/quotation-page';
import { configure, NEW_YORK, pick, review, rowsOf, sell, unitsLeft } from '../checkout/place-order.fixture';
import { deleteDraft, saveDetails, startQuotation } from './edit-quotation';
import { placeQuotation } from './place-quotation';
import { drafted, quotationDesk, quoted, SAM, SCHOOL } from './quotations.fixture';
import { requestQuotation } from './request-quotation';
import { sendQuotation, withdrawQuotation } from './send-quotation';

const POST = [{ name: 'US', regions: ['US'], methods: [{ kind: 'flat', label: 'Post', cost: 795 }] }];
const SCHEDULE = {
  minutes: 60,
  noticeDays: 1,
  daysAhead: 15,
  closedOn: ['2026-03-10'],
  sessions: [{ weekdays: ['tuesday'], times: ['16:00'], capacity: 3, cost: null }],
};
const NY_TAX = { name: 'NY', country: 'US', state: 'NY', percent: '10', shipping: false };

/** Three of five balls at $25 are in Sam's cart. Shipping is $7.95, and it is 1 March. */
async function ballShop(settings = {}) {
  const clock = { now: Date.parse('2027-03-01T12:00Z') };
  const shop = await emptyShop(() => clock.now);
  await configure(shop, { time_zone: 'UTC', shipping_zones: POST, ...settings });
  const ball = await sell(shop, 2500, 5);
  await pick(shop, SAM.visitorId, ball, 3);
  const change = async (changes) => {
    await shop.transaction(async (tx) => saveProduct(tx, { ...(await storedDraft(tx, ball)), ...changes }));
    await shop.catchUp();
  };
  const mail = async () =>
    (await rowsOf(shop, 'outbox'))
      .sort((a, b) => a.id - b.id)
      .map(({ kind, payload }) => JSON.parse(payload).occasion ?? kind);
  return { shop, clock, ball, change, mail, left: () => unitsLeft(shop, ball) };
}

describe('accepting', () => {
  it('holds its prices whatever the shop does later, and takes stock only then', async () => {
    const { shop, change, left } = await ballShop();
    const quote = await quoted(shop, { price: 2000 });
    expect(await left()).toBe(5);
    await change({ prices: { regular: 9900 }, status: 'draft' });
    await shop.transaction((tx) => addTaxRates(tx, [NY_TAX]));
    await configure(shop, { shipping_zones: [] });

    const order = await quote.accept({ purchaseOrder: 'PO-7' });
    expect(order).toMatchObject({ origin: 'staff', email: SCHOOL.email, purchaseOrder: 'PO-7' });
    expect(order.totals).toMatchObject({ subtotal: 6000, total: 6795, taxes: [] });
    expect(order.groups[0].lines[0].rows.map(({ label, each }) => [label, each])).toEqual([
      ['Ball', 2500],
      ['Agreed price', -500],
    ]);
    expect(await left()).toBe(2);
    expect(await orderHistory(shop, order.id)).toContainEqual(
      expect.objectContaining({ detail: `Pat Lee accepted quote ${quote.id}, revision 1.` }),
    );
  });

  it('makes one order of any number of presses, by the customer and by staff', async () => {
    const { shop, left, mail } = await ballShop();
    const quote = await quoted(shop);
    const seen = { ...(await quote.file()), paymentMethod: 'bacs' };
    const accept = async () => (await quote.accept()).id;
    const ids = await Promise.all([accept(), accept(), placeQuotation(shop, seen, SAM.email), accept()]);
    expect(new Set([...ids, await accept()]).size).toBe(1);
    expect(await rowsOf(shop, 'orders')).toHaveLength(1);
    expect(await left()).toBe(2);
    expect(await mail()).toEqual(['sent', 'order-received', 'new-order']);
  });

  it.each([
    ['a withdrawal', (shop, quote) => withdrawQuotation(shop, quote.id, SAM.email)],
    ['an edit', (_, quote) => quote.edit({ price: 9000 })],
    ['a refusal', (_, quote) => quote.reply('declined')],
  ])('has one winner in a race with %s', async (_, rival) => {
    const { shop, left } = await ballShop();
    const quote = await quoted(shop);
    const [accepted, other] = await Promise.allSettled([quote.accept(), rival(shop, quote)]);
    expect([accepted.status, other.status].sort()).toEqual(['fulfilled', 'rejected']);
    const totals = (await rowsOf(shop, 'orders')).map(({ total }) => total);
    expect([totals, await left()]).toEqual(accepted.status === 'fulfilled' ? [[8295], 2] : [[], 5]);
  });

  it('gives the last units to one of a quote and a checkout', async () => {
    const { shop, ball, left } = await ballShop();
    const quote = await quoted(shop);
    await pick(shop, 'shopper', ball, 3);
    const { place } = await review(shop, 'shopper');
    const outcomes = await Promise.allSettled([quote.accept(), place()]);
    expect(outcomes.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
    expect(await left()).toBe(2);
  });

  it('names what is short, tells the owner once, and works after a delivery', async () => {
    const { shop, change, mail, left } = await ballShop();
    const quote = await quoted(shop);
    await change({ stock: { quantity: 2, status: 'instock', backorders: 'no' } });
    for (const _ of [1, 2]) await expect(quote.accept()).rejects.toThrow('Ball: 3 needed, 2 in stock');
    expect([await mail(), await countWaitingQuotations(shop), await left()]).toEqual([['sent', 'short'], 1, 2]);

    await change({ stock: { quantity: 3, status: 'instock', backorders: 'no' } });
    await quote.accept();
    expect([await countWaitingQuotations(shop), await left()]).toEqual([0, 0]);
  });

  it('draws on a count that began after it was sent, and refuses a product that is gone', async () => {
    const { shop, ball, change, left } = await ballShop();
    await change({ stock: { quantity: null, status: 'instock', backorders: 'no' } });
    const first = await quoted(shop);
    await pick(shop, SAM.visitorId, ball, 1);
    const second = await quoted(shop);
    await change({ stock: { quantity: 10, status: 'instock', backorders: 'no' } });
    await first.accept();
    expect(await left()).toBe(7);
    await shop.transaction((tx) => deleteProducts(tx, [ball]));
    await expect(second.accept()).rejects.toThrow('Ball is no longer sold');
  });

  it('books its places then, and names a slot that has filled', async () => {
    const { shop, ball } = await ballShop();
    await shop.transaction((tx) => emptyCart(tx, SAM.visitorId));
    await shop.transaction((tx) => saveSchedule(tx, ball, SCHEDULE));
    await shop.catchUp();
    const quotes = [];
    for (const _ of [1, 2]) {
      await pick(shop, SAM.visitorId, ball, 2, { [SLOT_FIELD_ID]: { text: '2027-03-02T16:00' } });
      quotes.push(await quoted(shop));
    }
    expect(await rowsOf(shop, 'slots')).toEqual([]);
    await quotes[0].accept();
    await expect(quotes[1].accept()).rejects.toThrow(/nothing was ordered.*March 2/);
    expect([await rowsOf(shop, 'slots'), await unitsLeft(shop, ball)]).toMatchObject([[{ taken: 2 }], 3]);
  });

  it('lasts to the end of its last day, and can then be asked for again', async () => {
    const { shop, clock, change } = await ballShop();
    const quote = await quoted(shop, { expiresOn: '2027-03-03' });
    clock.now = Date.parse('2027-03-03T23:59Z');
    expect((await quote.file()).state).toBe('sent');
    clock.now = Date.parse('2027-03-04T00:00Z');
    await expect(quote.accept()).rejects.toThrow('can no longer be answered');
    expect((await listQuotations(shop, { search: 'hill', page: 1, status: 'expired' })).total).toBe(1);

    await quote.reply('changes', 'Can we still have it?');
    await expect(quote.accept()).rejects.toThrow('can no longer be answered');
    await expect(quote.send()).rejects.toThrow('last day has passed');
    await change({ prices: { regular: 3000 } });
    await quote.edit({ expiresOn: '' });
    await quote.send();
    await expect(quote.accept({ revision: 1 })).rejects.toThrow('was revised after you opened it');
    expect((await quote.accept()).totals.subtotal).toBe(9000);
  });

  it.each([
    ['2027-06-01', '2027-03-31'],
    ['2027-03-19', '2027-03-12'],
    ['2027-03-04', '2027-03-02'],
    ['2027-03-01', '2027-03-01'],
  ])('that is due on %s lasts until %s, so that there is time to make it', async (dueOn, expiresOn) => {
    const { shop } = await ballShop({ lead_days: 5 });
    const quote = await quoted(shop, { dueOn, lines: [{ name: 'Banner', quantity: 1, price: 100, taxed: true }] });
    expect((await quote.stored()).proposal.expiresOn).toBe(expiresOn);
  });

  it('names every mistake in the form, and orders nothing', async () => {
    const { shop } = await ballShop({ terms: 'No returns.' });
    const quote = await quoted(shop);
    const given = { name: '', purchaseOrder: 'x'.repeat(61), paymentMethod: 'account', acceptsTerms: false };
    const { fields } = await quote.accept(given).catch((error) => error);
    expect(Object.keys(fields)).toEqual(['name', 'purchaseOrder', 'paymentMethod', 'acceptsTerms']);
    expect(await rowsOf(shop, 'orders')).toEqual([]);
  });

  it('is out of date in another currency, whose decimal places a draft follows', async () => {
    const { shop } = await ballShop();
    const quote = await quoted(shop, { price: 2000 });
    await configure(shop, { currency: 'JPY', currency_decimals: '0' });
    await expect(quote.accept()).rejects.toThrow('can no longer be answered');
    expect(await quotationPage(shop, await quote.stored())).toMatchObject({ state: 'outdated', proposal: null });
    expect(Object.values((await quote.stored()).details.prices)).toEqual([20]);
  });
});

describe('the terms', () => {
  it('taxes only the lines that say so, and passes on the deposit, account and due date', async () => {
    const { shop } = await ballShop();
    await shop.transaction((tx) => addTaxRates(tx, [NY_TAX]));
    const quote = await drafted(shop, {
      lines: [
        { name: 'Banner', quantity: 2, price: 1000, taxed: true },
        { name: 'Redrawing', quantity: 1, price: 3001, taxed: false },
      ],
      ...{ shippingId: ':own', shippingCost: 1500, dueOn: '2027-03-20', payDays: 30 },
      deposit: { kind: 'percent', percent: 50, amount: 0 },
    });
    const order = await requireOrder(shop, await quote.place());
    expect(order.totals).toMatchObject({ subtotal: 12_501, taxes: [{ amount: 950 }], total: 14_951 });
    expect(order).toMatchObject({ deposit: 7476, payDays: 30, paymentMethod: 'account', dispatchOn: '2027-03-20' });
    expect(order.units.map(({ taxes }) => taxes)).toEqual([[750], [200], [0]]);
    expect(await quotationByLink(shop, `${quote.id}`, 'guess')).toBeNull();
  });

  it('leaves off the tax of a customer whose record exempts them', async () => {
    const { shop } = await ballShop();
    await shop.transaction((tx) => addTaxRates(tx, [NY_TAX]));
    const quote = await drafted(shop);
    expect((await quote.file()).proposal.totals.total).toBe(9045);
    await shop.db.updateTable('customers').set({ tax_exemption: 'EX-1' }).execute();
    await quote.send();
    expect(await quote.accept()).toMatchObject({ taxExemption: 'EX-1', totals: { total: 8295 } });
  });

  it.each([
    [{ email: '' }, 'email'],
    [{ billing: { ...NEW_YORK, postcode: '' } }, 'billing.postcode'],
    [{ shippingId: 'gone' }, 'shippingId'],
    [{ shipsElsewhere: true, shipping: { ...NEW_YORK, country: 'FR', state: '', postcode: '75001' } }, 'shippingId'],
    [{ deposit: { kind: 'amount', percent: 0, amount: 8295 } }, 'deposit.amount'],
    [{ dueOn: '2027-02-28' }, 'dueOn'],
    [{ dueOn: '2027-03-10', expiresOn: '2027-03-11' }, 'expiresOn'],
  ])('saves a draft with %j, and does not send it', async (details, fault) => {
    const { shop, mail } = await ballShop();
    const { fields } = await quoted(shop, details).catch((error) => error);
    expect([Object.keys(fields), await mail()]).toEqual([[fault], []]);
  });
});

describe('staff', () => {
  it('send once however often they press, and only what they saw', async () => {
    const { shop, change, mail } = await ballShop();
    const quote = await drafted(shop);
    const stale = await quote.file();
    await change({ prices: { regular: 2600 } });
    await expect(sendQuotation(shop, stale, SAM.email)).rejects.toThrow('changed after you opened it');
    const seen = await quote.file();
    await Promise.all([1, 2, 3].map(() => sendQuotation(shop, seen, SAM.email)));
    expect([await mail(), (await quote.stored()).revision]).toEqual([['sent'], 1]);

    await change({ prices: { regular: 9900 } });
    await quote.reply('changes', 'Cheaper?');
    await quote.send();
    expect(await quote.file()).toMatchObject({ revision: 1, state: 'sent', proposal: { totals: { subtotal: 7800 } } });
  });

  it('cannot save over another’s edit, but can repeat their own', async () => {
    const { shop } = await ballShop();
    const { id, version, details } = await (await drafted(shop)).stored();
    const save = (note) => saveDetails(shop, { id, version, details: { ...details, note } }, SAM.email);
    await save('Mine');
    await save('Mine');
    await expect(save('Theirs')).rejects.toThrow('changed after you opened it');
  });

  it('shut the old link when the quote goes to another address', async () => {
    const { shop } = await ballShop();
    const quote = await quoted(shop);
    const { accessKey } = await quote.stored();
    await quote.edit({ note: 'Soon' });
    const revising = await quotationByLink(shop, `${quote.id}`, accessKey);
    expect(await quotationPage(shop, revising)).toMatchObject({ state: 'draft', proposal: null, pdfPath: null });
    await quote.edit({ email: 'bursar@school.example' });
    expect(await quotationByLink(shop, `${quote.id}`, accessKey)).toBeNull();
    await expect(deleteDraft(shop, quote.id)).rejects.toThrow('Withdraw it instead');
  });

  it('do not give the order’s link to the quote’s holder once it is another’s', async () => {
    const { shop } = await ballShop();
    const quote = await quoted(shop);
    expect(await openQuotationsFor(shop, SCHOOL.email)).toMatchObject([{ id: quote.id, total: '$82.95' }]);
    const { accessKey } = await quote.accept();
    expect(await openQuotationsFor(shop, SCHOOL.email)).toEqual([]);
    expect((await quotationPage(shop, await quote.stored())).orderPath).toContain(accessKey);
    await shop.db.updateTable('orders').set({ email: 'bursar@school.example' }).execute();
    expect((await quotationPage(shop, await quote.stored())).orderPath).toBeNull();
    await expect(quote.accept()).rejects.toThrow('can no longer be answered');
  });

  it('get one empty draft from two presses', async () => {
    const { shop } = await ballShop();
    const [one, other] = await Promise.all([startQuotation(shop, SAM), startQuotation(shop, SAM)]);
    expect(one).toBe(other);
    await expect(quotationDesk(shop, one).send()).rejects.toThrow('Add some goods');
  });
});

describe('a shopper’s request', () => {
  const asking = (cartId: string, changes = {}) => ({
    ...{ cartId, wantedOn: '2027-04-01', client: '192.0.2.1' },
    entries: { ...blankEntries('US'), ...SCHOOL, note: 'For the spring.' },
    ...changes,
  });

  it('takes the cart once, and outlives carts that are cleared', async () => {
    const { shop, clock, mail } = await ballShop();
    const [one, other] = await Promise.all([1, 2].map(() => requestQuotation(shop, asking('sam'))));
    expect(one.id).toBe(other.id);
    expect([(await loadCart(shop, 'sam')).groups, await mail()]).toEqual([[], ['received', 'requested']]);
    const quote = quotationDesk(shop, one.id);
    expect(await quotationByLink(shop, `${one.id}`, (await quote.stored()).accessKey)).toBeNull();

    clock.now += 100 * DAY;
    for (const job of [...cartJobs, ...jobs]) await job.run(shop);
    const { proposal, history } = await quote.file();
    expect([proposal.totals.total, history[0].detail]).toEqual([8295, 'Needed by April 1, 2027\nFor the spring.']);
    clock.now += 700 * DAY;
    await jobs[0].run(shop);
    expect([await rowsOf(shop, 'quotations'), await rowsOf(shop, 'cart_groups')]).toEqual([[], []]);
  });

  it('keeps the cart when it is refused', async () => {
    const { shop, ball } = await ballShop();
    const { fields } = await requestQuotation(shop, asking('sam', { wantedOn: '2027-02-30' })).catch((error) => error);
    expect(Object.keys(fields)).toEqual(['wantedOn']);
    for (let at = 0; at < 10; at++) {
      await pick(shop, `cart ${at}`, ball);
      await requestQuotation(shop, asking(`cart ${at}`));
    }
    await expect(requestQuotation(shop, asking('sam'))).rejects.toThrow('too many');
    await configure(shop, { quote_requests: false });
    await expect(requestQuotation(shop, asking('sam', { client: '192.0.2.2' }))).rejects.toThrow('does not take');
    expect((await loadCart(shop, 'sam')).groups).toHaveLength(1);
  });
});

it.skipIf(lacksPoppler())(
  'mails the latest revision with its PDF, and the customer’s answer to the owner',
  async () => {
    const { shop, mailbox, send } = await postOffice();
    await pick(shop, SAM.visitorId, await sell(shop, 2500, 5), 3);
    const quote = await quoted(shop);
    await quote.edit({ price: 2000 });
    await quote.send();
    for (const _ of [1, 2]) await quote.reply('changes', '<b>Four</b>, please');
    await send();

    const [offer, wish, ...others] = mailbox.mails;
    expect([offer.recipients, wish.recipients, others]).toEqual([[SCHOOL.email], [OWNER], []]);
    const link = `${ORIGIN}/checkout/order-quote/${quote.id}/?key=${(await quote.stored()).accessKey}&revision=2`;
    expect(offer.text).toContain(link);
    const [{ filename, content }] = offer.attachments;
    expect(filename).toBe(`quote-${quote.id}.pdf`);
    expect(pagesOf(new Uint8Array(content))[0]).toMatch(/Hill School.*Agreed price.*Total \$60\.00.*shop\.example/s);
    expect(wish.html).toContain('&lt;b&gt;Four');
  },
);
