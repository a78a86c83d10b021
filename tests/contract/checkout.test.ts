import { pino } from 'pino';
import { describe, expect, it, onTestFinished } from 'vitest';
import { blankEntries } from '~/core/orders/entries';
import { openShop } from '~/server/open-shop';
import { refuseOrderFlood } from '~/server/workflows/checkout/update-checkout';
import { checkOut, checkoutForm } from '../support/checkout';
import { shopForFile, shopForTest } from '../support/contract';
import { inputsIn, Shopper, textIn } from '../support/shopper';

const shop = await shopForFile();
const RECEIVED = /^\/checkout\/order-received\/\d+\/\?key=[0-9a-f]{32}$/;

async function withBottles(quantity = 1) {
  const shopper = new Shopper(shop);
  await shopper.add('team-water-bottle', { quantity });
  return shopper;
}

/** The order's page, as a browser with no cookies sees it. */
async function receipt(placed: Response) {
  expect(placed.headers.get('location')).toMatch(RECEIVED);
  return textIn(await new Shopper(shop).html(placed.headers.get('location')));
}

describe('placing an order', () => {
  it('takes one press for a New Yorker, because the cart and the checkout already show shipping', async () => {
    const shopper = await withBottles();
    for (const path of ['/cart/', '/checkout/']) {
      expect(textIn(await shopper.html(path))).toContain('Subtotal $12.50 Shipping $7.95 Total $20.45');
    }
    const text = await receipt(await checkOut(shopper));
    expect(text).toContain('Send $20.45 to this account');
    expect(text).toContain('Dana Reyes 12 Court Street New York, NY 10001 United States');
    expect(textIn(await shopper.html('/cart/'))).toContain('Your cart is empty');
  });

  it.each(['CA', 'ca', 'california'])('asks a Californian who typed "%s" to confirm the tax', async (billing_state) => {
    const shopper = await withBottles();
    const again = await (await checkOut(shopper, { billing_state })).text();
    expect(textIn(again)).toContain('Your total is now $21.36.');
    const text = await receipt(await shopper.post('/checkout/', checkoutForm(again, { billing_state })));
    expect(text).toContain('Sales tax (7.25%) $0.91 Total $21.36');
  });

  it.each([
    ['no key', { checkout_key: '' }],
    ['a made-up key', { checkout_key: 'abc' }],
    ['no total', { checkout_total: '' }],
    ['a forged total', { checkout_total: '1' }],
    ['no token', { _token: '' }],
  ])('comes back to be confirmed with %s', async (_, changes) => {
    const shopper = await withBottles();
    const again = await (await checkOut(shopper, changes)).text();
    expect(textIn(again)).toMatch(/Your total is (now )?\$20\.45\./);
    expect(await receipt(await shopper.post('/checkout/', checkoutForm(again)))).toContain('Total $20.45');
  });

  it('taxes and ships to a separate address, and keeps the note as text', async () => {
    const shopper = await withBottles(12);
    const elsewhere = {
      ship_to_different_address: '1',
      shipping_first_name: 'Sam',
      shipping_last_name: 'O’Neil',
      shipping_address_1: '1 Gym Road',
      shipping_city: 'Fresno',
      shipping_state: 'CA',
      shipping_postcode: '93650',
      shipping_country: 'united states',
      order_comments: '<b>Side door</b>',
      payment_method: 'cod',
    };
    await checkOut(shopper, { ...elsewhere, intent: 'update' });
    const text = await receipt(await checkOut(shopper, elsewhere));
    expect(text).toContain('Shipping address Sam O’Neil 1 Gym Road Fresno, CA 93650');
    expect(text).toContain('Shipping Free Sales tax (7.25%) $10.88 Total $160.88');
    expect(text).toContain('Please have $160.88 ready');
    expect(text).toContain('<b>Side door</b>');
  });

  it('needs no region or postcode where addresses have none', async () => {
    const abroad = { billing_country: 'HK', billing_city: 'Kowloon', billing_state: '', billing_postcode: '' };
    expect(await receipt(await checkOut(await withBottles(), abroad))).toContain('Kowloon Hong Kong');
  });
});

describe('a personalised jersey', () => {
  const JERSEY = 'adult-basketball-jersey';
  const red = { attribute_pa_color: 'red', attribute_pa_size: 'm', team_name: 'RIVER HAWKS' };

  it.each(['00', '0'])(
    'numbered %s costs $87.90 shipped to New York, and the order keeps every answer',
    async (number) => {
      const shopper = new Shopper(shop);
      await shopper.add(JERSEY, { ...red, player_name_1: "O'NEIL", player_number_1: number });
      const text = await receipt(await checkOut(shopper));
      expect(text).toContain('Subtotal $79.95 Shipping $7.95 Total $87.90');
      for (const answer of ['Team name: RIVER HAWKS', "Player name: O'NEIL", `Player number: ${number} (+$4.00)`]) {
        expect(text).toContain(answer);
      }
    },
  );

  it('is promised sooner with rush production', async () => {
    const promised = async (rush) => {
      const shopper = new Shopper(shop);
      await shopper.add(JERSEY, { ...red, ...rush });
      return Number(
        /Expected to ship within (\d+) working days? of your payment/.exec(textIn(await shopper.html('/checkout/')))[1],
      );
    };
    expect(await promised({ rush: 'yes' })).toBeLessThan(await promised({}));
  });
});

