import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { BLANK_PRODUCT } from '~/core/catalog/editing';
import { sum } from '~/core/money/money';
import { unitName } from '~/core/orders/unit-names';
import { grossOf } from '~/core/orders/units';
import { pickList } from '~/core/production/pick-list';
import { variantsOf } from '~/core/search-engines/variants';
import { enrol } from '../../areas/accounts';
import { emptyCart, viewCart } from '../../areas/cart';
import { deleteProducts, kitOf, loadProducts, productBySlug, rescalePrices } from '../../areas/catalog';
import { catchUpKits } from '../../areas/catalog/catch-up-kits';
import { saveCoupon } from '../../areas/coupons';
import { formFor, productsHolding, storeEntries } from '../../areas/fields';
import { postOffice } from '../../areas/mail/mail.fixture';
import { reviewRequest } from '../../areas/mail/shopper-letters';
import { claimOrders, requireOrder } from '../../areas/orders';
import { hasBought } from '../../areas/reviews';
import { emptyShop } from '../../shop.fixture';
import { entriesOf, productForm } from '../../views/catalog/product-form';
import { warnings } from '../../views/dashboard/checks/kits';
import { workOrder } from '../../views/orders/work-order';
import { offerProduct } from '../../views/products/offer-product';
import { bestSellers } from '../../views/reports/best-sellers';
import { removeLine } from '../cart/change-cart';
import { orderAgain } from '../cart/order-again';
import { editProduct } from '../catalog/edit-product';
import { correct } from '../changes/correct.fixture';
import { cancelOrder } from '../fulfilment/manage-order';
import { exportedRows, fileOf, importInto } from '../imports/import.fixture';
import { recordPayment } from '../payments/record-payment';
import { refundOrder } from '../payments/refund-order';
import { kitShop, TEAM } from './kits.fixture';
import { configure } from './place-order.fixture';

const picks = (shop, order) => pickList(workOrder(shop, order).groups).map(({ sku, count }) => `${count} ${sku}`);
const refusalOf = (adding) => adding.then(null, ({ fields, message }) => ({ ...fields, message }));

async function ordered(options = {}, answers = {}) {
  const world = await kitShop(options);
  await world.add(TEAM, answers);
  const { id } = await world.order();
  return { ...world, id, now: () => requireOrder(world.shop, id) };
}

