import { describe, expect, it } from 'vitest';
import { checkOut } from '../support/checkout';
import { shopForFile } from '../support/contract';
import { cartOf, customFields, JERSEY, linesOf } from '../support/custom-fields';
import { Clerk } from '../support/office';
import { Shopper, textIn } from '../support/shopper';

const shop = await shopForFile({ settings: { editable: false } });
const TOWEL = 'personalised-gym-towel';

it('says what each of three trophies bears, wherever they are described', async () => {
  const shopper = new Shopper(shop);
  const { fragments } = await shopper.add('engraved-trophy', { quantity: 3, inscription_1: 'Champions 2026' });
  const units = /Item 1 Inscription: Champions 2026 Item 2:? Left blank( Inscription)? Item 3:? Left blank/;
  for (const html of [fragments['div.widget_shopping_cart_content'], await shopper.html('/cart/')]) {
    expect(textIn(html)).toMatch(units);
    expect(textIn(html)).toContain('2 of the 3 will come blank.');
  }
  expect(textIn(await shopper.html('/checkout/'))).toMatch(units);
  const link = (await checkOut(shopper)).headers.get('location');
  expect(textIn(await shopper.html(link))).toMatch(units);
  const { stdout } = await shop.run('orders', 'show', /\d+/.exec(link)[0]);
  expect(stdout).toMatch(/Item 1, Inscription: Champions 2026\s+Item 2: Left blank\s+Item 3: Left blank/);
});

it.each([
  ['Runners-up', true],
  ['', false],
])('offers a roster only if it would keep every unit: a second inscription of "%s"', async (second, offered) => {
  const shopper = new Shopper(shop);
  await shopper.add('engraved-trophy', { quantity: 2, inscription_1: 'Champions', inscription_2: second });
  const cart = textIn(await shopper.html('/cart/'));
  expect(cart).toContain('Edit options');
  expect(cart.includes('Edit list')).toBe(offered);
});

describe('a link that adds to the cart', () => {
  async function follow(query: string) {
    const shopper = new Shopper(shop);
    const response = await shopper.get(`/?add-to-cart=${await shopper.productId(TOWEL)}&towel_name=ANA&${query}`);
    return { page: textIn(await shopper.html(response.headers.get('location'))), cart: await cartOf(shopper) };
  }

  it('reads a list with commas', async () => {
    expect((await follow('towel_extras=loop,pocket')).cart.subtotal).toBe(2850);
  });

  it.each([
    ['towel_size=beach', '“beach” is not offered for Size.'],
    ['towel_extras=loop,hood', '“hood” is not offered for Extras.'],
    ['towel_size=bench,bath', '“bench,bath” is not offered for Size.'],
  ])('is refused for %s', async (query, reason) => {
    const { page, cart } = await follow(query);
    expect([page.includes(reason), cart.count]).toEqual([true, 0]);
  });
});

it('prices every unit that a call with no quantity names', async () => {
  const shopper = new Shopper(shop);
  const _fields_data = ['player_name_1', 'player_number_3'].map((name) => ({ is_clonable: 'yes', name, value: '7' }));
  const payload = { _product_id: await shopper.productId(JERSEY), _variation_id: 0, _fields_data };
  const { data, view } = await customFields(shopper, 'wcff_ajax_get_negotiated_price', payload);
  expect([view.quantity, data.data.data_title.map(({ amount }) => amount)]).toEqual([3, ['$6.00', '$4.00']]);
});

it('lets a custom field be edited from a product page, though the cart page does not', async () => {
  const shopper = new Shopper(shop);
  const fields = [{ id: 'motto', type: 'text', label: 'Motto' }];
  const product_id = await shopper.productId('team-water-bottle');
  const clerk = await Clerk.join(shop, 'owner');
  await clerk.ask('fields/save', {
    id: null,
    version: '',
    set: { name: 'Motto', kind: 'B', fields },
    itemIds: [Number(product_id)],
    categoryIds: [],
  });
  const [{ key }] = linesOf((await shopper.add('team-water-bottle', { motto: 'Run' })).view);
  const payload = { product_id, cart_item_key: key, data: { field: 'motto', name: 'motto', value: 'Win' } };
  const wcff_param = JSON.stringify({ context: 'wcff_update_cart_field_data', payload });
  const editFrom = async (path: string) => {
    const response = await shopper.post(
      '/wp-admin/admin-ajax.php',
      { action: 'wcff_ajax', wcff_param },
      { referer: shop.url + path },
    );
    return (await response.json()).data.status;
  };
  expect([await editFrom('/cart/'), await editFrom(`/product/${JERSEY}/`)]).toEqual([false, true]);
});
