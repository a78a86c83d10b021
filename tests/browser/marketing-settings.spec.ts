import { expect, expectAccessible, hydrated, PHONE, test, visit } from '../support/browser';
import { fillCheckout } from '../support/checkout';
import { store } from '../support/content';
import { scrollNearEnd } from '../support/listing';
import { BOTTLE_PAGE, placeOrder, standInForOtherHosts, takeToCheckout, trackingCookies } from '../support/marketing';
import { Clerk } from '../support/office';
import { startPayingShop } from '../support/providers/paying-shop';

const KEYS = {
  google_analytics_id: 'G-TEST1234',
  meta_pixel_id: '1234567890',
  klaviyo_public_key: 'AbC123',
  trustpilot_key: 'TrustKey12345678',
  trustedsite_badge: true,
  google_maps_key: 'maps-key-for-tests-0123456789',
};

/** Each takes over its service's queue as the real script does, and reports every call with what it could read. */
const SCRIPTS = {
  'www.googletagmanager.com': `document.cookie = '_ga=1; path=/';
    const take = (call) => String(call) === '[object Arguments]' && heard('ga', [...call], location.href + ' ' + document.referrer);
    dataLayer.forEach(take); dataLayer.push = take;`,
  'connect.facebook.net': `fbq.callMethod = (...call) => heard('meta', call, location.href + ' ' + document.referrer);
    if (fbq.disablePushState && fbq.allowDuplicatePageViews) fbq.queue.forEach((call) => fbq.callMethod(...call));`,
  'static.klaviyo.com': `window.klaviyo = { push: (call) => heard('klaviyo', call) }; _klOnsite.forEach(klaviyo.push);`,
  'invitejs.trustpilot.com': `const { q } = window[TrustpilotObject];
    window.tp = (...call) => heard('trustpilot', call); q.forEach((call) => tp(...call));`,
  'cdn.ywxi.net': `heard('badge', ['loaded']);`,
  'maps.googleapis.com': `const part = (type, longText, shortText = longText) => ({ types: [type], longText, shortText });
    const place = { async fetchFields(request) {
      heard('places', ['fetchFields', request]);
      this.location = { lat: () => 37.77, lng: () => -122.42 };
      this.addressComponents = [part('street_number', '12'), part('route', 'Court Street'), part('locality', 'San Francisco'),
        part('administrative_area_level_1', 'California', 'CA'), part('postal_code', '94103'), part('country', 'United States', 'US')];
    } };
    const placePrediction = { text: { text: '12 Court Street, San Francisco' }, mainText: { text: '12 Court Street' }, toPlace: () => place };
    const places = { AutocompleteSessionToken: class {}, AutocompleteSuggestion: { async fetchAutocompleteSuggestions(request) {
      heard('places', ['suggest', request]);
      return { suggestions: [{ placePrediction }] };
    } } };
    window.google = { maps: { importLibrary: async () => places } };
    window[new URL(document.currentScript.src).searchParams.get('callback')]();`,
};

async function standIns(context, changes = {}) {
  const all = [];
  await context.exposeFunction('heard', (service, call, readable) => all.push({ service, call, readable }));
  const scripts = Object.entries(SCRIPTS).map(([host, script]) => [host, `{${script}}`]);
  const asked = await standInForOtherHosts(context, { ...Object.fromEntries(scripts), ...changes });
  /** What followed `start` in each call that began with it. */
  const calls = (service, ...start) =>
    all
      .filter((each) => each.service === service && start.every((word, place) => each.call[place] === word))
      .map(({ call }) => call.slice(start.length));
  return { asked, all, calls };
}