describe('an order for a kit', () => {
  it('holds each garment as its own product, and takes it from that product’s stock', async () => {
    const { shop, now, stockOf } = await ordered();
    const order = await now();
    expect(order.totals.subtotal).toBe(4 * 9900 + 2 * 1200);
    expect(picks(shop, order).sort()).toEqual(
      [
        '2 J-RED-M',
        '1 J-NAVY-L',
        '1 Y-RED-YM',
        '1 S-RED-YM',
        '1 S-RED-M',
        '1 S-RED-L',
        '1 S-NAVY-L',
        '2 K-RED-M',
      ].sort(),
    );
    expect(await Promise.all(['J-RED-M', 'Y-RED-YM', 'S-NAVY-L', 'K-RED-M', 'J-RED-L'].map(stockOf))).toEqual([
      8, 9, 9, 8, 10,
    ]);
    // $89 in the ratio of $64.95 to $39.95, with the name and number on the jersey.
    const ava = order.units.filter((unit) => unitName(order, unit).includes('Ava'));
    expect(ava.map((unit) => [unitName(order, unit), unit.amount])).toEqual([
      ['Jersey, Red, M (Ava, 1)', 5511 + 1000],
      ['Shorts, Red, M (Ava 1)', 3389],
      ['Socks, Red, M (Ava 1)', 1200],
    ]);
  });

  it('charges a fee once, and taxes each garment by its own class', async () => {
    const { shop, add, order } = await kitShop();
    await importInto(
      shop,
      'Country Code,State Code,Postcode,City,Rate %,Tax Name,Priority,Compound,Shipping,Tax Class',
      'US,NY,*,*,10,Tax,1,0,0,',
    );
    await add(['Ben 2 ym', 'Ava 1 m'], { setup: { text: 'Hawks' } });
    const { groups, totals } = await order();
    expect(groups.map(({ name, fees, total }) => [name, fees.length, total])).toEqual([
      ['Jersey', 1, 6511 + 2000],
      ['Youth Jersey', 0, 4712 + 1000],
      ['Shorts', 0, 4188 + 3389],
    ]);
    expect(sum(totals.taxes.map(({ amount }) => amount))).toBe(Math.round((6511 + 2000 + 4188 + 3389) / 10));
  });

  it('refunds and restocks one part alone', async () => {
    const { shop, id, now, stockOf } = await ordered();
    await recordPayment(shop, id, { actor: 'owner', key: 'paid' });
    const order = await now();
    const shorts = order.units.find((unit) => unitName(order, unit) === 'Shorts, Red, M (Ava 1)');
    const lines = [{ line: shorts.lineId, item: shorts.number }];
    expect(await refundOrder(shop, id, { key: 'one', actor: 'owner', lines, restock: lines })).toMatchObject({
      amount: 3389,
    });
    expect(picks(shop, await now())).toEqual(picks(shop, order).filter((pick) => pick !== '1 S-RED-M'));
    expect([await stockOf('S-RED-M'), await stockOf('J-RED-M')]).toEqual([10, 8]);
  });

  it('is among the top products as so many kits, with its money counted once', async () => {
    const { shop, id, ids, now } = await ordered({}, { setup: { text: 'Hawks' } });
    await recordPayment(shop, id, { actor: 'owner', key: 'paid' });
    const order = await now();
    const top = () => bestSellers(shop, { from: 0, to: shop.now() + 1 }, 8);
    const kit = { id: ids.kit, name: 'Kit', exists: true };
    expect(await top()).toEqual([{ ...kit, units: 4, sales: order.totals.subtotal }]);

    const refund = (name) => {
      const { lineId, number } = order.units.find((unit) => unitName(order, unit) === name);
      return refundOrder(shop, id, { key: name, actor: 'owner', lines: [{ line: lineId, item: number }] });
    };
    await refund('Shorts, Red, M (Ava 1)');
    expect(await top()).toEqual([{ ...kit, units: 4, sales: order.totals.subtotal - 3389 }]);
    await refund('Jersey, Red, M (Ava, 1)');
    await shop.transaction((tx) => deleteProducts(tx, [ids.kit]));
    expect(await top()).toEqual([{ ...kit, exists: false, units: 3, sales: order.totals.subtotal - 9900 }]);
  });

  it('gives every part back when it is cancelled, and counts as sold once for each player', async () => {
    const { shop, id, ids, stockOf } = await ordered();
    const sold = () =>
      shop.db.selectFrom('products').select(['id', 'units_sold']).where('units_sold', '!=', 0).execute();
    expect(await sold()).toEqual([{ id: ids.kit, units_sold: 4 }]);
    await cancelOrder(shop, id, { actor: 'owner', restock: true });
    expect(await Promise.all(['J-RED-M', 'Y-RED-YM', 'S-NAVY-L', 'K-RED-M'].map(stockOf))).toEqual([10, 10, 10, 10]);
    expect(await sold()).toEqual([]);
  });

  it('takes a correction to all of a player’s garments, and is ordered again as one kit', async () => {
    const { shop, id, now, ids, change } = await ordered();
    await correct(shop, id, (await now()).groups[1].kit.players[0], { name: 'Benny', number: '22' });
    const order = await now();
    expect(
      order.units
        .filter((unit) => unitName(order, unit).includes('Ben'))
        .map((unit) => [unitName(order, unit), unit.revision]),
    ).toEqual([
      ['Youth Jersey, Red, YM (Benny, 22)', 2],
      ['Shorts, Red, YM (Benny 22)', 1],
      ['Socks, Red, M (Benny 22)', 1],
    ]);

    expect(await orderAgain(shop, 'again', order)).toEqual([]);
    const { groups, subtotal } = await viewCart(shop, 'again');
    expect([groups.map(({ name }) => name), subtotal]).toEqual([['Kit'], order.totals.subtotal]);
    expect(groups[0].lines[0].answers.map(({ text }) => text)).toEqual(['Benny', '22', 'YM', 'M']);

    await change(ids.socks, () => ({ status: 'draft' }));
    expect(await orderAgain(shop, 'later', order)).toEqual([
      { name: 'Kit', reason: 'A part of this kit is no longer sold.' },
    ]);
  });

  it.each([false, true])('has shares that add up to the cent (summed: %s)', async (summed) => {
    const { shop, ids, add, order, change } = await kitShop({
      summed,
      socksPrice: null,
      tiers: [{ from: 3, price: 8333 }],
    });
    const player = fc.tuple(fc.constantFrom('ym', 'm', 'l', 'xl'), fc.subarray(['shorts=xl', 'socks=l', 'color=navy']));
    const sale = fc.tuple(fc.array(player, { minLength: 1, maxLength: 6 }), fc.integer({ min: 0, max: 9999 }));
    for (const id of [ids.adult, ids.youth, ids.shorts, ids.socks]) {
      await change(id, ({ variations }) => ({ variations: variations.map((each) => ({ ...each, stock: undefined })) }));
    }
    await fc.assert(
      fc.asyncProperty(sale, async ([players, regular]) => {
        await change(ids.shorts, ({ variations }) => ({
          variations: variations.map((each) => ({ ...each, prices: { regular } })),
        }));
        const cart = await add(players.map(([size, rest], at) => [`P${at}`, at, size, ...rest].join(' ')));
        const { units, totals } = await order();
        expect(sum(units.map((unit) => grossOf(unit, false)))).toBe(cart.subtotal);
        expect(totals.total).toBe(cart.subtotal);
        expect(units).toHaveLength(sum(players.map(([, rest]) => (rest.includes('socks=l') ? 3 : 2))));
        expect(units.filter(({ amount }) => amount < 0)).toEqual([]);
        await shop.transaction((tx) => emptyCart(tx, 'coach'));
      }),
      { seed: 7, numRuns: 12 },
    );
  });
});

