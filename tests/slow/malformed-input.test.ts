import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { formIn } from '../support/change-form';
import { checkOut, checkoutForm } from '../support/checkout';
import { shopForTest } from '../support/contract';
import { JERSEY, RED_M } from '../support/custom-fields';
import { badText, faultsOf, samples, spoilers } from '../support/malformed';
import { Clerk } from '../support/office';
import { crestedRoster, TEAM } from '../support/roster-form';
import { allRoutes, wordsNear } from '../support/routes';
import { inputsIn, Shopper } from '../support/shopper';

const routes = await allRoutes();

/** What the shop's own forms would send, so that a request with a few bad entries gets past the first checks. */
async function goodEntries(shopper) {
  await shopper.add('team-water-bottle');
  const receipt = new URL((await checkOut(shopper)).headers.get('location'), shopper.shop.url);
  const { view } = await shopper.add(JERSEY, { ...RED_M, player_name_1: 'BO' });
  const product = await shopper.productId(JERSEY);
  const fields = {
    ...inputsIn(await shopper.html(`/product/${JERSEY}/`)),
    ...inputsIn(await shopper.html('/cart/')),
    ...checkoutForm(await shopper.html('/checkout/')),
    ...RED_M,
    ...Object.fromEntries(['product_id', 'product', 'post_id', 'comment_post_ID'].map((name) => [name, product])),
    cart_item_key: view.groups[0].lines[0].key,
  };
  const parts = { ':slug': JERSEY, ':id': /\d+/.exec(receipt.pathname)[0], '*': 'basketball' };
  return { fields, parts, key: receipt.searchParams.get('key') };
}

function badFields(names: string[], others: string[]) {
  const name = fc.oneof({ weight: 3, arbitrary: fc.constantFrom(...names) }, fc.constantFrom(...others));
  const value = fc.oneof({ weight: 4, arbitrary: badText }, fc.constantFrom('1', '2', ...names));
  const some = (most) => fc.array(fc.tuple(name, value), { minLength: 1, maxLength: most, size: 'max' });
  // These two choose the call, which would make it another route's turn.
  return fc.oneof(some(3), some(30)).map((fields) => fields.filter(([key]) => key !== 'action' && key !== 'wc-ajax'));
}

function formOf(good, bad, asFiles = false) {
  const form = new FormData();
  for (const [name, text] of Object.entries(good)) form.set(name, text);
  for (const [name, text] of bad)
    form.set(name, asFiles && text.length % 2 ? new File([text], `${text.slice(0, 9)}.png`) : text);
  return form;
}

