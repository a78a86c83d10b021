import { expect } from 'vitest';
import { balanceDue } from '~/core/orders/balance';
import { garmentsOf } from '~/core/production/garments';
import { loadProducts, saveProduct } from '../../areas/catalog';
import { saveCoupon } from '../../areas/coupons';
import { saveFieldSet } from '../../areas/fields';
import { openFlags, requireOrder } from '../../areas/orders';
import { addTaxRates } from '../../areas/tax';
import { storedDraft } from '../../views/catalog/stored-draft';
import { workOrder } from '../../views/orders/work-order';
import { NEW_YORK, review, rowsOf } from '../checkout/place-order.fixture';
import { HERE, payingShop } from '../payments/payments.fixture';
import { receiveWebhook } from '../payments/receive-webhook';
import { recordPayment } from '../payments/record-payment';
import { startPayment } from '../payments/start-payment';
import { markGarment } from '../production/mark-progress';
import { addTeam } from '../teams/add-team';
import { rosterTerms } from '../teams/check-roster';
import { changeOrder } from './change-order';
import { previewChange } from './preview-change';

export const STAFF = { kind: 'staff', actor: 'sam@shop.example', visitorId: 'sam' };
export const SHOPPER = { kind: 'shopper' };
export const FRESNO = { ...NEW_YORK, city: 'Fresno', state: 'CA', postcode: '93721' };
export const JUNEAU = { ...NEW_YORK, city: 'Juneau', state: 'AK', postcode: '99801' };

const SIZES = ['m', 'l', '2xl'];
const attribute = (key, name, values) => ({
  ...{ key, name, display: key === 'pa_color' ? 'color' : 'label', visible: true, varies: true, defaultValue: null },
  terms: values.map((value) => ({ value, name: value.toUpperCase(), color: null })),
});
const pricesOf = (regular: number) => ({
  regular,
  tiers: [
    { from: 6, price: regular - 500 },
    { from: 12, price: regular - 1000 },
  ],
});
const FIELDS = [
  {
    kind: 'A',
    fields: [
      { id: 'team', type: 'text', label: 'Team', price: { type: 'per_car', amount: 50, freeCharacters: ' ' } },
      { id: 'crest', type: 'text', label: 'Crest', price: { type: 'fixed', amount: 2000, fee: true } },
    ],
  },
  {
    kind: 'B',
    fields: [
      {
        id: 'name',
        type: 'text',
        label: 'Name',
        scope: 'unit',
        rules: [{ amount: 600 }],
        constraints: { maxLength: 14 },
      },
      { id: 'number', type: 'text', label: 'Number', scope: 'unit', rules: [{ amount: 400 }] },
    ],
  },
];

export const texts = (all: Record<string, string>) =>
  Object.fromEntries(Object.entries(all).map(([id, text]) => [id, { text }]));
export const rows = (...all) => ({ items: [{ position: 0, rows: all }] });
export const resize = (number: number, pa_size: string) => ({ number, choices: { pa_size } });
export const remove = (number: number) => ({ number, quantity: 0 });
export const late = (name: string, pa_size = 'm') => ({
  number: null,
  choices: { pa_size },
  answers: texts({ name, number: '99' }),
});

/** What a test does to one order. */
export function deskOf(shop, id: number) {
  let keys = 0;
  const order = () => requireOrder(shop, id);
  return {
    id,
    order,
    due: async () => balanceDue(await order()),
    preview: (edit, editor = STAFF) => previewChange(shop, id, editor, edit),
    change: async (edit, more = {}) =>
      changeOrder(shop, id, { editor: STAFF, edit, key: `key ${++keys}`, revision: (await order()).revision, ...more }),
    tick: async (garment: string, revision?: number) =>
      markGarment(
        shop,
        { email: 'pat@shop.example' },
        { id, garment, made: true, revision: revision ?? (await order()).revision },
      ),
    job: async () =>
      garmentsOf(workOrder(shop, await order()).groups).map(({ key, line, answers }) =>
        [key, ...line.choices, ...answers.map(({ text }) => text)].join(' '),
      ),
    flags: async () => (await openFlags(shop, id)).map(({ reason }) => reason),
    mail: async () => (await rowsOf(shop, 'outbox')).sort((a, b) => a.id - b.id).map(({ kind }) => kind),
  };
}