describe('a kit on its way to the buyer', () => {
  it('shows each player’s parts in the cart, and loses them all with the player', async () => {
    const { shop, add, order } = await kitShop();
    const [ava, ben] = (await add(['Ava 1 m shorts=xl', 'Ben 2 l socks=yes'])).groups[0].lines;
    expect(
      [ava, ben].map(({ answers }) => answers.slice(2).map((each) => [each.label, each.text, each.charge])),
    ).toEqual([
      [['Shorts size', 'XL', 0]],
      [
        ['Shorts size', 'L', 0],
        ['Socks', 'L', 1200],
      ],
    ]);
    expect((await removeLine(shop, 'coach', ben.key)).cart.subtotal).toBe(9900);
    expect(picks(shop, await order())).toEqual(['1 J-RED-M', '1 S-RED-XL']);
  });

  it('weighs what its garments do, and shares a coupon among them', async () => {
    const { shop, add, order, kit } = await kitShop({ shorts: { weightGrams: 100 } });
    // Three adult jerseys and a youth one, four shorts and two pairs of socks.
    const bands = [1309, 1310, 1311].map((upToGrams) => ({ upToGrams, cost: upToGrams }));
    await configure(shop, { shipping_zones: [{ name: 'All', methods: [{ kind: 'weight', label: 'Post', bands }] }] });
    await shop.transaction((tx) => saveCoupon(tx, { code: 'TEN', benefit: { kind: 'percent', percent: '10' } }));
    await add(TEAM);
    const { totals, units } = await order({ coupon: 'TEN' });
    expect([totals.shipping.cost, totals.discount]).toEqual([1310, 4200]);
    expect(units.filter(({ amount, discount }) => Math.abs(amount / 10 - discount) > 1)).toEqual([]);
    expect((await kit()).variations.map(({ weightGrams }) => weightGrams)).toEqual([250, 300, 300, 300]);
  });

  it('is mailed garment by garment, and reviewed as one thing', async () => {
    const { shop, mailbox, send } = await postOffice({ review_request_days: 7 });
    const { id, ids, now } = await ordered({ on: shop });
    await send();
    const { text } = mailbox.mails.find(({ recipients }) => recipients.includes('dana@example.com'));
    expect(text).toMatch(/Youth Jersey.*Part of: Kit.*Ben.*Shorts.*Ben 2.*Socks.*\$420\.00/s);

    await recordPayment(shop, id, { actor: 'owner', key: 'paid' });
    const order = await now();
    const account = await shop.transaction(async (tx) => {
      const made = await enrol(tx, { email: order.email, role: 'customer', firstName: 'Dana', lastName: 'Reyes' }, '');
      await claimOrders(tx, order.customerId, made.id);
      return made;
    });
    expect(await hasBought(shop, account.id, ids.kit)).toBe(true);
    const request = JSON.stringify(await reviewRequest(shop, order).body());
    expect(request.match(/\/product\/[\w-]+/g)).toEqual(['/product/kit']);
  });
});

