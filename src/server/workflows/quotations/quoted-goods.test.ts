import { describe, expect, it } from 'vitest';
import { sum } from '~/core/money/money';
import { blankEntries } from '~/core/orders/entries';
import { unitKey } from '~/core/orders/units';
import { DAY } from '~/core/time/zone';
import { loadCart } from '../../areas/cart';
import { customerIdOf } from '../../areas/customers';
import { readUpload } from '../../areas/uploads';
import { jobs as uploadJobs } from '../../areas/uploads/jobs';
import { keysOf } from '../../platform/files';
import { bestSellers } from '../../views/reports/best-sellers';
import { itemsCsv } from '../../views/reports/export-orders';
import { eraseCustomer, exportCustomer } from '../accounts/personal-data';
import { setQuantities } from '../cart/change-cart';
import { orderAgain } from '../cart/order-again';
import { deskOf, FRESNO, late, resize, rows, teamOrder, texts } from '../changes/changes.fixture';
import { kitShop, TEAM } from '../checkout/kits.fixture';
import { pick, rowsOf, sell } from '../checkout/place-order.fixture';
import { shipOrder } from '../fulfilment/ship-order';
import { recordPayment } from '../payments/record-payment';
import { refundOrder } from '../payments/refund-order';
import { tradingStore } from '../store-orders/store-orders.fixture';
import { viewAsCoach } from '../teams';
import { addTeam } from '../teams/add-team';
import { rosterTerms } from '../teams/check-roster';
import { club, names, player } from '../teams/club.fixture';
import { draftFromCart, dropGoods, openGoods, saveGoods } from './edit-goods';
import { acceptedOrder, drafted, quotationDesk, quoted, SAM, SCHOOL } from './quotations.fixture';
import { requestQuotation } from './request-quotation';

const KIM = { email: 'kim@shop.example', visitorId: 'kim' };
const REDRAWING = { name: 'Redrawing', quantity: 2, price: 1500, taxed: false };

/** Sam's cart holds twelve named navy jerseys at $54.95, two of them in 2XL, with a team name and a crest. */
async function jerseys() {
  const { shop, jersey } = await teamOrder({ players: 3 });
  const players = Array.from({ length: 12 }, (_, at) => ({
    size: at < 10 ? 'm' : '2xl',
    answers: texts({ name: `P${at}`, number: `${at}` }),
  }));
  const roster = { choices: { pa_color: 'navy' }, answers: texts({ team: 'RIVER HAWKS', crest: 'hawk' }), players };
  await addTeam(shop, SAM.visitorId, { terms: await rosterTerms(shop, jersey), roster, source: null });
  return shop;
}

describe('an order from a quote', () => {
  it('keeps its agreed price through a new size, and gives it to a late player', async () => {
    const shop = await jerseys();
    const { id, totals } = await acceptedOrder(shop, { price: 5000, lines: [REDRAWING] });
    expect(totals.total).toBe(10 * 6500 + 2 * 7000 + 2000 + 3000);
    const desk = deskOf(shop, id);
    await desk.change(rows(resize(1, '2xl')));
    expect((await desk.order()).totals.total).toBe(totals.total + 500);
    await desk.change(rows(late('LEE')));
    expect((await desk.order()).totals.total).toBe(totals.total + 500 + 6500);
  });

  it('shares a kit’s agreed price among its garments, and gives it to a late player', async () => {
    const { shop, add, stockOf } = await kitShop();
    await add(TEAM, {}, SAM.visitorId);
    const { id, totals, groups, units } = await acceptedOrder(shop, { price: 7999 });
    expect(totals.total).toBe(4 * (7999 + 1000) + 2 * 1200);
    expect(sum(units.map(({ amount }) => amount))).toBe(totals.total);
    const reduced = groups.filter(({ lines }) => lines[0].rows.some(({ kind }) => kind === 'agreed'));
    expect(reduced.map(({ name }) => name).sort()).toEqual(['Jersey', 'Shorts', 'Youth Jersey']);
    expect(await stockOf('J-RED-M')).toBe(8);

    const desk = deskOf(shop, id);
    await desk.change(rows({ ...late('LEE'), choices: { pa_size: 'm', pa_color: 'red' } }));
    expect((await desk.order()).totals.total).toBe(totals.total + 8999);
  });

  it('makes, retaxes, refunds and ships a line of staff’s own like any other', async () => {
    const shop = await jerseys();
    const banner = { name: 'Banner', quantity: 1, price: 10_000, taxed: true };
    const { id, totals } = await acceptedOrder(shop, { lines: [REDRAWING, banner] });
    const desk = deskOf(shop, id);
    await desk.change({ address: FRESNO });
    const taxOf = async (group) =>
      sum((await desk.order()).units.flatMap((unit) => (unit.group === group ? unit.taxes : [])));
    expect([await taxOf(1), await taxOf(2)]).toEqual([0, 725]);

    await recordPayment(shop, id, { actor: 'owner' });
    expect(await desk.job()).toEqual(expect.arrayContaining([expect.stringMatching(/^2\.1/)]));
    const span = { from: 0, to: shop.now() + DAY };
    expect((await bestSellers(shop, span, 8)).map(({ name }) => name)).toEqual(['Jersey']);
    let exported = '';
    for await (const part of itemsCsv(shop, { search: '' })) exported += part;
    expect(exported).toMatch(/Redrawing.*30\.00.*\r\n.*Banner.*100\.00/);
    const leftOut = await orderAgain(shop, 'school', await desk.order());
    expect(leftOut.map(({ name, reason }) => [name, /by our staff/.test(reason)])).toContainEqual(['Banner', true]);

    const pile = (await desk.order()).units.find(({ group }) => group === 1);
    await refundOrder(shop, id, { actor: 'owner', key: 'one', units: [{ key: unitKey(pile), count: 1 }] });
    await shipOrder(shop, id, { actor: 'owner' });
    expect(await desk.order()).toMatchObject({ fulfilment: 'shipped', refunded: 1500 });
    expect(totals.subtotal).toBe(10 * 6995 + 2 * 7495 + 2000 + 13_000);
  });

  it('waits for the approval of its proofs where staff asked for that', async () => {
    const { fulfilment, units } = await acceptedOrder(await jerseys(), { needsApproval: true, payDays: 30 });
    expect([fulfilment, units[0].approval]).toEqual(['approval', 'awaited']);
  });
});

