import { describe, expect, it } from 'vitest';
import { HOUR } from '~/core/time/zone';
import { viewCart } from '../../areas/cart';
import { saveCoupon } from '../../areas/coupons';
import { waitingOrders } from '../../areas/orders';
import { viewCheckout } from '../../views/checkout/checkout-page';
import { signIn } from '../accounts/sign-in';
import { guest, member, PASSWORD } from '../accounts/sign-in.fixture';
import { jerseyOrder } from '../cart/order-again.fixture';
import { ONLINE, ordered, PAID, payingShop, WAITING } from '../payments/payments.fixture';
import { NEW_YORK, pick, review, sell } from './place-order.fixture';
import { returnToCart } from './return-to-cart';

const RETURNED = { payment: 'void', fulfilment: 'cancelled', stock: 5, mail: [], flags: [] };
const unitsInCart = async ({ shop }) => (await viewCart(shop, 'cart')).count;

describe.each(ONLINE)('an order that waits for %s', (method) => {
  it('is named, and goes back into the cart once, however often that is asked', async () => {
    const sale = await ordered(method);
    const { shop, id } = sale;
    expect(await waitingOrders(shop, 'cart')).toMatchObject([{ id, total: '$50.00' }]);
    expect(await returnToCart(shop, 'another', id)).toBe('kept');
    expect(await sale.state()).toEqual(WAITING);

    const press = () => returnToCart(shop, 'cart', id);
    expect([...(await Promise.all([press(), press()])), await press()]).toEqual(Array(3).fill('returned'));
    await sale.later(2 * HOUR);
    expect(await sale.state()).toEqual(RETURNED);
    expect([await unitsInCart(sale), await waitingOrders(shop, 'cart')]).toEqual([2, []]);
    expect(await sale.choose(method)).toContain('/order-received/');
  });

  it('stays an order if it was paid unheard', async () => {
    const sale = await ordered(method);
    sale.provider.pay();
    expect(await returnToCart(sale.shop, 'cart', sale.id)).toBe('kept');
    await sale.hear();
    expect([await sale.state(), await unitsInCart(sale)]).toEqual([PAID, 0]);
  });

  it('stays as it is while the provider cannot say', async () => {
    const sale = await ordered(method);
    sale.provider.down = true;
    expect(await returnToCart(sale.shop, 'cart', sale.id)).toBe('unconfirmed');
    expect([await sale.state(), await unitsInCart(sale)]).toEqual([WAITING, 0]);
  });
});

it('shuts the card page, so that no other tab can pay on it', async () => {
  const { shop, id, stripe } = await ordered('stripe');
  await returnToCart(shop, 'cart', id);
  expect(stripe.sessions.map(({ status }) => status)).toEqual(['expired']);
});

it('keeps an order whose card is charged between the look and the shutting', async () => {
  const sale = await ordered('stripe');
  let requests = 0;
  sale.stripe.onRequest = async () => void (++requests === 2 && sale.stripe.pay());
  expect(await returnToCart(sale.shop, 'cart', sale.id)).toBe('kept');
  expect([await sale.state(), await unitsInCart(sale)]).toEqual([PAID, 0]);
});

it('takes no money for a PayPal approval that comes afterwards', async () => {
  const sale = await ordered('paypal');
  await returnToCart(sale.shop, 'cart', sale.id);
  sale.paypal.pay();
  await sale.hear();
  expect([await sale.state(), (await sale.order()).received]).toEqual([RETURNED, 0]);
});

it('brings back an order that ran out while its page was open', async () => {
  const sale = await ordered('stripe');
  await sale.later(2 * HOUR);
  expect((await sale.order()).fulfilment).toBe('cancelled');
  expect([await returnToCart(sale.shop, 'cart', sale.id), await unitsInCart(sale)]).toEqual(['returned', 2]);
  expect((await sale.state()).stock).toBe(5);
});

it('brings back the form and a coupon of one use, beside what was added since', async () => {
  const entries = {
    coupon: 'ONCE',
    note: 'Side door',
    shipsElsewhere: true,
    shipping: { ...NEW_YORK, line1: '1 Gym Road' },
  };
  const before = ({ shop }) =>
    shop.transaction((tx) =>
      saveCoupon(tx, { code: 'ONCE', benefit: { kind: 'percent', percent: '10' }, useLimit: 1 }),
    );
  const { shop, id } = await ordered('stripe', { entries, before });
  await pick(shop, 'cart', await sell(shop, 1000, 1, { name: 'Pump' }));
  await returnToCart(shop, 'cart', id);

  const { view } = await viewCheckout(shop, 'cart');
  expect(view.entries).toMatchObject({ ...entries, billing: NEW_YORK, paymentMethod: 'stripe', acceptsTerms: false });
  const again = await (await review(shop, 'cart', entries)).place();
  expect([again.id, again.totals.total]).toEqual([id + 1, 5400]);
});

it('follows a guest who signs in', async () => {
  const { shop, id } = await ordered('stripe');
  const { email, visitorId } = await member(shop);
  await signIn(shop, guest('cart'), email, PASSWORD);
  expect([await waitingOrders(shop, 'cart'), await waitingOrders(shop, visitorId)]).toMatchObject([[], [{ id }]]);
  expect(await returnToCart(shop, visitorId, id)).toBe('returned');
  expect((await viewCart(shop, visitorId)).count).toBe(2);

  await pick(shop, 'cart', await sell(shop, 1000, 1, { name: 'Pump' }));
  expect((await (await review(shop, 'cart')).place()).id).toBe(id + 1);
});

it('brings back the answers and the artwork, fit to be ordered again', async () => {
  const { shop } = await payingShop();
  const { order } = await jerseyOrder(shop, { paymentMethod: 'stripe' });
  await returnToCart(shop, 'buyer', order.id);
  const again = await (await review(shop, 'buyer')).place();
  expect(again.groups[0].answers.map(({ text }) => text)).toEqual(["O'NEIL", '0', 'hawks.svg']);
  expect(again.totals.total).toBe(4500);
});
