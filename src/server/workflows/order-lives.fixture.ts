import fc from 'fast-check';
import { balanceDue, keptOf } from '~/core/orders/balance';
import { isInJob, unitKey } from '~/core/orders/units';
import { MINUTE } from '~/core/time/zone';
import { loadProducts } from '../areas/catalog';
import { saveCoupon } from '../areas/coupons';
import { saveFieldSet } from '../areas/fields';
import { requireOrder } from '../areas/orders';
import { addTaxRates } from '../areas/tax';
import { answerProof } from './approvals/answer-proof';
import { askForApproval, dropApproval } from './approvals/manage-approval';
import { addToCart } from './cart/add-to-cart';
import { changeOrder } from './changes/change-order';
import { SHOPPER, STAFF, texts } from './changes/changes.fixture';
import { previewChange } from './changes/preview-change';
import { remakeGarments } from './changes/remake-garments';
import { configure, NEW_YORK, pick, review, sell } from './checkout/place-order.fixture';
import { undoShipment } from './fulfilment/correct-shipment';
import { cancelOrder, releaseOrder } from './fulfilment/manage-order';
import { markDelivered, shipOrder } from './fulfilment/ship-order';
import { HERE, payingShop } from './payments/payments.fixture';
import { receiveWebhook } from './payments/receive-webhook';
import { reconcilePayments } from './payments/reconcile-payments';
import { recordPayment } from './payments/record-payment';
import { refundOrder } from './payments/refund-order';
import { startPayment } from './payments/start-payment';
import { TERMS_STEPS } from './payments/terms.fixture';
import { markGarment } from './production/mark-progress';
import { acceptedOrder, SAM } from './quotations/quotations.fixture';

const actor = 'owner';
const PRINTING = [
  {
    kind: 'A',
    fields: [{ id: 'team', type: 'text', label: 'Team', price: { type: 'fixed', amount: 1999, fee: true } }],
  },
  { kind: 'B', fields: [{ id: 'name', type: 'text', label: 'Name', scope: 'unit', rules: [{ amount: 333 }] }] },
];
const SIZE = {
  ...{ key: 'pa_size', name: 'Size', display: 'label', visible: true, varies: true, defaultValue: null },
  terms: ['m', 'xl'].map((value) => ({ value, name: value, color: null })),
};
const ADDRESSES = [NEW_YORK, { ...NEW_YORK, city: 'Juneau', state: 'AK', postcode: '99801' }];
const RATES = [
  { name: 'Borough', percent: '5.5', country: 'US', state: 'AK', shipping: true },
  { name: 'State', percent: '6.35', shipping: true },
  { name: 'City', percent: '2.125', priority: 2, compound: true, shipping: false },
  { name: 'Books', percent: '7', taxClass: 'reduced-rate', shipping: true },
];

/** A shop with awkward prices and several rates of tax, so that nothing divides evenly. */
export async function tradingShop() {
  const world = await payingShop({
    pay_on_delivery: true,
    shop_location: { country: 'US', state: 'NY' },
    shipping_zones: [
      { name: 'Alaska', regions: ['US:AK'], methods: [{ kind: 'flat', label: 'Air', cost: 2999 }] },
      { name: 'All', methods: [{ kind: 'flat', label: 'Post', cost: 795 }] },
    ],
  });
  const { shop } = world;
  const goods = {
    jersey: await sell(shop, 6497, undefined, {
      ...{ type: 'variable', name: 'Jersey', attributes: [SIZE] },
      variations: [6497, 7001].map((regular, at) => ({
        ...{ choices: { pa_size: SIZE.terms[at].value }, prices: { regular } },
        stock: { quantity: 1_000_000, status: 'instock', backorders: 'no' },
      })),
    }),
    ball: await sell(shop, 1001, 1_000_000),
    book: await sell(shop, 1249, undefined, { name: 'Playbook', taxClass: 'reduced-rate' }),
  };
  await shop.transaction(async (tx) => {
    for (const set of PRINTING) await saveFieldSet(tx, { name: set.kind, ...set }, { itemIds: [goods.jersey] });
    await saveCoupon(tx, { code: 'SOME', benefit: { kind: 'percent', percent: '13' } });
    await addTaxRates(tx, RATES);
  });
  const [{ variations }] = await loadProducts(shop, [goods.jersey]);
  return { ...world, goods, counted: [goods.ball, ...variations.map(({ id }) => id)], carts: 0 };
}