describe('editing the goods', () => {
  async function balls() {
    const { shop } = await kitShop();
    const [ball, pump] = [await sell(shop, 2500), await sell(shop, 900, undefined, { name: 'Pump' })];
    await pick(shop, SAM.visitorId, ball, 3);
    const quote = await quoted(shop, { price: 2000 });
    const seen = async () => {
      const { state, proposal } = await quote.file();
      return [state, proposal.totals.subtotal];
    };
    return { shop, ball, pump, quote, seen };
  }

  it('changes nothing until it is saved, and keeps an item’s agreed price', async () => {
    const { shop, ball, pump, quote, seen } = await balls();
    await openGoods(shop, quote.id, SAM);
    await pick(shop, SAM.visitorId, ball, 1);
    await pick(shop, SAM.visitorId, pump, 1);
    await openGoods(shop, quote.id, SAM);
    expect(await seen()).toEqual(['sent', 6000]);
    await Promise.all([saveGoods(shop, quote.id, SAM), saveGoods(shop, quote.id, SAM)]);
    expect(await seen()).toEqual(['draft', 8900]);
    expect((await loadCart(shop, SAM.visitorId)).groups).toEqual([]);
  });

  it('leaves a quote sent when it is dropped, or saved as it was', async () => {
    const { shop, pump, quote, seen } = await balls();
    await openGoods(shop, quote.id, SAM);
    await saveGoods(shop, quote.id, SAM);
    await openGoods(shop, quote.id, SAM);
    await pick(shop, SAM.visitorId, pump, 1);
    await dropGoods(shop, quote.id, SAM);
    expect(await seen()).toEqual(['sent', 6000]);
  });

  it('refuses the later of two people’s saves, and one after the quote was accepted', async () => {
    const { shop, pump, quote, seen } = await balls();
    for (const staff of [SAM, KIM]) await openGoods(shop, quote.id, staff);
    const [{ lines }] = (await loadCart(shop, KIM.visitorId)).groups;
    await setQuantities(shop, KIM.visitorId, new Map([[lines[0].key, '5']]));
    await pick(shop, SAM.visitorId, pump, 1);
    await saveGoods(shop, quote.id, KIM);
    await expect(saveGoods(shop, quote.id, SAM)).rejects.toThrow('changed by someone else');
    expect(await seen()).toEqual(['draft', 10_000]);
    await quote.place();
    await expect(saveGoods(shop, quote.id, SAM)).rejects.toThrow('has become an order');
    expect((await loadCart(shop, SAM.visitorId)).groups).toHaveLength(2);
  });

  it('does not mix them with what a cart holds, and makes one draft of two presses', async () => {
    const { shop, pump, quote } = await balls();
    await pick(shop, SAM.visitorId, pump, 1);
    await expect(openGoods(shop, quote.id, SAM)).rejects.toThrow('holds other goods');
    const [one, other] = await Promise.all([draftFromCart(shop, SAM), draftFromCart(shop, SAM)]);
    expect([one === other, one === quote.id]).toEqual([true, false]);
  });
});

