import { describe, expect, it, onTestFinished } from 'vitest';
import { SLOT_FIELD_ID } from '~/core/bookings/booking';
import { DAY } from '~/core/time/zone';
import { Mailbox } from '../../../../tests/support/mailbox';
import { bookingsFor, saveSchedule } from '../../areas/bookings';
import { findCoupon, saveCoupon } from '../../areas/coupons';
import { mailSender } from '../../areas/mail';
import { listAccountOrders } from '../../areas/orders';
import { addTaxRates } from '../../areas/tax';
import { member } from '../accounts/sign-in.fixture';
import { cancelOrder } from '../fulfilment/manage-order';
import { shipOrder } from '../fulfilment/ship-order';
import { ONLINE, ordered } from '../payments/payments.fixture';
import { recordPayment } from '../payments/record-payment';
import { refundOrder } from '../payments/refund-order';
import { pick, rowsOf, sell } from './place-order.fixture';

const DANA = 'dana@example.com';
const OWNER = 'owner@shop.example';
const BY_OWNER = { actor: 'owner' };
const sessions = [{ weekdays: ['tuesday'], times: ['16:00'], capacity: 3, cost: null }];
const SCHEDULE = { minutes: 60, noticeDays: 1, daysAhead: 15, closedOn: [], sessions };
const POST = { kind: 'flat', label: 'Post', cost: 795 };

/** Two $25 balls and a place in a $40 clinic, less 10%, with $7.95 postage and 20% tax on both: $106.74. */
async function fullOrder(method: string, delivery = POST) {
  const sale = await ordered(method, {
    settings: {
      owner_email: OWNER,
      pay_on_delivery: true,
      shop_location: { country: 'US', state: 'NY' },
      shipping_zones: [{ name: 'All', methods: [delivery] }],
    },
    entries: { coupon: 'TEN', shippingId: `${delivery.kind}:${delivery.label.toLowerCase()}` },
    async before({ shop }) {
      const clinic = await sell(shop, 4000, undefined, { name: 'Clinic', virtual: true });
      await shop.transaction(async (tx) => {
        await saveCoupon(tx, { code: 'TEN', benefit: { kind: 'percent', percent: '10' } });
        await addTaxRates(tx, [{ name: 'VAT', percent: '20', shipping: true }]);
        await saveSchedule(tx, clinic, SCHEDULE);
      });
      const [{ start }] = (await bookingsFor(shop, [clinic])).get(clinic).slots;
      await pick(shop, 'cart', clinic, 1, { [SLOT_FIELD_ID]: { text: start } });
    },
  });
  const { shop } = sale;
  const mailbox = await new Mailbox().open();
  onTestFinished(() => mailbox.close());
  return {
    ...sale,
    async mail(to: string, subject: RegExp) {
      await mailSender(mailbox.url, 'https://shop.example')(shop);
      return (await mailbox.take(to, subject)).text.replace(/\s+/g, ' ');
    },
    held: async () => ({
      balls: 5 - (await sale.state()).stock,
      places: (await rowsOf(shop, 'slots'))[0].taken,
      couponUses: (await findCoupon(shop, 'TEN')).uses,
    }),
  };
}

const ALL = { balls: 2, places: 1, couponUses: 1 };
const NOTHING = { balls: 0, places: 0, couponUses: 0 };

it.each([...ONLINE, 'bacs'])(
  'an order by %s has one total from checkout to provider to refund to mail',
  async (method) => {
    const { shop, id, provider, hear, mail, held } = await fullOrder(method);
    provider?.pay();
    await (provider ? hear() : recordPayment(shop, id, BY_OWNER));
    expect(await mail(DANA, /is paid$/)).toMatch(
      /payment of \$106\.74 has arrived.*Subtotal:? \$90\.00.*\$9\.00 Post:? \$7\.95 VAT \(20%\):? \$17\.79 Total:? \$106\.74/,
    );
    expect(await mail(OWNER, /^New order/)).toContain('$106.74');

    await shipOrder(shop, id, { actor: 'owner', tracking: { carrier: 'UPS', number: '1Z999', url: '' } });
    expect(await mail(DANA, /on its way$/)).toContain('1Z999');

    const refunded = provider ? 'We have refunded' : 'We are refunding';
    await refundOrder(shop, id, { ...BY_OWNER, key: 'ball', amount: 2700, restock: [{ line: 1, units: 1 }] });
    expect(await mail(DANA, /refunded/)).toContain(`${refunded} $27.00`);
    await refundOrder(shop, id, { ...BY_OWNER, key: 'rest' });
    await hear();
    expect(await mail(DANA, /refunded/)).toContain(`${refunded} $79.74`);
    expect((await rowsOf(shop, 'outbox')).filter(({ kind }) => kind === 'order-refunded')).toHaveLength(2);
    expect(await held()).toEqual({ ...ALL, balls: 1 });
  },
);

describe.each(ONLINE)('the stock, places and coupon use of an order by %s', (method) => {
  it('go back once when it expires, and stay back when money is recorded after that', async () => {
    const { shop, id, later, held, mail } = await fullOrder(method);
    expect(await held()).toEqual(ALL);
    await later(DAY);
    await cancelOrder(shop, id, BY_OWNER, true);
    await recordPayment(shop, id, BY_OWNER);
    expect(await mail(OWNER, /attention/)).toContain('arrived after the order was cancelled');
    await refundOrder(shop, id, { ...BY_OWNER, key: 'all', restock: 'all' });
    expect(await held()).toEqual(NOTHING);
  });

  it('are kept for two days after a payment fails late, and then go back', async () => {
    const { provider, hear, later, held } = await fullOrder(method);
    provider.pay({ delayed: true });
    await hear();
    provider.clear(false);
    await hear();
    await later(DAY);
    expect(await held()).toEqual(ALL);
    await later(DAY);
    expect(await held()).toEqual(NOTHING);
  });

  it('are kept once it is paid, and go back with a full refund that restocks', async () => {
    const { shop, id, provider, later, held } = await fullOrder(method);
    provider.pay();
    await later(DAY);
    expect(await held()).toEqual(ALL);
    await refundOrder(shop, id, { ...BY_OWNER, key: 'all', restock: 'all' });
    expect(await held()).toEqual(NOTHING);
  });
});

it('asks a shopper who collects to pay then, and names no place where the owner gave none', async () => {
  const { shop, id, mail } = await fullOrder('cod', { kind: 'pickup', label: 'Pickup' });
  await shipOrder(shop, id, { actor: 'owner' });
  const text = await mail(DANA, /ready to collect$/);
  expect(text).toContain('ready when you collect your order.');
  expect(text).not.toMatch(/Pickup:? Pickup/i);
});

it('tells a shopper who collects that the order is ready, and where', async () => {
  const pickup = { kind: 'pickup', label: 'Collect', description: '12 Gym Road' };
  const { shop, id, mail } = await fullOrder('bacs', pickup);
  await recordPayment(shop, id, BY_OWNER);
  await shipOrder(shop, id, { actor: 'owner' });
  expect(await mail(DANA, /ready to collect$/)).toMatch(/waiting for you.*12 Gym Road/);
});

it.each([
  [{ kind: 'pickup', label: 'Collect' }, true],
  [POST, false],
])('lists an order for %j in its account as a pickup or not', async (delivery, isPickup) => {
  const { shop, id } = await fullOrder('bacs', delivery);
  const account = await member(shop);
  await shop.db.updateTable('orders').set({ account_id: account.id }).execute();
  expect((await listAccountOrders(shop, account.id, 1, 5)).orders).toMatchObject([{ id, isPickup }]);
});