export const sales = fc.record({
  names: fc.array(fc.constantFrom('ADA', 'BO', ''), { maxLength: 4 }),
  balls: fc.integer({ min: 1, max: 7 }),
  books: fc.nat(3),
  coupon: fc.constantFrom('', 'SOME'),
  taxIncluded: fc.boolean(),
  paymentMethod: fc.constantFrom('stripe', 'bacs', 'cod'),
  /** For an order that comes from a quote. */
  quoted: fc.option(
    fc.record({
      price: fc.constantFrom(undefined, 999),
      lines: fc.constantFrom([], [{ name: 'Artwork', quantity: 2, price: 1333, taxed: true }]),
      deposit: fc.constantFrom('none', 'percent').map((kind) => ({ kind, percent: 33, amount: 0 })),
      payDays: fc.constantFrom(null, 30),
      needsApproval: fc.boolean(),
    }),
    { freq: 2 },
  ),
});

export async function place(world, { names, balls, books, coupon, taxIncluded, paymentMethod, quoted }) {
  const { shop, goods } = world;
  const cartId = quoted ? SAM.visitorId : `cart ${++world.carts}`;
  await configure(shop, { prices_include_tax: taxIncluded });
  if (names.length > 0) {
    const answersFor = () => ({
      answers: { team: { text: 'OWLS' } },
      units: names.map((text) => ({ name: { text } })),
    });
    await addToCart(shop, cartId, {
      itemId: goods.jersey,
      variationId: null,
      choices: { pa_size: 'm' },
      quantity: `${names.length}`,
      answersFor,
    });
  }
  await pick(shop, cartId, goods.ball, balls);
  if (books > 0) await pick(shop, cartId, goods.book, books);
  if (quoted) return requireOrder(shop, (await acceptedOrder(shop, quoted)).id);
  return (await review(shop, cartId, { coupon, paymentMethod })).place();
}

async function hear({ shop, stripe }) {
  for (const { body, headers } of stripe.webhooks.splice(0))
    await receiveWebhook(shop, 'stripe', body, new Headers(headers));
}

/** Some of the units, and of a pile perhaps only some. Now and then they include one that cannot be had. */
function someUnits(order, dice: number, isFit) {
  const pool = dice % 7 === 0 ? order.units : order.units.filter(isFit);
  return pool
    .filter((_, at) => (dice >> (at + 3)) % 2 === 1 || at === dice % pool.length)
    .map((unit) => ({ key: unitKey(unit), count: 1 + (dice % unit.count) }));
}

const partOf = (amount: number, dice: number) => 1 + (dice % Math.max(1, amount));
const isOpen = ({ creditId }) => creditId === null;
const sessionOf = ({ stripe }, order) =>
  stripe.sessions.findLast(({ intent, orderId }) => intent && orderId === order.id);

/** A change to one of the order's units, made by a shopper now and then unless `terms` say who, and settled in any way that is on offer. */
const changing =
  (editOf, terms = {}) =>
  ({ shop }, order, dice: number, key: string) => {
    const pool = order.units.filter((unit) => dice % 11 === 0 || isInJob(order, unit));
    const unit = pool[(dice >> 4) % pool.length] ?? order.units[0];
    const request = {
      editor: dice % 5 === 0 ? SHOPPER : STAFF,
      edit: editOf(unit, dice >> 7),
      revision: order.revision,
      key,
      ...terms,
    };
    let settle: string | undefined;
    return async () => {
      settle ??=
        (await previewChange(shop, order.id, request.editor, request.edit)).settlements.at(dice % 3 ? 0 : -1) ?? 'ask';
      return changeOrder(shop, order.id, { ...request, settle });
    };
  };