it('leaves a club store’s items in the cart', async () => {
  const { shop, buy, cart } = await tradingStore();
  const ball = await sell(shop, 2500);
  for (const cartId of [SAM.visitorId, 'parent']) {
    await buy('ANA', undefined, { cartId });
    await pick(shop, cartId, ball);
  }
  const entries = { ...blankEntries('US'), ...SCHOOL };
  const { id } = await requestQuotation(shop, { cartId: 'parent', entries, wantedOn: '', client: '192.0.2.1' });
  await openGoods(shop, (await drafted(shop)).id, SAM);
  await dropGoods(shop, id + 1, SAM);
  for (const quote of [id, id + 1]) {
    expect((await quotationDesk(shop, quote).file()).proposal.groups.map(({ name }) => name)).toEqual(['Ball']);
  }
  for (const cartId of [SAM.visitorId, 'parent']) expect((await cart(cartId)).count).toBe(1);
});

describe('a team list with a crest', () => {
  async function requested() {
    const team = await club([player('ANA', '1')]);
    await team.join('parent', player('BO', '2'));
    await team.add();
    const entries = { ...blankEntries('US'), ...SCHOOL };
    const { id } = await requestQuotation(team.shop, { cartId: 'coach', entries, wantedOn: '', client: '192.0.2.1' });
    return { ...team, quote: quotationDesk(team.shop, id) };
  }

  it('follows staff’s edit, and is marked as ordered on acceptance', async () => {
    const { shop, quote, open, terms, entries } = await requested();
    await openGoods(shop, quote.id, SAM);
    const [copy] = (await loadCart(shop, SAM.visitorId)).groups;
    const { roster } = await open();
    const players = [player('BO', '2'), player('CY', '3')];
    await addTeam(shop, SAM.visitorId, {
      terms,
      roster: { ...roster, players },
      source: { kind: 'cart', groupId: copy.id },
    });
    await saveGoods(shop, quote.id, SAM);
    await quote.send();
    const order = await quote.accept();
    expect((await entries()).map(({ orderId }) => orderId)).toEqual([order.id, order.id]);
    expect(names(await entries())).toEqual(['BO', 'CY']);
    expect(await rowsOf(shop, 'team_entries')).toContainEqual(
      expect.objectContaining({ visitor_id: 'parent', order_id: order.id, answers: expect.stringContaining('BO') }),
    );
    expect(await rowsOf(shop, 'order_uploads')).toHaveLength(1);
  });

  it('outdates the quote when the coach reopens it', async () => {
    const { shop, key, quote, change } = await requested();
    await quote.send();
    expect((await viewAsCoach(shop, key)).isQuoted).toBe(true);
    await change('reopen');
    expect((await quote.file()).state).toBe('outdated');
    await expect(quote.accept()).rejects.toThrow('can no longer be answered');
  });

  it('shows the crest to the quote’s link for as long as it lasts, and erases it with the customer', async () => {
    const { shop, quote, crest, change } = await requested();
    await change('delete');
    await quote.send();
    await shop.db.updateTable('uploads').set({ created_at: 0, kept_until: null }).execute();
    await uploadJobs[0].run(shop);
    const read = (orderKey) =>
      readUpload(shop, { visitorId: null, accountId: null, staff: false, orderKey }, crest.id, 'original');
    expect(await read((await quote.stored()).accessKey)).toMatchObject({ name: 'hawks.svg' });
    expect(await read((await (await drafted(shop, { email: 'other@example.com' })).stored()).accessKey)).toBeNull();

    await openGoods(shop, quote.id, KIM);
    const customerId = await customerIdOf(shop, SCHOOL.email);
    expect(JSON.stringify((await exportCustomer(shop, customerId)).quotes)).toMatch(/Hill School.*ANA/);
    await shop.db
      .updateTable('customers')
      .set({ email: 'bursar@school.example' })
      .where('id', '=', customerId)
      .execute();
    await eraseCustomer(shop, customerId);
    for (const table of ['quotations', 'quotation_events', 'cart_lines', 'uploads', 'outbox', 'customers']) {
      expect(JSON.stringify(await rowsOf(shop, table))).not.toMatch(/school\.example|ANA|hawks/);
    }
    expect([...(await keysOf(shop.files))].filter((key) => key.startsWith('uploads/'))).toEqual([]);
  });
});