/** The demo's jersey, twenty of each, and a paid order for so many named players in red: the last two in 2XL, and the rest in M. */
export async function teamOrder({ players = 18, settings = {}, meta = {}, isPaid = true, ...entries } = {}) {
  const world = await payingShop({
    pay_on_delivery: true,
    shipping_zones: [
      { name: 'Alaska', regions: ['US:AK'], methods: [{ kind: 'flat', label: 'Air', cost: 3000 }] },
      { name: 'US', regions: ['US'], methods: [{ kind: 'flat', label: 'Post', cost: 795, freeFrom: 15000 }] },
    ],
    ...settings,
  });
  const { shop, stripe } = world;
  const jersey = await shop.transaction(async (tx) => {
    const variations = ['red', 'navy'].flatMap((pa_color) =>
      SIZES.map((pa_size) => ({
        ...{
          choices: { pa_color, pa_size },
          sku: `${pa_color} ${pa_size}`,
          prices: pricesOf(pa_size === '2xl' ? 6995 : 6495),
        },
        stock: { quantity: 20, status: 'instock', backorders: 'no' },
      })),
    );
    const attributes = [attribute('pa_color', 'Colour', ['red', 'navy']), attribute('pa_size', 'Size', SIZES)];
    const id = await saveProduct(tx, { type: 'variable', name: 'Jersey', attributes, variations, meta });
    for (const set of FIELDS) await saveFieldSet(tx, { name: set.kind, ...set }, { itemIds: [id] });
    await saveCoupon(tx, { code: 'TEN', benefit: { kind: 'percent', percent: '10' } });
    await saveCoupon(tx, { code: 'GIFT', benefit: { kind: 'amount', amount: 200_000 } });
    await saveCoupon(tx, { code: 'FIFTY', benefit: { kind: 'amount', amount: 5000 } });
    await addTaxRates(tx, [{ name: 'CA', country: 'US', state: 'CA', percent: '7.25', shipping: false }]);
    return id;
  });
  await shop.catchUp();

  const list = Array.from({ length: players }, (_, at) => ({
    size: at < players - 2 ? 'm' : '2xl',
    answers: texts({ name: `P${at + 1}`, number: `${at + 1}` }),
  }));
  const roster = {
    choices: { pa_color: 'red' },
    answers: texts({ team: 'RIVER HAWKS', crest: 'hawk' }),
    players: list,
  };
  await addTeam(shop, 'coach', { terms: await rosterTerms(shop, jersey), roster, source: null });
  const { id, paymentMethod } = await (await review(shop, 'coach', { paymentMethod: 'stripe', ...entries })).place();
  const desk = deskOf(shop, id);
  const hear = async () => {
    for (const { body, headers } of stripe.webhooks.splice(0))
      await receiveWebhook(shop, 'stripe', body, new Headers(headers));
  };
  const payOnline = async () => {
    expect(await startPayment(shop, await desk.order(), 'stripe', HERE)).toMatch(/^http/);
    stripe.pay();
    await hear();
  };
  if (isPaid && paymentMethod === 'stripe') await payOnline();
  if (isPaid && paymentMethod === 'bacs') await recordPayment(shop, id, { actor: 'owner' });
  await shop.db.deleteFrom('outbox').execute();

  return {
    ...{ ...world, ...desk, jersey, hear, payOnline },
    /** What is off the shelf, by SKU. */
    async out() {
      const [{ variations }] = await loadProducts(shop, [jersey]);
      return Object.fromEntries(
        variations.map(({ sku, stock }) => [sku, 20 - stock.quantity]).filter(([, count]) => count),
      );
    },
    async editVariations(change) {
      await shop.transaction(async (tx) => {
        const draft = await storedDraft(tx, jersey);
        await saveProduct(tx, { ...draft, variations: draft.variations.map((each) => ({ ...each, ...change(each) })) });
      });
      await shop.catchUp();
    },
  };
}