describe.each(process.env.TEST_DATABASE_URL ? ['sqlite', 'postgres'] : ['sqlite'])('on %s', (dialect) => {
  test.each(['guest', 'member'])('no page or call fails on a %s’s malformed fields', async (who) => {
    const shop = await shopForTest({ dialect });
    const shopper = who === 'guest' ? new Shopper(shop) : await Clerk.join(shop, 'staff');
    const faults = faultsOf(shop);

    const cartNow = async () => (await shopper.call('get_refreshed_fragments')).view;
    let good = await goodEntries(shopper);
    let cart = await cartNow();

    for (const { path, methods, file } of routes) {
      const request = fc.record({
        method: fc.constantFrom(...methods),
        badPart: fc.oneof({ weight: 2, arbitrary: fc.constant('') }, badText),
        fields: badFields(['id', ...wordsNear(file)], Object.keys(good.fields)),
        from: fc.constantFrom('good entries', 'good entries', 'nothing', 'files'),
      });

      for (const sent of samples(request, who + path, 2 / 3)) {
        const filled = path.replace(/(:\w+|\*)(?:\{[^}]*\})?(\??)/g, (_, part, optional) =>
          sent.badPart ? encodeURIComponent(sent.badPart.toWellFormed()) : (good.parts[part] ?? (optional ? '' : '1')),
        );
        const url = new URL(shop.url + filled.replace('page?/', sent.badPart ? 'page/' : '').replaceAll('//', '/'));
        url.searchParams.set('key', good.key);
        const form = formOf(sent.from === 'nothing' ? {} : good.fields, sent.fields, sent.from === 'files');
        if (sent.method === 'GET')
          for (const [name, text] of sent.fields) url.searchParams.set(name, text.slice(0, 50));
        const answer = sent.method === 'GET' ? shopper.get(url.href) : shopper.post(url.href, form);
        await faults.watch(`${sent.method} ${path}`, sent, answer);
      }
      // Most routes leave the cart, the order and the session as they were, and then the same entries are still good.
      const left = await cartNow();
      if (isDeepStrictEqual(left, cart) && !/order|checkout|account/.test(path)) continue;
      for (const { key } of left.groups.flatMap(({ lines }) => lines))
        await shopper.call('remove_from_cart', { cart_item_key: key });
      good = await goodEntries(shopper);
      cart = await cartNow();
    }
    expect(faults.all()).toEqual([]);
  });

  test('no demo product fails on malformed answers to its fields', async () => {
    const shop = await shopForTest({ dialect });
    const faults = faultsOf(shop);
    const pages = new Set();
    for (let page = 1; page <= 5; page += 1) {
      for (const [path] of (await new Shopper(shop).html(`/shop/?page=${page}`)).matchAll(/\/product\/[\w-]+\//g))
        pages.add(path);
    }
    expect(pages.size).toBeGreaterThan(40);

    for (const path of pages) {
      const shopper = new Shopper(shop);
      const [form = ''] = /<form[^>]*class="[^"]*\bcart\b.*?<\/form>/s.exec(await shopper.html(path)) ?? [];
      const names = [...form.matchAll(/ name="([^"]+)"/g)].map(([, name]) => name);
      const good = inputsIn(form);
      good.product_id = good['add-to-cart'];
      const request = fc.tuple(
        fc.constantFrom(path, '/?wc-ajax=add_to_cart', '/?wc-ajax=quote'),
        badFields(['quantity', ...names], ['variation_id']),
      );
      for (const [address, fields] of samples(request, path, new Set(names).size / 15)) {
        await faults.watch(`${path} at ${address}`, fields, shopper.post(address, formOf(good, fields)));
      }
      await faults.watch(`the checkout with ${path}`, {}, checkOut(shopper));
    }
    expect(faults.all()).toEqual([]);
  });

  test('no call fails on one bad value in real JSON, a real roster, a real team list or a real change', async () => {
    const shop = await shopForTest({ dialect });
    const faults = faultsOf(shop);
    const coach = new Shopper(shop);
    const roster = await crestedRoster(coach, TEAM.slice(0, 2));
    const { view } = await coach.call('add_team_to_cart', roster);
    const { key } = view.groups[0].lines[0];
    const data = { field: 'player_name', name: 'player_name_1', value: ['BO'], field_type: 'text' };
    const priced = {
      _product_id: roster.product_id,
      _quantity: 2,
      _fields_data: [data],
      _options: [['team_name', 'A']],
    };
    const rosterPage = `/product/${JERSEY}/team/`;
    const coachPage = (await coach.post(rosterPage, { ...roster, roster_intent: 'share' })).headers.get('location');
    const [link] = /\/team\/\?key=\w+/.exec(await coach.html(coachPage));
    const player = { ...inputsIn(await coach.html(link)), player_name_1: 'BO', attribute_pa_size: 'm' };

    const buyer = new Shopper(shop);
    await buyer.call('add_team_to_cart', await crestedRoster(buyer, TEAM.slice(0, 2)));
    const changePage = (await checkOut(buyer)).headers.get('location').replace('order-received', 'order-change');
    const latePage = `${changePage}&add=0`;
    const edited = { player_name_1: 'JO', attribute_pa_size_1: '2xl', change_intent: 'save', change_message: 'Hello' };
    const change = { ...formIn(await buyer.html(changePage)), ...edited, ship_to_different_address: 'on' };

    const asForm = (path) => (fields) => coach.post(path, fields);
    const asJson = (context) => (payload) =>
      coach.post('/wp-admin/admin-ajax.php', { action: 'wcff_ajax', wcff_param: JSON.stringify({ context, payload }) });
    const calls = {
      editor: [asJson('wcff_render_field_on_cart_edit'), { product_cart_id: key, data }],
      edit: [asJson('wcff_update_cart_field_data'), { cart_item_key: key, data }],
      price: [asJson('wcff_ajax_get_negotiated_price'), priced],
      variation: [asJson('wcff_variation_fields'), { variation_id: view.groups[0].lines[0].variationId }],
      team: [asForm('/?wc-ajax=add_team_to_cart'), roster],
      paste: [asForm(rosterPage), { ...roster, roster_intent: 'paste', roster_paste: 'Smith #23 L' }],
      share: [asForm(rosterPage), { ...roster, roster_intent: 'share' }],
      change: [asForm(changePage), change],
      late: [asForm(latePage), { ...formIn(await buyer.html(latePage)), ...edited }],
      message: [asForm(changePage), { change_intent: 'message', change_message: 'Hello' }],
      player: [asForm(link), player],
      coach: [asForm(coachPage), { ...player, team_intent: 'close', team_remove: '1' }],
    };
    for (const [name, [send, real]] of Object.entries(calls)) {
      for (const spoil of samples(spoilers, name)) await faults.watch(name, spoil(real), send(spoil(real)));
    }
    await faults.watch('the checkout', {}, checkOut(coach));
    expect(faults.all()).toEqual([]);
  });
});
