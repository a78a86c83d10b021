import { describe, expect, it } from 'vitest';
import { shopForFile } from '../support/contract';
import { cartOf, customFields, JERSEY, linesOf, RED_M, variationId } from '../support/custom-fields';
import { inputsIn, Shopper, textIn } from '../support/shopper';

const shop = await shopForFile();
const TOWEL = 'personalised-gym-towel';
const jerseyId = await new Shopper(shop).productId(JERSEY);
const towelId = await new Shopper(shop).productId(TOWEL);

async function cartWith(slug: string, fields: Record<string, string | number>) {
  const shopper = new Shopper(shop);
  const { view } = await shopper.add(slug, fields);
  const [product_id, [{ key }]] = [view.groups[0].productId, linesOf(view)];
  const open = (field: string, name = field, by = shopper) =>
    customFields(by, 'wcff_render_field_on_cart_edit', {
      product_id,
      product_cart_id: key,
      data: { field, name, value: '' },
    });
  const update = (field: string, name: string, value: unknown, by = shopper) => {
    const data = { field, name, value, field_type: 'text' };
    return customFields(by, 'wcff_update_cart_field_data', { product_id, cart_item_key: key, data }, 'PUT');
  };
  return { shopper, key, open, update };
}

const twoPlayers = () =>
  cartWith(JERSEY, {
    ...RED_M,
    quantity: 2,
    team_name: 'HAWKS',
    player_name_1: 'ANA',
    player_name_2: 'BO',
    player_number_2: '7',
  });

describe('the editor of a cart value', () => {
  it("is the field's own markup, holding the stored value", async () => {
    const { status, data } = await (await twoPlayers()).open('player_name', 'player_name_2');
    expect(status).toBe(true);
    expect(data).toMatchObject({ field_type: 'text', script: '' });
    expect(inputsIn(data.html)).toEqual({ player_name_2: 'BO' });
  });

  it('is drawn in full for a picker too', async () => {
    const { data } = await (await cartWith(TOWEL, { towel_name: 'ANA', thread: '#F00' })).open('thread');
    expect(data).toMatchObject({ field_type: 'colorpicker', color_showin: true, script: '' });
    expect(inputsIn(data.html).thread).toBe('#ff0000');
  });
});

describe('updating a cart value', () => {
  it('changes that unit alone, and answers with the value URI-encoded', async () => {
    const { shopper, update } = await twoPlayers();
    const { data } = await update('player_name', 'player_name_2', 'JOSÉ & <b>');
    expect(data).toEqual({ status: true, field_type: 'text', value: 'JOS%C3%89%20%26%20%3Cb%3E', message: '' });
    expect(textIn(await shopper.html('/cart/'))).toMatch(/Player name: ANA .*Player name: JOSÉ & <b>/);
  });

  it('reprices, and takes checkboxes as a list', async () => {
    const { shopper, update } = await cartWith(TOWEL, { towel_name: 'ANA', towel_size: 'bench' });
    await update('towel_size', 'towel_size', 'bath');
    const refused = await update('towel_extras', 'towel_extras', ['loop', 'forged']);
    expect(refused.data).toMatchObject({ status: false, message: '“forged” is not offered for Extras.' });
    const { data } = await update('towel_extras', 'towel_extras', ['loop', 'pocket']);
    expect(data).toMatchObject({ status: true, field_type: 'checkbox' });
    expect((await cartOf(shopper)).subtotal).toBe(3400 + 150 + 400 - 100);
  });

  it('stops charging for a value that is cleared, and keeps 0 as a number', async () => {
    const { shopper, update } = await twoPlayers();
    const { subtotal } = await cartOf(shopper);
    expect((await update('player_number', 'player_number_2', '')).view.subtotal).toBe(subtotal - 400);
    expect((await update('player_number', 'player_number_1', 0)).view.subtotal).toBe(subtotal);
  });

  it('merges a line that has become the same as another', async () => {
    const { shopper, update } = await cartWith(TOWEL, { towel_name: 'ANA' });
    await shopper.add(TOWEL, { towel_name: 'BO' });
    expect(linesOf((await update('towel_name', 'towel_name', 'BO')).view)).toMatchObject([{ quantity: 2 }]);
  });

  it.each([
    ['player_number', 'player_number_2', '123', 'Use at most 2 characters.'],
    ['player_name', 'player_name_3', 'CY', 'This cannot be edited in the cart.'],
    ['team_name', 'team_name', 'OTTERS', 'This cannot be edited in the cart.'],
    ['__proto__', 'constructor', 'x', 'This cannot be edited in the cart.'],
  ])('refuses %s as %s = %s, and changes nothing', async (field, name, value, message) => {
    const { shopper, update } = await twoPlayers();
    const { hash } = await cartOf(shopper);
    expect(await update(field, name, value)).toMatchObject({ status: true, data: { status: false, message } });
    expect((await cartOf(shopper)).hash).toBe(hash);
  });

  it("neither shows nor changes another visitor's line", async () => {
    const { shopper, open, update } = await twoPlayers();
    for (const other of [new Shopper(shop), (await twoPlayers()).shopper]) {
      expect(await open('player_name', 'player_name_1', other)).toMatchObject({ status: false, data: null });
      expect((await update('player_name', 'player_name_1', 'THIEF', other)).data.status).toBe(false);
    }
    expect(await shopper.html('/cart/')).not.toContain('THIEF');
  });
});

