import { expect, it } from 'vitest';
import { orderPath } from '~/core/orders/order';
import { DAY } from '~/core/time/zone';
import { linkIn } from '../../../../tests/support/mailbox';
import { textIn } from '../../../../tests/support/shopper';
import { addToCart } from '../../workflows/cart/add-to-cart';
import { jerseyOrder } from '../../workflows/cart/order-again.fixture';
import { NEW_YORK, review, sell } from '../../workflows/checkout/place-order.fixture';
import { shipOrder } from '../../workflows/fulfilment/ship-order';
import { recordPayment } from '../../workflows/payments/record-payment';
import { saveFieldSet } from '../fields';
import { ORIGIN, OWNER, postOffice } from './mail.fixture';

const DANA = 'dana@example.com';
const TRACKING = { carrier: 'UPS', number: '1Z999', url: 'https://carrier.example/1Z999' };

const RELEASED = { fulfilment: 'ready', released_at: 1 };

const putOrder = (shop, state) => shop.db.updateTable('orders').set(state).execute();

function expectInBothParts(mail, ...phrases) {
  for (const phrase of phrases) {
    expect(mail.text).toContain(phrase);
    expect(textIn(mail.html)).toContain(phrase);
  }
}

it.each([
  [{ kind: 'order-received' }, DANA, /received your order #1$/, 'Pay by bank transfer'],
  [{ kind: 'order-paid' }, DANA, /^Order #1 is paid$/, 'payment of $45.00 has arrived'],
  [{ kind: 'payment-due' }, DANA, /not paid yet/, 'Pay for your order', { payment_method: 'stripe' }],
  [{ kind: 'transfer-due' }, DANA, /^Reminder/, 'has not reached us yet'],
  [{ kind: 'order-shipped', shipmentId: 1 }, DANA, /on its way/, 'has left us', RELEASED],
  [{ kind: 'order-refunded', amount: 500 }, DANA, /^\$5.00 refunded/, 'We have refunded $5.00'],
  [{ kind: 'order-cancelled', lapsed: false }, DANA, /^Order #1 is cancelled$/, 'There is nothing to pay'],
  [{ kind: 'order-cancelled', lapsed: true }, DANA, /^Order #1 is cancelled$/, 'did not reach us in time'],
  [{ kind: 'new-order' }, OWNER, /^New order #1: \$45.00 from Dana Reyes$/, '12 Court Street'],
  [{ kind: 'paid-online', amount: 500 }, OWNER, /^Order #1: \$5.00 paid online/, 'Dana Reyes has paid $5.00 online'],
  [{ kind: 'order-flagged', detail: 'It was paid twice.' }, OWNER, /attention/, 'It was paid twice.'],
  [{ kind: 'dispute-closed', detail: 'You have won.' }, OWNER, /dispute has ended/, 'You have won.'],
])('%j shows every personalisation and leads to the order', async (message, to, subject, phrase, state = undefined) => {
  const { shop, mailbox, post, send } = await postOffice();
  const { order } = await jerseyOrder(shop);
  if (state) await putOrder(shop, state);
  if (state === RELEASED) await shipOrder(shop, order.id, { actor: 'owner' });
  await shop.db.deleteFrom('outbox').execute();
  await post({ ...message, orderId: order.id });
  await send();
  const mail = await mailbox.take(to, subject);
  expectInBothParts(mail, phrase, "Name: O'NEIL (+$5.00)", 'Number: 0', 'Crest: hawks.svg');
  const link = ORIGIN + (to === DANA ? orderPath(order) : `/admin/orders/${order.id}`);
  expect(linkIn(mail.text)).toBe(link);
  expect(mail.html).toContain(`href="${link}"`);
});

it('tells the shopper of a cancelled order that their money is still held', async () => {
  const { shop, mailbox, post, send } = await postOffice();
  const { order } = await jerseyOrder(shop);
  await recordPayment(shop, order.id, { actor: 'owner' });
  await post({ kind: 'order-cancelled', orderId: order.id, lapsed: false });
  await send();
  expectInBothParts(await mailbox.take(DANA, /cancelled/), 'We still hold your payment');
});

it('lists a unit that was left blank, when it is ordered and when it is shipped', async () => {
  const { shop, mailbox, send } = await postOffice({ pay_on_delivery: true });
  const itemId = await sell(shop, 4200, 5, { name: 'Trophy' });
  const set = { name: 'Engraving', kind: 'B', fields: [{ id: 'words', type: 'text', label: 'Words', scope: 'unit' }] };
  await shop.transaction((tx) => saveFieldSet(tx, set, { itemIds: [itemId] }));
  const answersFor = () => ({ answers: {}, units: [{ words: { text: 'Champions' } }] });
  await addToCart(shop, 'buyer', { itemId, variationId: null, choices: {}, quantity: '2', answersFor });
  const { id } = await (await review(shop, 'buyer', { paymentMethod: 'cod' })).place();
  await send();
  expectInBothParts(await mailbox.take(DANA), 'Words: Champions', 'Item 2: Left blank');
  await shipOrder(shop, id, { actor: 'owner' });
  await send();
  expectInBothParts(await mailbox.take(DANA, /on its way/), 'Words: Champions', 'Item 2: Left blank');
});

it('gives the last day for a transfer', async () => {
  const { shop, mailbox, send } = await postOffice({ unpaid_transfer_days: 14 });
  await jerseyOrder(shop);
  await send();
  expectInBothParts(await mailbox.take(DANA), 'We keep your order until March 23, 2026.');
});

it('comes from the shop, in its accent with text that reads on it, and replies go to the owner', async () => {
  const settings = { shop_name: 'Hawks, "Kit" & Co', accent_color: '#ffdd00', mail_from: 'orders@shop.example' };
  const { mailbox, post, send } = await postOffice(settings);
  await post({ kind: 'registration', email: DANA });
  await send();
  const mail = await mailbox.take(DANA);
  expect(mail).toMatchObject({
    from: { name: settings.shop_name, address: settings.mail_from },
    replyTo: [{ address: OWNER }],
  });
  expect(mail.html).toMatch(/background:#ffdd00[^>]*><a [^>]*color:#000/);
});

it('keeps what people typed as text, in bodies and headers', async () => {
  const { shop, mailbox, post, send } = await postOffice();
  const markup = '<a href="https://elsewhere.example">{total}</a> $& Ñ';
  await jerseyOrder(shop, { billing: { ...NEW_YORK, firstName: markup }, note: markup });
  const subject = 'Hi\r\nBcc: spy@example.com =?UTF-8?B?SGk=?=';
  await post({
    kind: 'contact-message',
    name: 'Sam',
    email: 'sam@example.com',
    subject,
    message: `${markup}\n.\n\u001b[2JEnd`,
  });
  await send();

  expect(mailbox.mails.map(({ recipients }) => recipients)).toEqual([[DANA], [OWNER], [OWNER]]);
  for (const mail of mailbox.mails) {
    expectInBothParts(mail, markup);
    expect(mail.html).not.toContain('href="https://elsewhere');
    expect(mail.headers.map(({ key }) => key)).not.toContain('bcc');
  }
  const contact = await mailbox.take(OWNER, /^Message/);
  expect(contact.subject).toBe('Message from Sam: Hi Bcc: spy@example.com =?UTF-8?B?SGk=?=');
  expect(contact.replyTo).toMatchObject([{ address: 'sam@example.com' }]);
  expect(contact.text).toContain('> .\n> [2JEnd');
});

it('gives the tracking link at once, and asks for a review a week later', async () => {
  const { shop, mailbox, send } = await postOffice();
  const { order } = await jerseyOrder(shop);
  await putOrder(shop, RELEASED);
  await shipOrder(shop, order.id, { actor: 'owner', tracking: TRACKING });
  shop.wait(7 * DAY - 1);
  await send();
  const shipped = await mailbox.take(DANA, /on its way/);
  expectInBothParts(shipped, 'UPS', '1Z999');
  expect(linkIn(shipped.text)).toBe(TRACKING.url);
  expect(mailbox.mails).toHaveLength(2);

  shop.wait(1);
  await send();
  expect(linkIn((await mailbox.take(DANA, /^How is your order/)).text)).toMatch(
    /^https:\/\/shop.example\/product\/jersey\/\?review_key=\w+/,
  );
});

it('links to a carrier only by a web address', async () => {
  const { shop, mailbox, send } = await postOffice();
  const { order } = await jerseyOrder(shop);
  await putOrder(shop, RELEASED);
  await shipOrder(shop, order.id, { actor: 'owner', tracking: TRACKING });
  await shop.db.updateTable('shipments').set({ url: 'javascript:alert(1)' }).execute();
  await send();
  expect(linkIn((await mailbox.take(DANA, /on its way/)).text)).toBe(ORIGIN + orderPath(order));
});

it('says nothing once there is nothing to say', async () => {
  const { shop, post, send, states } = await postOffice();
  const { order } = await jerseyOrder(shop);
  await putOrder(shop, { payment: 'refunded' });
  await post({ kind: 'payment-due', orderId: order.id });
  await post({ kind: 'review-request', orderId: order.id });
  await post({ kind: 'password-reset', email: 'nobody@example.com' });
  await send();
  expect(await states()).toEqual(['skipped', 'sent', 'skipped', 'skipped', 'skipped']);
});