describe('a kit’s price', () => {
  it('counts players, not garments, towards a tier', async () => {
    const { add } = await kitShop({ tiers: [{ from: 3, price: 8000 }] });
    expect((await add(['A 1 m socks=yes', 'B 2 l socks=yes'])).subtotal).toBe(2 * (8900 + 1000 + 1200));
    expect((await add(['C 3 ym'])).subtotal).toBe(3 * (8000 + 1000) + 2 * 1200);
  });

  it('can be the sum of each player’s garments, and follows them when they are repriced', async () => {
    const world = await kitShop({ summed: true, shorts: { prices: { tiers: [{ from: 4, price: 3000 }] } } });
    const { shop, ids, add, change, kit } = world;
    const listed = async () => (await kit()).variations.map(({ prices }) => prices.regular);
    expect(await listed()).toEqual([4495 + 3995, 6495 + 3995, 6495 + 3995, 6995 + 4295]);
    expect((await add(['A 1 ym', 'B 2 m shorts=xl'])).subtotal).toBe(4495 + 3995 + 6495 + 4295 + 2000);

    await change(ids.youth, ({ variations }) => ({
      variations: variations.map((each) => ({ ...each, prices: { regular: 4000 } })),
    }));
    expect((await listed())[0]).toBe(4000 + 3995);
    expect((await viewCart(shop, 'coach')).subtotal).toBe(4000 + 3995 + 6495 + 4295 + 2000);
    expect((await add(['C 3 m', 'D 4 m'])).subtotal).toBe(4000 + 3 * 6495 + 4 * 3000 + 4000);
  });
});

describe('a part that cannot be had', () => {
  it('is named on its player’s row, and never replaced by another size', async () => {
    const { add } = await kitShop();
    expect(await refusalOf(add(['A 1 m', 'B 2 xl socks=yes', 'C 3 m shorts=5xl']))).toMatchObject({
      part_socks_2: '“Socks” does not come in XL. Choose another.',
      part_shorts_3: '“5xl” is not offered for Shorts size.',
    });
  });

  it('is asked for once where a part lacks some of the kit’s colours', async () => {
    const { shop, add, order } = await kitShop({ shorts: { colors: ['White', 'Navy'] } });
    expect(await refusalOf(add(['A 1 m']))).toMatchObject({
      'part_shorts-color': '“Shorts” does not come in Red. Choose another.',
    });
    await add(['A 1 m'], { 'part_shorts-color': { options: ['white'] } });
    expect(picks(shop, await order())).toEqual(['1 J-RED-M', '1 S-WHITE-M']);
  });

  it('keeps its limit of one to an order', async () => {
    const { add } = await kitShop({ shorts: { soldIndividually: true } });
    await add(['A 1 m']);
    expect((await refusalOf(add(['B 2 l']))).message).toContain('Shorts');
  });

  it('is counted with all that the cart asks of its stock', async () => {
    const { add } = await kitShop();
    const six = (size) => Array.from({ length: 6 }, (_, at) => `P ${at} ${size} shorts=l`);
    await add(six('m'));
    expect((await refusalOf(add(six('xl')))).message).toMatch(/Only 10 of “Shorts, Red, L” .* 12/);
  });

  it.each([
    ['unpublished', ({ change, ids }) => change(ids.shorts, () => ({ status: 'draft' }))],
    [
      'deleted',
      ({ shop, ids }) => shop.transaction((tx) => deleteProducts(tx, [ids.shorts])).then(() => shop.catchUp()),
    ],
  ])('stops the cart, and lists the kit as sold out, once it is %s', async (_, remove) => {
    const world = await kitShop();
    await world.add(['A 1 m']);
    await remove(world);
    expect((await viewCart(world.shop, 'coach')).groups[0].problem).toContain('“Shorts” is not available');
    await expect(world.order()).rejects.toThrow('“Shorts” is not available');
    expect(new Set((await world.kit()).variations.map(({ stock }) => stock.status))).toEqual(new Set(['outofstock']));
    expect((await warnings(world.shop)).map(({ text }) => text)).toEqual([
      expect.stringContaining('Kit cannot be ordered, for lack of its part “Shorts”.'),
    ]);
  });

  it('lists a size as sold out when its last jersey is sold', async () => {
    const { shop, add, order, kit } = await kitShop();
    await add(Array.from({ length: 20 }, (_, at) => `P ${at} ym${at < 10 ? '' : ' color=navy'}`));
    await order();
    await shop.catchUp();
    await catchUpKits(shop);
    await shop.catchUp();
    expect((await kit()).variations.map(({ stock }) => stock.status)).toEqual([
      'outofstock',
      'instock',
      'instock',
      'instock',
    ]);
  });
});