describe('editing options', () => {
  it('reopens the filled form, whose add replaces the line', async () => {
    const { shopper, key } = await twoPlayers();
    const reopened = (await shopper.get(`/cart/?edit_item=${key}`)).headers.get('location') ?? '';
    const inputs = inputsIn(await shopper.html(reopened));
    expect(inputs).toMatchObject({ cart_item_key: key, quantity: '2', team_name: 'HAWKS', player_number_2: '7' });

    expect((await shopper.add(JERSEY, { ...RED_M, cart_item_key: key, quantity: 201 })).error).toBe(true);
    expect((await cartOf(shopper)).count).toBe(2);
    const { view } = await shopper.add(JERSEY, { ...RED_M, cart_item_key: key, team_name: 'OTTERS' });
    expect(view).toMatchObject({ count: 1, subtotal: 6495 + 300 });
  });

  it("neither reopens nor replaces another visitor's line", async () => {
    const { shopper, key } = await twoPlayers();
    const other = new Shopper(shop);
    expect((await other.get(`/cart/?edit_item=${key}`)).headers.get('location')).toMatch(/^\/cart\//);
    await other.add(JERSEY, { ...RED_M, cart_item_key: key });
    expect((await cartOf(shopper)).count).toBe(2);
  });
});

describe('the negotiated price', () => {
  const price = (payload: object) => customFields(new Shopper(shop), 'wcff_ajax_get_negotiated_price', payload);

  it('lists the rules that match, and the price they make', async () => {
    const _fields_data = [
      { is_clonable: 'no', name: 'towel_size', value: 'bath' },
      { is_clonable: 'no', name: 'towel_extras', value: ['loop', 'pocket'] },
    ];
    const { status, data } = await price({ _product_id: towelId, _variation_id: 0, _fields_data });
    expect(status).toBe(true);
    expect(data).toEqual({
      status: true,
      data: {
        amount: '$38.50',
        data_title: [
          { title: 'Bath size', amount: '$34.00' },
          { title: 'Hanging loop', amount: '$1.50' },
          { title: 'Key pocket', amount: '$4.00' },
          { title: 'Both extras', amount: '-$1.00' },
        ],
      },
    });
  });

  it.each(['player_number_1', 'player_number'])('prices a variation with the cloned field %s', async (name) => {
    const _variation_id = await variationId(new Shopper(shop), JERSEY, { ...RED_M, attribute_pa_size: '2xl' });
    const _fields_data = [{ is_clonable: 'yes', name, value: '00' }];
    const { data } = await price({ _product_id: jerseyId, _variation_id: String(_variation_id), _fields_data });
    expect(data.data.amount).toBe('$73.95');
  });

  it("refuses another product's variation", async () => {
    expect((await price({ _product_id: towelId, _variation_id: jerseyId, _fields_data: [] })).status).toBe(false);
  });
});

describe("a variation's fields", () => {
  const shopper = new Shopper(shop);
  const hoodie = (size: string) => ({ attribute_pa_color: 'navy', attribute_pa_size: size });
  const fieldsOf = async (size: string) => {
    const variation_id = await variationId(shopper, 'team-hoodie', hoodie(size));
    return (await customFields(shopper, 'wcff_variation_fields', { variation_id })).data.data;
  };

  it('come as markup for their area', async () => {
    expect(await fieldsOf('2xl')).toEqual([
      { location: 'before-button', html: expect.stringContaining('name="body_length"') },
    ]);
    expect(await fieldsOf('m')).toEqual([]);
  });

  it('are charged for that variation alone', async () => {
    await shopper.add('team-hoodie', { ...hoodie('2xl'), body_length: 'tall' });
    const { view } = await shopper.add('team-hoodie', { ...hoodie('m'), body_length: 'tall' });
    expect(view.groups.map(({ total }) => total)).toEqual([7480, 6800]);
  });
});

it.each([
  ['no JSON', '{'],
  ['no object', '[]'],
  ['an unknown context', '{"context":"constructor","payload":{}}'],
  [
    'a payload of the wrong shape',
    '{"context":"wcff_ajax_get_negotiated_price","payload":{"_product_id":1,"_fields_data":7}}',
  ],
  [
    'a key with a NUL',
    '{"context":"wcff_render_field_on_cart_edit","payload":{"product_cart_id":"\\u0000","data":{}}}',
  ],
  ['endless nesting', '['.repeat(100_000)],
])('answers a call with %s by a false status', async (_, wcff_param) => {
  const response = await new Shopper(shop).post('/wp-admin/admin-ajax.php', { action: 'wcff_ajax', wcff_param });
  expect(await response.json()).toEqual({ status: false, message: expect.stringMatching(/\w/), data: null });
});

describe('the quote call', () => {
  const form = {
    'add-to-cart': jerseyId,
    ...RED_M,
    team_name: 'RIVER HAWKS',
    player_name_1: "O'NEIL",
    player_number_1: '00',
  };

  it('prices the product form as the cart will', async () => {
    const shopper = new Shopper(shop);
    const quote = await shopper.call('quote', form);
    expect(quote).toMatchObject({ fee: '0.00', price: { product: '64.95', options: '15.00', total: '79.95' } });
    expect((await shopper.call('add_to_cart', form)).view.subtotal).toBe(7995);
  });

  it("counts the visitor's cart towards a tier, less a line being replaced", async () => {
    const { shopper, key } = await cartWith(JERSEY, { ...RED_M, quantity: 5 });
    expect((await shopper.call('quote', form)).price.product).toBe('59.95');
    expect((await shopper.call('quote', { ...form, cart_item_key: key })).price.product).toBe('64.95');
  });

  it('names what is still missing, and refuses an unknown product', async () => {
    const shopper = new Shopper(shop);
    expect((await shopper.call('quote', { ...form, add_crest: 'yes' })).view.errors).toEqual({
      crest: 'Crest artwork is required.',
    });
    expect((await shopper.call('quote', { product_id: 999999 })).status).toBe(false);
  });
});

describe('forged answers', () => {
  const shirt = { attribute_pa_color: 'royal', attribute_pa_size: 'm' };

  it('that are no field, or belong to a hidden one, are neither stored nor charged', async () => {
    const forged = { sponsor_color: 'gold', sample: 'yes', nonsense: 'x', player_name_2: 'GHOST' };
    const { view } = await new Shopper(shop).add('custom-football-shirt', {
      ...shirt,
      ...forged,
      player_name_1: 'ANA',
    });
    expect(view.subtotal).toBe(5495 + 600);
    expect([...view.groups[0].answers, ...linesOf(view)[0].answers].map(({ text }) => text)).toEqual(['ANA']);
  });

  it('cannot set a value or a quantity that the owner works out', async () => {
    const shopper = new Shopper(shop);
    await shopper.add('team-banner', { width: 5, height: 6, area: '1 sq ft' });
    await shopper.add('squad-travel-pack', { kit_color: 'red', pieces: 'full', outfield: 3, quantity: 1 });
    expect(linesOf(await cartOf(shopper))).toMatchObject([{ total: 18000 }, { quantity: 3 }]);
  });

  it('cannot dodge the option that makes the whole price', async () => {
    const add = (pieces: string) =>
      new Shopper(shop).add('squad-travel-pack', { kit_color: 'red', pieces, outfield: 3 });
    expect((await add('')).view.errors).toEqual({ pieces: 'Each player gets is required.' });
    expect((await add('none')).view.errors).toEqual({ pieces: '“none” is not offered for Each player gets.' });
  });

  it('that are far too long or too many are refused, with the others kept', async () => {
    const shopper = new Shopper(shop);
    const long = await shopper.add('custom-football-shirt', {
      ...shirt,
      sponsor: 'a'.repeat(500_000),
      player_name_1: 'ANA',
    });
    expect(long.view.errors).toEqual({ sponsor: 'Use at most 12 characters.' });
    expect(inputsIn(await shopper.html(long.product_url)).player_name_1).toBe('ANA');

    const many = await shopper.add(JERSEY, { ...RED_M, quantity: 501, wccpf_fields_clone_count: 99999999 });
    expect(many.view.message).toContain('At most 500 personalised items');
  });
});

it('keeps named values that no field reads out of the page', async () => {
  const page = await new Shopper(shop).html('/product/custom-football-shirt/');
  expect(page).toContain('2.25');
  expect(page).not.toContain('lead_days');
});
