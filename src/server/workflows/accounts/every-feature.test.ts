import { expect, it } from 'vitest';
import { cleanAttribution } from '~/core/attribution/attribution';
import { unitKey } from '~/core/orders/units';
import { answers } from '~/core/pricing/quote.fixture';
import { issueLink } from '../../areas/accounts';
import { recordAudit } from '../../areas/audit';
import { receiveMessage } from '../../areas/content';
import { saveCoupon } from '../../areas/coupons';
import { customerIdOf } from '../../areas/customers';
import { saveFieldSet } from '../../areas/fields';
import { withNotice } from '../../areas/notices';
import { recordEvent, requireOrder } from '../../areas/orders';
import { castVote, createReview, inviteReview } from '../../areas/reviews';
import { receiveUpload } from '../../areas/uploads';
import { keysOf } from '../../platform/files';
import { orderAgain } from '../cart/order-again';
import { deskOf } from '../changes/changes.fixture';
import { correct } from '../changes/correct.fixture';
import { NEW_YORK, pick, review, rowsOf, sell } from '../checkout/place-order.fixture';
import { DECLARATIONS } from '../declarations';
import { shipOrder } from '../fulfilment/ship-order';
import { recordPayment } from '../payments/record-payment';
import { refundOrder } from '../payments/refund-order';
import { markGarment } from '../production/mark-progress';
import * as teams from '../teams';
import { eraseCustomer, exportCustomer } from './personal-data';
import { askForLink } from './sign-in';
import { guest, member, stillShop } from './sign-in.fixture';

const PERSONAL = /dana|reyes|court street|555 0142|okafor|adeyemi|hawks|back door|fits well|any news|1Z999AA/i;
const CREST = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><rect width="9" height="9"/></svg>';
const FIELDS = [
  { id: 'crest', type: 'file', label: 'Crest' },
  { id: 'team', type: 'text', label: 'Team' },
  { id: 'name', type: 'text', label: 'Name', scope: 'unit', price: { type: 'fixed', amount: 500 } },
];

/** Dana once worked in the shop, and has since done all that a customer can. */
async function devotee() {
  const shop = await stillShop();
  const itemId = await sell(shop, 4000, 20, { name: 'Jersey' });
  const { id: accountId, email, visitorId } = await member(shop);
  await shop.transaction(async (tx) => {
    await recordAudit(tx, { actor: email, operation: 'products/save', summary: 'Saved a product' });
    await saveFieldSet(tx, { name: 'Printing', kind: 'B', fields: FIELDS }, { itemIds: [itemId] });
    await saveCoupon(tx, { code: 'club', benefit: { kind: 'percent', percent: '10' } });
  });

  const terms = await teams.rosterTerms(shop, itemId);
  const coach = { visitorId, address: '192.0.2.1' };
  const crest = await receiveUpload(shop, coach, terms.form.fields[0], new File([CREST], 'hawks.svg'));
  const shared = { crest: { files: [crest] }, team: { text: 'River Hawks' } };
  const roster = { choices: {}, answers: shared, players: [{ size: '', answers: answers({ name: 'OKAFOR' }) }] };
  const key = await teams.startTeamList(shop, coach, { terms, roster, source: null });
  const opened = await teams.openRoster(shop, visitorId, terms, { kind: 'list', key, revision: null });
  await teams.addTeam(shop, visitorId, { terms, ...opened });
  const typed = { phone: '212 555 0142', note: 'Back door', coupon: 'club' };
  const attribution = cleanAttribution((field) => (field === 'referrer' ? 'https://hawks.example/' : 'typein'));
  const { id } = await (await review(shop, visitorId, typed)).place({ accountId, attribution });

  const staff = { actor: 'staff@example.com' };
  await correct(shop, id, 1, { name: 'ADEYEMI' });
  const address = { ...NEW_YORK, line1: '14 Court Street' };
  await deskOf(shop, id).change({ address }, { reason: 'Dana rang' });
  await recordPayment(shop, id, { ...staff, detail: 'From Dana Reyes' });
  await shipOrder(shop, id, { ...staff, tracking: { carrier: 'UPS', number: '1Z999AA', url: '' } });
  await refundOrder(shop, id, { ...staff, key: 'late', amount: 100, restock: [], reason: 'Dana was kept waiting' });

  await orderAgain(shop, visitorId, await requireOrder(shop, id));
  await review(shop, visitorId, typed);
  await askForLink(shop, guest(), 'password-reset', email);
  await issueLink(shop, 'reset', email);
  await receiveMessage(shop, new Map(Object.entries({ name: 'Dana', email, message: 'Any news?' })), '');
  await withNotice(shop, visitorId, '/', { tone: 'info', message: 'OKAFOR was added.' });
  await shop.transaction(async (tx) => {
    await recordEvent(tx, id, { ...staff, kind: 'comment', value: '', detail: 'Dana rang' });
    const stars = { status: 'approved', rating: 5, verified: true, media: [], productId: itemId };
    await createReview(tx, { ...stars, author: 'Dana', text: 'Fits well', email, visitorId });
    await createReview(tx, { ...stars, author: 'Sam', text: 'Good', email: 'sam@example.com', visitorId: 'sam' });
    await castVote(tx, visitorId, 2, 'up');
    await inviteReview(tx, await requireOrder(tx, id), itemId);
  });
  return { shop, visitorId, customerId: await customerIdOf(shop, email) };
}