describe('the owner', () => {
  const part = (name, productIds, optional = false) => ({ key: '', name, productIds, optional, price: null });
  const save = (shop, entries) => shop.transaction((tx) => editProduct(tx, entries, 'owner'));

  it('gets the first part’s sizes and colours, and the parts’ fields, in a new kit', async () => {
    const { shop, ids } = await kitShop();
    const kit = { summed: false, parts: [part('Top', [ids.adult, ids.youth]), part('Color', [ids.shorts])] };
    const id = await save(shop, {
      ...BLANK_PRODUCT,
      name: 'Away',
      prices: { ...BLANK_PRODUCT.prices, regular: 7000 },
      kit,
    });
    const [product] = await loadProducts(shop, [id]);
    expect(product.variations.map(({ choices, prices }) => `${choices.pa_size} ${prices.regular}`)).toEqual([
      'm 7000',
      'l 7000',
      'xl 7000',
      'ym 7000',
    ]);
    expect((await formFor(shop, product)).fields.map((field) => field.id)).toEqual([
      'name',
      'number',
      'setup',
      'part_color-2',
      'part_color',
    ]);
  });

  it('gets youth sizes by adding a youth jersey later, which then says what it is a part of', async () => {
    const { shop, ids } = await kitShop();
    const kitOfTops = (...tops) => ({ summed: false, parts: [part('Top', tops)] });
    const prices = { ...BLANK_PRODUCT.prices, regular: 7000 };
    const id = await save(shop, { ...BLANK_PRODUCT, name: 'Away', prices, kit: kitOfTops(ids.adult) });
    await save(shop, { ...(await entriesOf(shop, id)), kit: kitOfTops(ids.adult, ids.youth) });
    await shop.catchUp();
    const [{ variations }] = await loadProducts(shop, [id]);
    expect(variations.at(-1)).toMatchObject({ choices: { pa_size: 'ym' }, prices: { regular: 7000 } });
    expect((await productForm(shop, ids.youth)).partOf.map(({ name }) => name)).toEqual(['Kit', 'Away']);
    expect(await warnings(shop)).toEqual([]);
  });

  it('gets the set prices back after the kit has cost the sum of its parts', async () => {
    const { shop, ids, kit, change } = await kitShop({ tiers: [{ from: 3, price: 8000 }] });
    const costs = async (summed, edit = (_) => {}) => {
      const entries = await entriesOf(shop, ids.kit);
      edit(entries);
      await save(shop, { ...entries, kit: { ...entries.kit, summed } });
      await shop.catchUp();
      const { prices, variations } = await kit();
      return [prices.tiers, ...variations.map((each) => [each.prices.regular, each.prices.sale])];
    };
    const typed = ({ variations }) => Object.assign(variations[0].prices, { regular: 7900, sale: 7500 });
    expect(await costs(true, typed)).toEqual([[], [8490, null], [10490, null], [10490, null], [11290, null]]);

    await change(ids.shorts, () => ({ name: 'Long shorts' }));
    await costs(true);
    await shop.transaction((tx) => rescalePrices(tx, (amount) => Math.round(amount / 100)));
    expect(await costs(false)).toEqual([[{ from: 3, price: 80 }], [79, 75], [89, null], [89, null], [89, null]]);
  });

  it('cannot put a kit in a kit, or leave a part empty', async () => {
    const { shop, ids } = await kitShop();
    const kit = { summed: false, parts: [part('Kit', [ids.kit]), part('kit', [])] };
    expect(Object.keys(await refusalOf(save(shop, { ...(await entriesOf(shop, ids.socks)), kit })))).toEqual([
      ...['type', 'kit.parts.0.productIds', 'kit.parts.1.name', 'kit.parts.1.productIds', 'message'],
    ]);
  });

  it('cannot offer a kit in a product group, which would send it without its parts', async () => {
    const { shop, kit } = await kitShop();
    const [{ id }] = (await kit()).variations;
    const fields = [
      {
        id: 'extras',
        type: 'productGroup',
        label: 'Extras',
        options: [{ value: 'kit', label: 'Spare', product: { id } }],
      },
    ];
    const entries = { id: null, set: { name: 'Extras', kind: 'A', fields }, itemIds: [], categoryIds: [] };
    const refusal = await refusalOf(shop.transaction((tx) => storeEntries(tx, entries)));
    expect(JSON.stringify(refusal)).toContain('Spare is a kit.');
    expect(await productsHolding(shop, [id])).toEqual([]);
  });

  it('does not show a part’s private values to shoppers', async () => {
    const { shop, kit } = await kitShop({ shorts: { meta: { cost: 'secret-cost' } } });
    expect(JSON.stringify(await offerProduct(shop, await kit()))).not.toContain('secret-cost');
  });

  it('moves a kit to another shop with an export, wherever its parts stand in the file', async () => {
    const rows = await exportedRows((await kitShop()).shop);
    const at = rows.findIndex(({ SKU }) => SKU === 'KIT');
    const file = fileOf([...rows.slice(at), ...rows.slice(0, at)]);
    const other = await emptyShop();
    const { report, catalog } = await importInto(other, file);
    expect(report.problems).toEqual([]);
    await other.catchUp();
    const { parts } = await kitOf(other, (await productBySlug(other, 'kit')).id);
    const skusOf = (ids) => ids.map((id) => catalog.find((product) => product.id === id).sku);
    expect(parts.map(({ productIds, price }) => [skusOf(productIds), price])).toEqual([
      [['J', 'Y'], null],
      [['S'], null],
      [['K'], 1200],
    ]);

    const alone = await importInto(await emptyShop(), fileOf(rows.slice(at)));
    expect(JSON.stringify(alone.report.problems)).toContain('is not in the shop');
    expect(alone.catalog[0].variations[0].stock.status).toBe('outofstock');
  });
});

describe('a kit in search engines', () => {
  it('is offered only in the colours that its first part comes in, and is sold out where that is', async () => {
    const { shop, ids, change, kit } = await kitShop();
    const isNavy = ({ choices }) => choices.pa_color === 'navy';
    await change(ids.youth, ({ variations }) => ({ variations: variations.filter((each) => !isNavy(each)) }));
    await change(ids.adult, ({ variations }) => ({
      variations: variations.map((each) =>
        each.sku === 'J-NAVY-L' ? { ...each, stock: { ...each.stock, quantity: 0 } } : each,
      ),
    }));
    const product = await kit();
    const variants = [...variantsOf(product, await formFor(shop, product), shop.now())];
    expect(variants.map(({ name, availability }) => `${name}: ${availability}`)).toEqual([
      'Kit - Red, YM: instock',
      'Kit - Red, M: instock',
      'Kit - Navy, M: instock',
      'Kit - Red, L: instock',
      'Kit - Navy, L: outofstock',
      'Kit - Red, XL: instock',
      'Kit - Navy, XL: instock',
    ]);
  });
});
