import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { shopForFile } from '../support/contract';
import { picture } from '../support/custom-fields';
import { Clerk } from '../support/office';
import { answersEdit, changeRequest, correct, newCrest, teamOrder } from '../support/team-order';

const shop = await shopForFile();
const staff = await Clerk.join(shop, 'staff');
const printer = await Clerk.join(shop, 'production');

const show = (id: number) => staff.ask('orders/show', { id });
const numbers = async (query, clerk = staff, family = 'orders') =>
  (await clerk.ask(`${family}/list`, query)).rows.map(({ id }) => id);
const crestOf = ({ work }) => work.groups[0].answers.find(({ fieldId }) => fieldId === 'crest').uploads[0];
const NO_TRACKING = { carrier: '', number: '', url: '' };

async function paidOrder(entries = {}) {
  const id = await teamOrder(shop, entries);
  await staff.ask('orders/pay', { id, note: 'Statement says $163.80' });
  return id;
}

async function exported(name: string, query) {
  const response = await staff.get(`/admin/api/orders/${name}?input=${encodeURIComponent(JSON.stringify(query))}`);
  return Papa.parse(await response.text(), { header: true, skipEmptyLines: true }).data;
}

describe('the list of orders', () => {
  it('finds an order by number, name, address or product, and filters by state and day', async () => {
    const id = await teamOrder(shop, { billing_last_name: 'Quill_100%', billing_email: 'Quill@example.com' });
    for (const search of [`#${id}`, `${id}`, 'quill_100%', 'quill@EXAMPLE'])
      expect(await numbers({ search })).toEqual([id]);
    expect(await numbers({ search: 'basketball', payment: 'unpaid', from: '2020-01-01' })).toContain(id);
    expect(await numbers({ status: 'open' })).not.toContain(id);
    expect((await show(id)).changes).toEqual([]);
    expect(await numbers({ to: '2020-01-01' })).toEqual([]);
    expect(await numbers({ payment: 'constructor', from: '2020-13-45', page: 'x' })).toContain(id);
  });

  it('exports text that cannot run, and items that add up to the subtotal', async () => {
    const id = await teamOrder(shop, { billing_first_name: '=1+1', order_comments: '@home, "late"' });
    const [order, ...others] = await exported('exportOrders', { search: `#${id}` });
    expect(others).toEqual([]);
    expect(order).toMatchObject({ Order: `${id}`, Customer: "'=1+1 Reyes", Note: `'@home, "late"`, Payment: 'Unpaid' });

    const items = await exported('exportItems', { search: `#${id}` });
    expect(items.map(({ Quantity }) => Quantity)).toEqual(['1', '1', '']);
    expect(items[0].Personalisation).toContain("Player name: O'NIEL\nPlayer number: 00");
    const cents = (text: string) => Number(text.replace('.', ''));
    expect(items.reduce((total, { Amount }) => total + cents(Amount), 0)).toBe(cents(order.Subtotal));
  });
});