describe('a bad field is named, and the form is kept', () => {
  it.each([
    ['billing_email', '', 'E-mail address is required.'],
    ['billing_email', 'dana@example', 'Enter a valid e-mail address.'],
    ['billing_email', 'dana@example.com\r\nBcc: x@example.com', 'Enter a valid e-mail address.'],
    ['billing_phone', 'call me', 'Enter a valid phone number.'],
    ['billing_first_name', '  ', 'First name is required.'],
    ['billing_city', 'x'.repeat(201), 'City can be at most 200 characters.'],
    ['billing_state', 'Ontario', 'State must be one in United States.'],
    ['billing_postcode', '1000', 'ZIP code is not valid.'],
    ['billing_country', 'constructor', 'Choose a country that we sell to.'],
    ['ship_to_different_address', '1', 'Shipping address: Street address is required.'],
    ['order_comments', 'x'.repeat(2001), 'Order note can be at most 2000 characters.'],
    ['payment_method', 'free', 'Choose a payment method.'],
    ['coupon_code', 'NOPE', 'There is no coupon with that code.'],
    ['coupon_code', 'TEAM10', 'That coupon needs an order of at least $50.00.'],
    ['terms', '', 'Accept the terms and conditions to place your order.'],
  ])('%s %#', async (name, value, message) => {
    const shopper = await withBottles();
    const refused = await checkOut(shopper, { billing_last_name: '"Reyes" <Jr>', [name]: value });
    const html = await refused.text();
    expect(refused.status).toBe(422);
    expect(textIn(html)).toContain(message);
    expect(inputsIn(html)).toMatchObject({ billing_last_name: '"Reyes" <Jr>', billing_address_1: '12 Court Street' });
    expect(inputsIn(await shopper.html('/checkout/')).billing_last_name).toBe('"Reyes" <Jr>');
  });
});

it.each(["o'neil+team@mail.example.photography", 'A.B@Example.co.uk'])(
  'accepts the address %s',
  async (billing_email) => {
    expect(await receipt(await checkOut(await withBottles(), { billing_email }))).toContain(billing_email);
  },
);

it('shows an order only to its own key, and lets nothing cache it or the checkout', async () => {
  const shopper = await withBottles();
  const form = await shopper.get('/checkout/');
  const link = (await checkOut(shopper)).headers.get('location');
  for (const page of [form, await new Shopper(shop).get(link)]) {
    expect(page.headers.get('cache-control')).toBe('private, no-store');
  }
  for (const wrong of [link.split('?')[0], `${link}0`, link.replace(/\d+/, '999999'), link.replace(/\d+/, '1e99')]) {
    const page = await shopper.get(wrong);
    expect([page.status, await page.text()]).toEqual([404, expect.stringContaining('incomplete or out of date')]);
  }
});

it('stops answering about coupon codes after a hundred tries, but still sells', async () => {
  const shopper = new Shopper(await shopForTest());
  await shopper.add('limited-game-ball');
  const form = checkoutForm(await shopper.html('/checkout/'));
  const attempt = async (coupon_code) =>
    textIn(await (await shopper.post('/checkout/', { ...form, intent: 'update', coupon_code })).text());
  for (let guess = 0; guess < 100; guess += 1) expect(await attempt(`GUESS${guess}`)).toContain('There is no coupon');
  expect(await attempt('TEAM10')).toMatch(/Total \$156\.95.*Too many coupon codes/);
  expect((await shopper.post('/checkout/', form)).status).toBe(303);
});

it('takes a thousand orders an hour from one address, then keeps the form and serves other addresses', async () => {
  const own = await shopForTest({ env: { TRUSTED_PROXIES: '127.0.0.1' } });
  const club = '198.51.100.7';
  const location = { dataDir: own.env.DATA_DIR, databaseUrl: own.env.DATABASE_URL || undefined };
  const direct = await openShop(location, pino({ level: 'silent' }));
  onTestFinished(() => direct.close());
  for (let press = 1; press < 1000; press += 1) await refuseOrderFlood(direct, 'cart', blankEntries('US'), club);

  const orderFrom = async (address: string) => {
    const shopper = new Shopper(own);
    await shopper.add('team-water-bottle');
    return shopper.post('/checkout/', checkoutForm(await shopper.html('/checkout/')), { 'x-forwarded-for': address });
  };
  const answers = [await orderFrom(club), await orderFrom(club), await orderFrom('198.51.100.8')];
  expect(answers.map(({ status }) => status)).toEqual([303, 429, 303]);
  const refused = await answers[1].text();
  expect(textIn(refused)).toContain('Too many orders have come from your network');
  expect(inputsIn(refused).billing_address_1).toBe('12 Court Street');
});

it('has nothing to check out for a visitor with no cart', async () => {
  const stranger = new Shopper(shop);
  expect(textIn(await stranger.html('/checkout/'))).toContain('Your cart is empty');
  expect(textIn(await (await checkOut(stranger)).text())).toContain('Your cart is empty');
});