const pathsViewed = (calls) =>
  calls('ga', 'event', 'page_view').map(([{ page_location }]) => page_location.replace(/^.*?\d\//, '/'));

test.describe('with every key', () => {
  test.use({ ownShop: { settings: { ...KEYS, infinite_scroll: true, order_bump_product: 'limited-game-ball' } } });

  test('each service hears a purchase from the first page on, once, and never the order’s key', async ({
    page,
    context,
    shop,
  }) => {
    const { asked, all, calls } = await standIns(context);
    await visit(page, '/shop/');
    await scrollNearEnd(page);
    await expect.poll(() => pathsViewed(calls)).toEqual(['/shop/', '/shop/page/2/']);
    await expect
      .poll(() => asked.toSorted())
      .toEqual([
        'https://cdn.ywxi.net/js/1.js',
        'https://connect.facebook.net/en_US/fbevents.js',
        'https://invitejs.trustpilot.com/tp.min.js',
        'https://static.klaviyo.com/onsite/js/AbC123/klaviyo.js',
        'https://www.googletagmanager.com/gtag/js?id=G-TEST1234',
      ]);
    await expect
      .poll(() => calls('meta'))
      .toEqual([
        ['set', 'autoConfig', false, '1234567890'],
        ['init', '1234567890'],
        ['track', 'PageView'],
        ['track', 'PageView'],
      ]);
    await expect
      .poll(() => [calls('trustpilot'), calls('badge')])
      .toEqual([[['register', 'TrustKey12345678']], [['loaded']]]);
    expect(calls('ga', 'config')).toEqual([['G-TEST1234', { send_page_view: false }]]);

    await visit(page, BOTTLE_PAGE);
    const id = Number(await page.locator('[name="add-to-cart"]').first().getAttribute('value'));
    await takeToCheckout(page);
    await page.getByRole('button', { name: /^Add Limited Game Ball/ }).click();
    await page.getByRole('button', { name: 'Remove Limited Game Ball' }).waitFor();
    await page.getByRole('textbox', { name: 'E-mail address' }).fill('dana@example.com');
    await page.keyboard.press('Tab');
    await expect
      .poll(() => calls('klaviyo', 'track', 'Started Checkout'))
      .toMatchObject([[{ $value: 161.5, Quantity: 2 }]]);
    const order = await placeOrder(page);
    await expect
      .poll(() => calls('trustpilot', 'createInvitation'))
      .toMatchObject([
        [
          {
            recipientEmail: 'dana@example.com',
            recipientName: 'Dana Reyes',
            referenceId: String(order),
            products: [{ productUrl: shop.url + BOTTLE_PAGE }, { name: 'Limited Game Ball' }],
          },
        ],
      ]);

    const bottle = { item_id: String(id), item_name: 'Team Water Bottle', price: 12.5, quantity: 1 };
    const one = { currency: 'USD', value: 12.5, items: [bottle] };
    const two = { currency: 'USD', value: 161.5, items: [bottle, { item_name: 'Limited Game Ball', price: 149 }] };
    expect(calls('ga', 'event').filter(([name]) => name !== 'page_view')).toMatchObject([
      ['view_item', one],
      ['add_to_cart', one],
      ['begin_checkout', one],
      ['begin_checkout', two],
      ['purchase', { ...two, transaction_id: String(order), tax: 0, shipping: 0 }],
    ]);
    const contents = { content_ids: [String(id)], content_type: 'product', value: 12.5, currency: 'USD' };
    expect(calls('meta', 'track').filter(([name]) => name !== 'PageView')).toMatchObject([
      ['ViewContent', contents],
      ['AddToCart', contents],
      ['InitiateCheckout', contents],
      ['InitiateCheckout', { value: 161.5 }],
      ['Purchase', { value: 161.5, currency: 'USD' }, { eventID: `order-${order}` }],
    ]);
    const viewed = {
      ...{
        Title: 'Team Water Bottle',
        ItemId: id,
        variantId: id,
        Categories: [expect.any(String)],
        Url: shop.url + BOTTLE_PAGE,
      },
      ...{ ImageUrl: expect.stringMatching(/^http.*\.jpg$/), $value: 12.5, Metadata: { Price: 12.5 } },
    };
    expect(calls('klaviyo')).toMatchObject([
      ['track', 'Viewed Product', { ...viewed, ProductID: id }],
      ['trackViewedItem', viewed],
      ['track', 'Added to Cart', { $value: 12.5 }],
      ['identify', { $email: 'dana@example.com' }],
      ['track', 'Started Checkout', { Currency: 'USD' }],
      ['track', 'Placed Order', { $event_id: String(order), $value: 161.5 }],
    ]);

    const again = page.waitForResponse(/report_purchase/);
    await page.reload();
    expect(await (await again).json()).toBeNull();
    const key = new URL(page.url()).searchParams.get('key');
    await page
      .getByRole('banner')
      .getByRole('link')
      .first()
      .evaluate((link) => location.assign(link.href));
    await expect.poll(() => pathsViewed(calls).at(-1)).toBe('/');
    expect(calls('ga', 'event', 'purchase')).toHaveLength(1);
    expect(key).toMatch(/^\w{16,}$/);
    expect(JSON.stringify(all)).not.toContain(key);
  });

  test('Klaviyo is told who signed in or else who reviewed, and nothing loads on an account’s pages', async ({
    page,
    context,
    shop,
  }) => {
    const { asked, calls } = await standIns(context);
    await visit(page, '/my-account/');
    await expect.poll(() => trackingCookies(context)).toHaveProperty('kitroom_steps');
    expect(asked).toEqual([]);

    await visit(page, '/product/team-cap/#review_form');
    const form = page.getByRole('form', { name: 'Write a review' });
    await form.getByRole('radio', { name: '4 stars' }).check();
    await form.getByLabel('Your review').fill('Sits well.');
    await form.getByLabel('Name').fill('Robin');
    await form.getByLabel('Email').fill('robin@example.com');
    await form.getByRole('checkbox').check();
    await form.getByRole('button', { name: 'Submit review' }).click();
    await expect.poll(() => calls('klaviyo', 'identify')).toEqual([[{ $email: 'robin@example.com' }]]);
    expect(calls('klaviyo', 'trackViewedItem')).toHaveLength(1);

    const member = await Clerk.join(shop, 'staff');
    await member.open(page, '/');
    await visit(page, '/');
    await expect.poll(() => calls('klaviyo', 'identify').at(-1)).toEqual([{ $email: member.email }]);
  });

  test('nothing loads in a club store, nor after a private link has led there', async ({ page, context }) => {
    const { asked } = await standIns(context);
    await visit(page, '/club/river-hawks/team-hoodie/');
    await expect.poll(() => trackingCookies(context)).toHaveProperty('kitroom_steps');
    await visit(page, '/club/river-hawks/?player=0123456789abcdef');
    await page.getByRole('link', { name: 'Shop all' }).first().click();
    await expect(page).toHaveURL('/shop/');
    await page.waitForLoadState('networkidle');
    expect(asked).toEqual([]);
    expect(JSON.stringify(await context.cookies())).not.toContain('0123456789abcdef');
    await visit(page, '/shop/');
    await expect.poll(() => asked).not.toEqual([]);
  });

  test('Google Places fills in the address field and the checkout', async ({ page, context }) => {
    const { asked, calls } = await standIns(context);
    const search = page.getByRole('combobox', { name: 'Find your address' }).first();
    const text = (name) => page.getByRole('textbox', { name, exact: true }).first();
    await context.grantPermissions(['geolocation']);
    await context.setGeolocation({ latitude: 37, longitude: -122 });
    await visit(page, '/product/engraved-trophy/');
    await page.getByLabel('Ceremony').fill('2040-03-08T14:30');
    await page.getByRole('checkbox', { name: 'Send it straight to the venue' }).check();
    await page.getByRole('button', { name: 'Search near me' }).click();
    await page.getByText('Addresses near you come first.').waitFor();
    expect(asked.join()).not.toContain('maps');
    await search.fill('12 Court');
    await page.getByRole('option', { name: '12 Court Street, San Francisco' }).click();
    await expect(text('Town or city')).toHaveValue('San Francisco');
    const posted = () =>
      page.locator('form.cart').evaluate((form) => {
        const parts = [...new FormData(form)].map(([name, value]) => [/\[(\w+)\]$/.exec(name)?.[1], value]);
        return Object.fromEntries(parts);
      });
    expect(await posted()).toMatchObject({
      ...{
        street_number: '12',
        route: 'Court Street',
        locality: 'San Francisco',
        administrative_area_level_1: 'California',
      },
      ...{ postal_code: '94103', country: 'United States', lat: '37.77', lng: '-122.42' },
    });
    await text('House number').fill('14');
    expect(await posted()).not.toHaveProperty('lat');
    expect(asked.join()).toContain(`maps/api/js?key=${KEYS.google_maps_key}`);

    await visit(page, BOTTLE_PAGE);
    await takeToCheckout(page);
    await search.fill('12 Court');
    await page.getByRole('option', { name: '12 Court Street, San Francisco' }).waitFor();
    await search.press('Enter');
    await expect(page.getByRole('alert')).toHaveText("No details available for input: '12 Court'");
    await search.press('ArrowDown');
    await expectAccessible(page);
    await search.press('Enter');
    await expect(text('Street address')).toHaveValue('12 Court Street');
    await expect(text('ZIP code')).toHaveValue('94103');
    await expect(page.getByRole('region', { name: /summary|your order/i })).toContainText('Sales tax');
    await expect(page.getByRole('alert')).toHaveCount(0);
    const details = ['fetchFields', { fields: ['addressComponents', 'location'] }];
    expect(calls('places')).toMatchObject([
      ['suggest', { input: '12 Court', sessionToken: {}, locationBias: { center: { lat: 37, lng: -122 } } }],
      details,
      ['suggest', { input: '12 Court', includedRegionCodes: ['us'] }],
      details,
    ]);
  });

  test('scripts that are blocked or that throw stop no order, and no other service', async ({
    page,
    context,
    expectedErrors,
  }) => {
    expectedErrors.push(/ERR_FAILED https:/);
    const { calls } = await standIns(context, {
      ...{
        'www.googletagmanager.com': null,
        'static.klaviyo.com': null,
        'cdn.ywxi.net': null,
        'maps.googleapis.com': null,
      },
      'connect.facebook.net': `fbq.callMethod = () => { throw new Error('Broken pixel'); }; heard('meta', ['broken']);`,
    });
    await visit(page, BOTTLE_PAGE);
    await expect.poll(() => calls('meta')).toEqual([['broken']]);
    await takeToCheckout(page);
    await page.getByRole('combobox', { name: 'Find your address' }).first().fill('12 Court');
    await expect(page.getByText('Suggestions are not available.')).toBeVisible();
    await placeOrder(page);
    await expect.poll(() => calls('trustpilot', 'createInvitation')).toHaveLength(1);
  });
});

test.describe('with consent asked', () => {
  test.use({ ...PHONE, ownShop: { settings: { ...KEYS, ask_consent: true } } });
  const banner = (page) => page.getByRole('region', { name: 'Cookies' });
  const answer = (page, name) => banner(page).getByRole('button', { name }).click();

  test('a campaign counts when the shopper agrees on the third page, and goes when they take it back', async ({
    page,
    context,
    shop,
  }) => {
    const { asked, calls } = await standIns(context);
    for (const path of ['/?utm_source=flyer', '/shop/', BOTTLE_PAGE]) {
      await visit(page, path);
      await expect(banner(page)).toBeVisible();
    }
    expect([asked, await context.cookies()]).toEqual([[], []]);
    await expectAccessible(page);
    const looks = await banner(page)
      .getByRole('button')
      .evaluateAll((buttons) => buttons.map((each) => [each.className, each.offsetWidth]));
    expect(looks).toEqual([looks[0], looks[0]]);

    await answer(page, 'Accept');
    await expect.poll(() => calls('ga', 'event', 'view_item')).toHaveLength(1);
    expect(calls('ga', 'consent')).toMatchObject([
      ['default', { ad_storage: 'denied' }],
      ['update', { ad_user_data: 'granted' }],
    ]);
    await takeToCheckout(page);
    const id = await placeOrder(page);
    const owner = await Clerk.join(shop);
    expect((await owner.ask('orders/show', { id })).attribution).toMatchObject({
      utm_source: 'flyer',
      session_pages: '5',
    });

    expect(await trackingCookies(context)).toMatchObject({ wffn_utm_source: 'flyer', _ga: '1' });
    await page.getByRole('button', { name: 'Cookie choices' }).click();
    const reloaded = page.waitForEvent('load');
    await answer(page, 'Decline');
    await reloaded;
    await page.getByRole('button', { name: 'Cookie choices' }).waitFor();
    expect(await trackingCookies(context)).toEqual({});
    expect(await page.evaluate(() => 'fbq' in window)).toBe(false);
  });

  test('a video is only a link until the shopper agrees', async ({ page, context, shop }) => {
    const { asked } = await standIns(context, { 'vimeo.com': '', 'player.vimeo.com': '' });
    const blocks = [{ id: 'a', type: 'video', title: 'The final', url: 'https://vimeo.com/12345' }];
    await store(shop, 'page', { slug: 'club', title: 'Club', blocks });
    const play = page.getByRole('link', { name: 'Play video: The final' });
    await visit(page, '/club/');
    await play.click();
    await expect(page).toHaveURL('https://vimeo.com/12345');

    await visit(page, '/club/');
    await answer(page, 'Accept');
    await play.click();
    await expect.poll(() => asked).toContain('https://player.vimeo.com/video/12345?autoplay=1&dnt=1');
  });

  test('a shopper who declines is left alone, and can still order', async ({ page, context, shop }) => {
    const { asked } = await standIns(context);
    await visit(page, `${BOTTLE_PAGE}?utm_source=flyer`);
    await answer(page, 'Decline');
    await page.reload();
    await page.getByRole('button', { name: 'Cookie choices' }).waitFor();
    await expect(banner(page)).toBeHidden();
    await takeToCheckout(page);
    await expect(page.getByRole('combobox', { name: 'Find your address' })).toHaveCount(0);
    const id = await placeOrder(page);
    expect((await (await Clerk.join(shop)).ask('orders/show', { id })).attribution).toBeNull();
    expect([asked, await trackingCookies(context)]).toEqual([[], {}]);
    expect(await page.evaluate(() => sessionStorage.getItem('kitroom_trail'))).toBeNull();
  });
});

test.describe('the owner’s settings', () => {
  test.use({ ownShop: { settings: { attribution_lifetime: 1, attribution_base64: true } } });

  test('set the cookie’s life and spelling; turning tracking off deletes it and empties the inputs', async ({
    page,
    context,
    shop,
  }) => {
    await visit(page, `${BOTTLE_PAGE}?utm_source=flyer`);
    await takeToCheckout(page);
    const source = page.locator('[name="wc_order_attribution_utm_source"]');
    await expect(source).toHaveValue('flyer');
    const extensions = JSON.parse(await page.locator('[name="extensions"]').inputValue());
    expect(extensions['woocommerce/order-attribution']).toMatchObject({ source_type: 'utm', utm_source: 'flyer' });
    const cookie = (await context.cookies()).find(({ name }) => name === 'kitroom_source');
    expect(atob(cookie.value)).toContain('flyer');
    expect(Math.round((cookie.expires - Date.now() / 1000) / 86_400)).toBe(30);

    const office = await (await context.browser().newContext({ baseURL: shop.url })).newPage();
    await (await Clerk.join(shop)).open(office, '/settings/marketing');
    await office.getByLabel('Track where orders come from').uncheck();
    await office.getByRole('button', { name: 'Save' }).click();
    await expect.poll(async () => (await page.request.get('/checkout/')).text()).not.toContain('kitroom_trail');
    await office.context().close();

    await page.reload();
    await expect.poll(() => trackingCookies(context)).toEqual({});
    await expect(source).toHaveValue('');
  });
});

test('an order keeps its campaign when the shopper pays elsewhere and returns', async ({ page }) => {
  const { shop, remove } = await startPayingShop();
  try {
    await visit(page, `${shop.url}${BOTTLE_PAGE}?utm_source=flyer`);
    await takeToCheckout(page);
    await fillCheckout(page);
    await page.getByRole('radio', { name: 'Card' }).check();
    await page.getByRole('button', { name: 'Place order' }).click();
    const reported = page.waitForResponse(/report_purchase/);
    await page.getByRole('button', { name: 'Pay by card' }).click();
    const { orderId } = await (await reported).json();
    await hydrated(page);
    const report = await (await Clerk.join(shop)).ask('analytics/report');
    expect([orderId, report.rows]).toEqual([expect.any(Number), [{ id: 'flyer', orders: 1, sales: 2045 }]]);
    expect((await trackingCookies(page.context())).kitroom_source).toContain('flyer');
  } finally {
    await page.close();
    await remove();
  }
});