describe('the production role', () => {
  it('gets answers and artwork, and nothing that holds an amount', async () => {
    const id = await paidOrder();
    await staff.ask('orders/comment', { id, text: 'Gave them $5.00 off' });
    await staff.ask('refunds/make', { id, amount: 500, key: 'one' });
    const seen = await printer.ask('production/show', { id });
    const all = JSON.stringify([
      seen,
      await printer.ask('production/slip', { id }),
      await printer.ask('production/list'),
    ]);
    expect(all).toContain("O'NIEL");
    expect(all.replace(/"total":\d+}]$/, '')).not.toMatch(
      /\$|"\w*(total|amount|price|charge|fee|cost|each|currency)\w*":/i,
    );
    for (const path of ['', '/preview.png'])
      expect((await printer.get(`/uploads/${crestOf(seen).id}${path}`)).status).toBe(200);
    for (const operation of [
      'orders/show',
      'orders/invoice',
      'orders/exportItems',
      'customers/list',
      'dashboard/overview',
    ]) {
      expect((await printer.send(operation, { id })).status).toBe(403);
    }
  });

  it('sees an order only once it may be made, and ships it once', async () => {
    const id = await teamOrder(shop);
    expect(await numbers({ status: 'waiting' }, printer, 'production')).not.toContain(id);
    await expect(printer.ask('production/show', { id })).rejects.toThrow('not ready');
    await expect(printer.ask('production/ship', { id, ...NO_TRACKING })).rejects.toThrow('not paid');

    await staff.ask('orders/pay', { id, note: '' });
    await printer.ask('production/advance', { id, to: 'making' });
    expect(await numbers({}, printer, 'production')).toContain(id);
    await expect(printer.ask('production/ship', { id, ...NO_TRACKING, url: 'ups.example' })).rejects.toThrow('"url"');
    await printer.ask('production/ship', { id, carrier: 'UPS', number: '1Z9', url: '' });
    expect((await show(id)).history.slice(-2)).toMatchObject([
      { kind: 'shipment', value: 'sent', detail: 'UPS 1Z9', actor: printer.email },
      { value: 'shipped', actor: printer.email },
    ]);
    await expect(printer.ask('production/ship', { id, ...NO_TRACKING })).rejects.toThrow('already shipped');
    await expect(correct(staff, id, 1, { player_name: 'LI' })).rejects.toThrow('shipped');
  });

  it('has artwork that a page editor cannot open', async () => {
    const editor = await Clerk.join(shop, 'editor');
    expect((await editor.get(`/uploads/${crestOf(await show(await teamOrder(shop))).id}`)).status).toBe(404);
  });
});

describe('a change', () => {
  const renumber = (id: number, text: string) => changeRequest(staff, id, answersEdit(2, { player_number: { text } }));

  it('changes one unit for everyone, records old and new, and can keep every amount', async () => {
    const id = await paidOrder();
    const before = await show(id);
    await correct(staff, id, 1, { player_name: " O'NEIL", player_number: '' });
    const { sale, history, shopperPath } = await show(id);
    expect(sale.groups[0].lines[0].answers.map(({ text }) => text)).toEqual(["O'NEIL", '<b>BO</b>', '0']);
    expect([sale.totals, sale.groups[0].lines[0].rows]).toEqual([
      before.sale.totals,
      before.sale.groups[0].lines[0].rows,
    ]);
    expect(history.slice(-2).map(({ detail }) => detail)).toEqual([
      "Adult Basketball Jersey, item 1, Player name: from “O'NIEL” to “O'NEIL”",
      'Adult Basketball Jersey, item 1, Player number: from “00” to nothing',
    ]);
    expect(await staff.html(shopperPath)).toContain('O&#x27;NEIL');
    expect((await staff.ask('changes/original', { id })).groups).toEqual(before.sale.groups);
  });

  it('is held to the field’s rules, and refused after someone else’s', async () => {
    const id = await teamOrder(shop);
    const wrong = await renumber(id, '123');
    expect((await staff.ask('changes/preview', wrong)).problems).toEqual([
      { position: 0, row: 0, input: 'player_number', message: 'Use at most 2 characters.' },
    ]);
    expect((await staff.send('changes/save', wrong)).status).toBe(422);

    const late = await renumber(id, '8');
    await staff.ask('changes/save', await renumber(id, '7'));
    expect((await staff.send('changes/save', late)).status).toBe(409);
    expect((await show(id)).changes).toHaveLength(1);
  });

  it('is made and logged once, however often it is sent', async () => {
    const id = await paidOrder();
    const edit = { items: [{ position: 0, rows: [{ number: null, answers: { player_name: { text: 'LI' } } }] }] };
    const request = await changeRequest(staff, id, edit);
    await expect(staff.ask('changes/save', { ...request, keepsPrice: true })).rejects.toThrow('nothing but answers');
    await Promise.all([1, 2].map(() => staff.ask('changes/save', request)));
    expect((await staff.ask('changes/preview', request)).isSaved).toBe(true);
    const { changes, sale } = await show(id);
    expect([changes.length, sale.balanceDue]).toEqual([1, 7345]);
    const { rows } = await (await Clerk.join(shop)).ask('audit/list', { search: `Changed order ${id} ` });
    expect(rows.map(({ summary }) => summary)).toEqual([
      `Changed order ${id} to revision 2, and asked for the difference`,
    ]);
  });

  it('replaces artwork with a file of one’s own, and drops it with its tick box', async () => {
    const id = await teamOrder(shop);
    const save = async (answers) =>
      staff.ask('changes/save', await changeRequest(staff, id, answersEdit(null, answers)));
    await expect(save({ crest: { files: [crestOf(await show(await teamOrder(shop)))] } })).rejects.toThrow('422');
    const png = await picture(80).png().toBuffer();
    await save(await newCrest(staff, 'new.png', png));
    const original = await printer.get(`/uploads/${crestOf(await show(id)).id}`);
    expect(Buffer.from(await original.arrayBuffer())).toEqual(png);

    await save({ add_crest: { options: [] } });
    expect((await show(id)).work.groups[0].answers.map(({ fieldId }) => fieldId)).toEqual(['team_name']);
  });

  it('and a remake are not for the production role, which sees neither’s price', async () => {
    const id = await paidOrder();
    const remake = { id, key: 'one', revision: 1, units: [{ key: '0.1', count: 1 }], reason: 'Torn', charge: 1234 };
    expect((await printer.send('changes/remake', remake)).status).toBe(403);
    expect((await printer.send('changes/save', await renumber(id, '9'))).status).toBe(403);
    await staff.ask('changes/remake', remake);
    expect((await printer.ask('production/list', { search: `#${id}` })).rows).toMatchObject([{ remakes: 1 }]);
    expect(JSON.stringify(await printer.ask('production/show', { id }))).not.toMatch(/\$|12\.34/);
  });
});