async function tablesWith(shop, pattern: RegExp) {
  const found: string[] = [];
  for (const { name } of await shop.db.introspection.getTables()) {
    if (pattern.test(JSON.stringify(await rowsOf(shop, name)))) found.push(name);
  }
  return found.sort();
}

it('finds someone who has used every feature only in tables that say so, and once erased in none', async () => {
  const { shop, customerId, visitorId } = await devotee();
  const holding = await tablesWith(shop, PERSONAL);
  expect(holding).toEqual(
    expect.arrayContaining([
      ...['account_links', 'accounts', 'audit_log', 'cart_groups', 'cart_lines', 'checkout_drafts', 'contact_messages'],
      ...[
        'credits',
        'customers',
        'notices',
        'order_changes',
        'order_originals',
        'order_groups',
        'order_history',
        'order_lines',
        'order_search',
      ],
      ...['order_sources', 'orders', 'outbox', 'refunds', 'review_invites', 'reviews', 'shipments', 'team_entries'],
      ...['team_lists', 'uploads'],
    ]),
  );
  expect(holding.filter((table) => !DECLARATIONS[table].person)).toEqual([]);

  await eraseCustomer(shop, customerId);
  expect(await tablesWith(shop, PERSONAL)).toEqual([]);
  expect(await tablesWith(shop, new RegExp(visitorId))).toEqual([]);
  expect([...(await keysOf(shop.files))].filter((key) => key.startsWith('uploads/'))).toEqual([]);
  expect(await rowsOf(shop, 'reviews')).toMatchObject([{ author: 'Sam', up: 0 }]);
  expect(await requireOrder(shop, 1)).toMatchObject({ refunded: 100, fulfilment: 'shipped' });
});

it('takes an erased member of staff off the work that they did for others', async () => {
  const shop = await stillShop();
  const { email: actor } = await member(shop);
  await pick(shop, 'cart', await sell(shop, 4000, 20));
  const billing = { ...NEW_YORK, firstName: 'Sam' };
  const { id } = await (await review(shop, 'cart', { email: 'sam@example.com', billing })).place();
  await recordPayment(shop, id, { actor });
  const { units, revision } = await requireOrder(shop, id);
  await markGarment(shop, { email: actor }, { id, garment: unitKey(units[0]), made: true, revision });
  await refundOrder(shop, id, { actor, key: 'back', amount: 100, restock: [{ line: 1, units: 1 }], reason: '' });
  const worked = ['credits', 'order_history', 'order_units', 'refunds', 'stock_movements'];
  expect(await tablesWith(shop, /dana@/)).toEqual(expect.arrayContaining(worked));

  await eraseCustomer(shop, await customerIdOf(shop, actor));
  expect(await tablesWith(shop, /dana@/)).toEqual([]);
  expect(await tablesWith(shop, /erased person/)).toEqual(worked);
});

it('exports all that they gave, and nothing that staff wrote for staff', async () => {
  const { shop, customerId } = await devotee();
  const held = await exportCustomer(shop, customerId);
  expect(held).toMatchObject({
    shop: shop.settings.shop_name,
    exportedAt: '2026-03-09T00:00:00.000Z',
    account: { email: 'dana@example.com', firstName: 'Dana', addresses: { phone: '212 555 0142' } },
    customer: { email: 'dana@example.com', name: 'Dana Reyes' },
    orders: [{ id: 1, placedAt: '2026-03-09T00:00:00.000Z', attribution: { referrer: 'https://hawks.example/' } }],
    cart: [{ name: 'Jersey' }],
    checkoutDrafts: [{ note: 'Back door' }],
    reviews: [{ text: 'Fits well' }],
    votes: { 2: 'up' },
    messages: [{ message: 'Any news?' }],
    teamLists: { started: [{ players: [{ answers: { name: { text: 'ADEYEMI' } } }] }] },
    uploads: [{ name: 'hawks.svg' }],
  });
  expect(JSON.stringify(held.orders[0].history)).toMatch(/OKAFOR.*ADEYEMI.*1Z999AA/);
  expect(JSON.stringify(held)).not.toMatch(/Dana rang|From Dana|staff@example/);
});
