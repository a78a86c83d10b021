import { expect, it } from 'vitest';
import { shownAnswersOf } from '~/core/orders/corrections';
import { unitName } from '~/core/orders/unit-names';
import { viewCart } from '../../areas/cart';
import { loadProducts } from '../../areas/catalog';
import { requireOrder } from '../../areas/orders';
import { orderAgain } from '../cart/order-again';
import { correct } from '../changes/correct.fixture';
import { kitShop } from './kits.fixture';
import { sell } from './place-order.fixture';

const refusedAt = (adding) =>
  adding.then(
    () => [],
    ({ fields }) => Object.keys(fields),
  );
const price = (amount, fee = false) => ({ type: 'fixed', amount, fee });
const MARK = { id: 'mark', type: 'text', label: 'Initials', scope: 'unit', constraints: { required: true } };
const STRIPE = { id: 'stripe', type: 'text', label: 'Stripe', constraints: { required: true } };

it('asks an optional part’s fields of those who take it, and charges them with that part', async () => {
  const { shop, ids, add, ask, order } = await kitShop();
  await ask([ids.socks], { ...MARK, price: price(300) }, { ...STRIPE, price: price(50) });
  expect(await refusedAt(add(['A 1 m', 'B 2 m socks=yes']))).toEqual(['stripe', 'mark_2']);

  const cart = await add(['A 1 m mark:NO', 'B 2 m socks=yes mark:BB'], { stripe: { text: 'Gold' } });
  expect(cart.subtotal).toBe(2 * 9900 + 1200 + 300 + 50);
  const placed = await requireOrder(shop, (await order()).id);
  const marks = (group) =>
    shownAnswersOf(group).flatMap(({ fieldId, text }) => (/mark|stripe/.test(fieldId) ? text : []));
  expect(placed.groups.map((group) => [group.name, group.total, marks(group)])).toEqual([
    ['Jersey', 2 * 6511, []],
    ['Shorts', 2 * 3389, []],
    ['Socks', 1550, ['Gold', 'BB']],
  ]);
  expect(unitName(placed, placed.units.at(-1))).toContain('BB');

  expect(await orderAgain(shop, 'again', placed)).toEqual([]);
  expect((await viewCart(shop, 'again')).subtotal).toBe(cart.subtotal);

  await correct(shop, placed.id, 2, { name: 'Bo', mark: 'BO' });
  const labels = (await requireOrder(shop, placed.id)).groups.map((group) =>
    shownAnswersOf(group).flatMap(({ label, text }) => (/^bo$/i.test(text) ? label : [])),
  );
  expect(labels).toEqual([['Name'], [], ['Initials']]);
});

it('asks and charges nothing of an optional part that nobody takes', async () => {
  const { ids, add, ask } = await kitShop();
  await ask([ids.socks], MARK, { ...STRIPE, price: price(2500, true) });
  expect((await add(['A 1 m'], { stripe: { text: 'Gold' } })).subtotal).toBe(9900);
});

it('requires a shared field of a player whose optional part requires it', async () => {
  const { ids, add, ask } = await kitShop();
  await ask([ids.socks], { ...MARK, id: 'name' });
  expect(await refusedAt(add([' 1 m', ' 2 m socks=yes']))).toEqual(['name_2']);
});

it('asks a field for one variation of a part of the players who get that variation', async () => {
  const { shop, ids, add, ask } = await kitShop();
  const [{ variations }] = await loadProducts(shop, [ids.shorts]);
  await ask([variations.find(({ sku }) => sku === 'S-RED-XL').id], MARK);
  expect(await refusedAt(add(['A 1 m', 'B 2 m shorts=xl', 'C 3 xl', 'D 4 xl shorts=l']))).toEqual(['mark_2', 'mark_3']);
});

it('sends the goods of an optional part’s product group only to those who take it', async () => {
  const { shop, ids, add, ask, order } = await kitShop();
  const ties = await sell(shop, 200, 5, { name: 'Ties' });
  const options = [{ value: 'ties', label: 'Ties', product: { id: ties } }];
  await ask([ids.socks], { id: 'extras', type: 'productGroup', label: 'Extras', options });
  await add(['A 1 m extras=ties', 'B 2 m socks=yes extras=ties']);
  await order();
  expect((await loadProducts(shop, [ties]))[0].stock.quantity).toBe(4);
});

it('does not let a part’s price rule replace the whole kit’s price', async () => {
  const { ids, add, ask } = await kitShop();
  await ask([ids.socks], { ...MARK, rules: [{ effect: 'replace', amount: 1800 }] });
  expect((await add(['A 1 m socks=yes mark:AA'])).subtotal).toBe(9900 + 1200);
});