describe('a refund', () => {
  it('names the entry that asks for too much', async () => {
    const refused = await staff.send('refunds/make', { id: await paidOrder(), key: 'one', amount: 9_999_900 });
    expect(Object.keys((await refused.json()).fields)).toEqual(['amount']);
  });

  it('of all the goods cancels the order, and flags the rest of its money until someone resolves it', async () => {
    const id = await paidOrder();
    await staff.ask('refunds/make', { id, key: 'one', units: ['0.1', '0.2'].map((key) => ({ key, count: 1 })) });
    expect(await numbers({ status: 'flagged' })).toEqual([id]);
    const { version } = await show(id);
    expect((await staff.send('orders/resolve', { id, version: version - 1 })).status).toBe(409);
    await staff.ask('orders/resolve', { id, version });
    expect(await numbers({ status: 'flagged' })).toEqual([]);
    await expect(printer.ask('production/slip', { id })).rejects.toThrow('Do not make it');
  });
});

it('counts a paid order, less its refund, for the dashboard and for its customer', async () => {
  const before = await staff.ask('dashboard/overview');
  const id = await paidOrder({ billing_email: 'Coach@example.com' });
  const unpaid = await teamOrder(shop, { billing_email: 'coach@example.com' });
  await staff.ask('refunds/make', { id, amount: 700, key: 'one' });
  const kept = (await show(id)).sale.totals.total - 700;

  const { total, attention, best } = await staff.ask('dashboard/overview');
  expect(total).toEqual({ orders: before.total.orders + 1, sales: before.total.sales + kept });
  expect(attention).toMatchObject({
    toMake: before.attention.toMake + 1,
    unpaid: before.attention.unpaid + 1,
    failedMail: null,
  });
  expect(best[0]).toMatchObject({ name: 'Adult Basketball Jersey', units: (before.best[0]?.units ?? 0) + 2 });

  const { rows } = await staff.ask('customers/list', { search: 'coach', kind: 'guest' });
  expect(rows).toMatchObject([{ email: 'coach@example.com', orders: 2, spent: kept, joinedAt: null }]);
  expect((await staff.ask('customers/list', { search: 'coach', kind: 'account' })).total).toBe(0);
  const { orders } = await staff.ask('customers/show', { id: rows[0].id });
  expect(orders.rows.map((order) => order.id)).toEqual([unpaid, id]);
});