const rowEdit = ({ group, number }, edit) => ({ items: [{ position: group, rows: [{ number, ...edit }] }] });

/** Each gives the command that it would run on the order as it stands. Those with a key can be run again. */
export const STEPS = {
  ...TERMS_STEPS,
  'pay part':
    ({ shop }, order, dice, key) =>
    () =>
      recordPayment(shop, order.id, { actor, key, amount: partOf(balanceDue(order), dice) }),
  'pay all':
    ({ shop }, order, _, key) =>
    () =>
      recordPayment(shop, order.id, { actor, key }),
  'pay online': (world, order) => async () => {
    await startPayment(world.shop, await requireOrder(world.shop, order.id), 'stripe', HERE);
    const session = world.stripe.sessions.at(-1);
    if (session?.status !== 'open') return;
    session.orderId = order.id;
    world.stripe.pay();
    await hear(world);
  },
  'refund units':
    ({ shop }, order, dice, key) =>
    () =>
      refundOrder(shop, order.id, {
        actor,
        key,
        units: someUnits(order, dice, isOpen),
        restock: dice % 2 ? 'picked' : [],
      }),
  'refund charges':
    ({ shop }, order, dice, key) =>
    () =>
      refundOrder(shop, order.id, { actor, key, charges: [order.charges[dice % order.charges.length].key] }),
  'refund an amount':
    ({ shop }, order, dice, key) =>
    () =>
      refundOrder(shop, order.id, {
        actor,
        key,
        amount: partOf(keptOf(order) >> 1, dice),
        restock: dice % 3 ? [] : [{ line: 1, units: 1 }],
      }),
  'refund all':
    ({ shop }, order, dice, key) =>
    () =>
      refundOrder(shop, order.id, { actor, key, restock: dice % 2 ? 'all' : [] }),
  'refund unanswered': (world, order, dice, key) => async () => {
    world.stripe.losesAnswersTo = /POST .*refunds/;
    await refundOrder(world.shop, order.id, {
      actor,
      key,
      units: someUnits(order, dice, isOpen),
      restock: 'picked',
    }).finally(() => {
      world.stripe.losesAnswersTo = null;
    });
    world.clock.now += 2 * MINUTE;
    await hear(world);
    await reconcilePayments(world.shop);
  },
  'refund refused': (world, order, dice, key) => async () => {
    const session = sessionOf(world, order) ?? {};
    session.disputed = true;
    await refundOrder(world.shop, order.id, {
      actor,
      key,
      units: someUnits(order, dice, isOpen),
      restock: 'picked',
    }).finally(() => {
      session.disputed = false;
    });
  },
  'refund at the provider': (world, order, dice) => async () => {
    const session = sessionOf(world, order);
    const left = session ? session.intent.amount_received - order.refunded : 0;
    if (left > 0) world.stripe.refund(partOf(left, dice), session);
    await hear(world);
  },
  'bounce a refund': (world, order) => async () => {
    const intent = sessionOf(world, order)?.intent.id;
    const refund = world.stripe.refunds.findLast(({ payment_intent }) => payment_intent === intent);
    if (refund) world.stripe.endRefund(false, refund);
    await hear(world);
  },
  make:
    ({ shop }, order, dice) =>
    () =>
      markGarment(
        shop,
        { email: actor },
        {
          id: order.id,
          garment: unitKey(order.units[dice % order.units.length]),
          made: dice % 5 > 0,
          revision: order.revision,
        },
      ),
  'ship part':
    ({ shop }, order, dice, key) =>
    () =>
      shipOrder(shop, order.id, { actor, key, units: someUnits(order, dice, (unit) => isInJob(order, unit)) }),
  'ship all':
    ({ shop }, order, _, key) =>
    () =>
      shipOrder(shop, order.id, { actor, key }),
  deliver:
    ({ shop }, order, dice) =>
    () =>
      markDelivered(shop, order.id, { actor, shipmentId: order.shipments[dice % 3]?.id }),
  'undo a shipment':
    ({ shop }, order, dice) =>
    () =>
      undoShipment(shop, order.id, { actor, shipmentId: order.shipments[dice % order.shipments.length]?.id ?? 0 }),
  'change a size': changing((unit, dice) => rowEdit(unit, { choices: { pa_size: dice % 3 ? 'xl' : 'm' } })),
  'change a name': changing((unit, dice) => rowEdit(unit, { answers: texts({ name: dice % 2 ? 'CY' : '' }) })),
  'change a fee': changing((_, dice) => ({
    items: [{ position: 0, answers: texts({ team: dice % 3 ? '' : 'HAWKS' }) }],
  })),
  'change a quantity': changing((unit, dice) => rowEdit(unit, { quantity: dice % (unit.count + 3) })),
  'change the address': changing((_, dice) => ({ address: ADDRESSES[Number(dice % 3 > 0)] })),
  'change as the shopper': changing(
    ({ number }, dice) =>
      rowEdit({ group: 0, number }, { choices: { pa_size: dice % 3 ? 'xl' : 'm' }, answers: texts({ name: 'DI' }) }),
    { editor: SHOPPER },
  ),
  'change by a late player': changing(
    (_, dice) => rowEdit({ group: 0, number: null }, { answers: texts({ name: dice % 2 ? 'ED' : '' }) }),
    { editor: { kind: 'coach' } },
  ),
  'change at the price as sold': changing(
    (unit, dice) => rowEdit(unit, { answers: texts({ name: dice % 2 ? 'FI' : '' }) }),
    {
      editor: STAFF,
      keepsPrice: true,
    },
  ),
  remake:
    ({ shop }, order, dice, key) =>
    () =>
      remakeGarments(shop, order.id, {
        ...{ actor, key, revision: order.revision, reason: 'Spoiled', charge: dice % 2 ? 0 : dice % 3001 },
        units: someUnits(order, dice, isOpen),
      }),
  'ask for approval':
    ({ shop }, order) =>
    () =>
      askForApproval(shop, order.id, { actor }),
  'answer the proof':
    ({ shop }, { id, revision }, dice) =>
    () =>
      answerProof(shop, id, 'shopper', {
        name: 'Dana',
        revision,
        note: 'Hm',
        answer: dice % 4 ? 'approved' : 'declined',
      }),
  'do without approval':
    ({ shop }, order) =>
    () =>
      dropApproval(shop, order.id, { actor }),
  release:
    ({ shop }, order) =>
    () =>
      releaseOrder(shop, order.id, { actor }),
  cancel:
    ({ shop }, order, dice) =>
    () =>
      cancelOrder(shop, order.id, { actor }, dice % 2 === 0),
};

const ENDINGS = ['cancel', 'cancel', 'refund all', 'ship all', 'deliver'];
const step = (names: string[]) => fc.noBias(fc.tuple(fc.constantFrom(...names), fc.nat(1_000_000)));

/** Most begin with money, and steps that end a life are rare, or few would get far. */
export const lives = fc
  .tuple(
    step(['pay online', 'pay online', 'pay all', 'pay part']),
    fc.array(
      fc.oneof(
        { arbitrary: step(Object.keys(STEPS).filter((name) => !ENDINGS.includes(name))), weight: 5 },
        { arbitrary: step(ENDINGS), weight: 1 },
      ),
      { maxLength: 16, size: 'max' },
    ),
  )
  .map(([first, rest]) => [first, ...rest]);
