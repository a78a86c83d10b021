import type { Order } from '~/core/orders/order';
import type { Messages } from '../../platform/outbox';
import type { Shop } from '../../platform/shop';
import { orderById } from '../orders';
import { passwordChanged, passwordReset, registration } from './account-letters';
import { proofAnswered, proofApproved, proofReady } from './approval-letters';
import { orderChanged, orderLink } from './change-letter';
import { html } from './html';
import type { Letter } from './letter';
import { invitation, testLetter } from './office-letters';
import { isOvertaken } from './overtaken';
import {
  contactMessage,
  orderForOwner,
  paidOnline,
  providerRefused,
  shopperChanged,
  shopperMessage,
} from './owner-letters';
import { plainText } from './plain-text';
import type { Entry } from './queue';
import { quotationLetter } from './quotation-letters';
import { orderShipped, shipmentUndone, trackingCorrected } from './shipment-letters';
import {
  orderCancelled,
  orderConfirmed,
  orderRefunded,
  paymentAsked,
  paymentDue,
  paymentReceived,
  reviewRequest,
} from './shopper-letters';
import { storeLater, storeMissed } from './store-letters';

type Written = Letter | null | Promise<Letter | null>;
type Writer<Payload> = (shop: Shop, payload: Payload) => Written;

/** An anonymised order has nobody left to write to, or about. */
function ofOrder<Payload extends { orderId: number }>(
  write: (shop: Shop, order: Order, payload: Payload) => Written,
): Writer<Payload> {
  return async (shop, payload) => {
    const order = await orderById(shop, payload.orderId);
    return order?.email ? write(shop, order, payload) : null;
  };
}

const WRITERS: { [Kind in keyof Messages]: Writer<Messages[Kind]> } = {
  'order-received': ofOrder((shop, order) => orderConfirmed(shop, order, 'received')),
  'order-paid': ofOrder((shop, order, { amount }) => paymentReceived(shop, order, 'paid', amount)),
  'part-paid': ofOrder((shop, order, { amount }) => paymentReceived(shop, order, 'partPaid', amount)),
  'payment-due': ofOrder(paymentDue),
  'transfer-due': ofOrder((shop, order) => orderConfirmed(shop, order, 'transferDue')),
  'payment-asked': ofOrder((shop, order, { message }) => paymentAsked(shop, order, 'asked', message)),
  'payment-overdue': ofOrder((shop, order) => paymentAsked(shop, order, 'overdue')),
  'order-shipped': ofOrder((shop, order, { shipmentId }) => orderShipped(shop, order, shipmentId)),
  'tracking-corrected': ofOrder((shop, order, { shipmentId }) => trackingCorrected(shop, order, shipmentId)),
  'shipment-undone': ofOrder(shipmentUndone),
  'order-refunded': ofOrder((shop, order, { amount, creditId }) => orderRefunded(shop, order, amount, creditId)),
  'order-changed': ofOrder((shop, order, { changeId }) => orderChanged(shop, order, changeId)),
  'order-link': ofOrder(orderLink),
  'order-cancelled': ofOrder((shop, order, { lapsed }) => orderCancelled(shop, order, lapsed)),
  'review-request': ofOrder(reviewRequest),
  'new-order': ofOrder((shop, order) => orderForOwner(shop, order, 'newOrder')),
  'paid-online': ofOrder((shop, order, { amount }) => paidOnline(shop, order, amount)),
  'order-flagged': ofOrder((shop, order, { detail }) => orderForOwner(shop, order, 'flagged', detail)),
  'dispute-closed': ofOrder((shop, order, { detail }) => orderForOwner(shop, order, 'disputeClosed', detail)),
  'provider-refused': (shop, { detail }) => providerRefused(shop, detail),
  'shopper-changed': ofOrder((shop, order, { changeId }) => shopperChanged(shop, order, changeId)),
  'shopper-message': ofOrder((shop, order, { text }) => shopperMessage(shop, order, text)),
  'proof-ready': ofOrder((shop, order, { message }) => proofReady(shop, order, message)),
  'proof-approved': ofOrder((shop, order, { answerId }) => proofApproved(shop, order, answerId)),
  'proof-answered': ofOrder((shop, order, { answerId }) => proofAnswered(shop, order, answerId)),
  quotation: quotationLetter,
  'store-later': ofOrder((shop, order, { day }) => storeLater(shop, order, day)),
  'store-missed': ofOrder(storeMissed),
  'contact-message': contactMessage,
  registration: (shop, { email }) => registration(shop, email),
  'password-reset': (shop, { email }) => passwordReset(shop, email),
  'password-changed': (shop, { email }) => passwordChanged(shop, email),
  invitation: (shop, { email }) => invitation(shop, email),
  test: (shop, { email }) => testLetter(shop, email),
};

/** Writes an outbox entry's letter from the shop as it is now. Null when there is no longer anything to say. */
export async function letterFor(
  shop: Shop,
  entry: Pick<Entry, 'kind' | 'payload' | 'done_at'>,
): Promise<Letter | null> {
  if (entry.done_at === null && (await isOvertaken(shop, entry.kind, entry.payload))) return null;
  const letter = await WRITERS[entry.kind](shop, JSON.parse(entry.payload));
  return letter && { ...letter, subject: letter.subject.replace(/[\s\p{Cc}]+/gu, ' ') };
}

export interface Mail extends Pick<Letter, 'to' | 'replyTo' | 'subject'> {
  text: string;
  html: string;
}

export async function render({ settings }: Shop, letter: Letter, origin: string): Promise<Mail | null> {
  const { to, replyTo, subject } = letter;
  const sheet = { ...letter, origin, blocks: await letter.body() };
  if (sheet.blocks.length === 0) return null;
  return { to, replyTo, subject, text: plainText(sheet, settings), html: html(sheet, settings) };
}
