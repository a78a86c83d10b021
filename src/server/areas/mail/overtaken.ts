import { unapproved } from '~/core/approvals/approval';
import { balanceDue, keptOf } from '~/core/orders/balance';
import type { Order } from '~/core/orders/order';
import { isInHouse, isOnHold } from '~/core/orders/states';
import { awaitsTransfer } from '~/core/payments/bank-transfer';
import { isOwing, isPayable } from '~/core/payments/pay-page';
import { dayAt } from '~/core/time/zone';
import type { Context } from '../../platform/context';
import type { Messages } from '../../platform/outbox';
import { openFlags, orderById, orderHistory, ordersToAnonymise } from '../orders';
import { disputesOf, isUnderWay, refundsOf, standsAgainstShop } from '../payments';

type OrderKind = {
  [Kind in keyof Messages]: Messages[Kind] extends { orderId: number } ? Kind : never;
}[keyof Messages];
type Test<Payload> = (order: Order, ctx: Context, payload: Payload) => boolean | Promise<boolean>;

const isOff = (order: Order): boolean =>
  order.fulfilment === 'cancelled' || order.payment === 'refunded' || isOnHold(order);
const hasLeft = ({ fulfilment }: Order): boolean => fulfilment === 'shipped' || fulfilment === 'delivered';
/** A hold stops a pickup from being collected, but not a parcel that has left. */
const isAwaited = ({ shipments, fulfilment, totals }: Order, shipmentId: number | null): boolean =>
  shipments.some(({ id, deliveredAt }) => id === shipmentId && deliveredAt === null) &&
  !(fulfilment === 'waiting' && totals.shipping?.pickup);
const isClaimed = async (ctx: Context, { id }: Order): Promise<boolean> =>
  (await disputesOf(ctx, id)).some(standsAgainstShop);

/** Every kind of mail about an order says here what makes it untrue, or useless, while it waits to be sent. */
const OVERTAKEN: { [Kind in OrderKind]: Test<Messages[Kind]> } = {
  // For an order paid on delivery, it is the mail that says how much to have ready.
  'order-received': (order) =>
    isOff(order) ||
    (order.payment === 'failed' && !order.onTerms) ||
    (hasLeft(order) && order.payment !== 'unpaid' && !isOwing(order)),
  'order-paid': isOff,
  'part-paid': (order) => order.fulfilment === 'cancelled' || keptOf(order) <= 0 || balanceDue(order) <= 0,
  'payment-due': (order) => !isPayable(order),
  'transfer-due': (order) => !awaitsTransfer(order),
  'payment-asked': (order) => !isOwing(order),
  'payment-overdue': async (order, ctx) => !(await mayBeReminded(ctx, order)),
  'order-shipped': (order, _, { shipmentId }) => !isAwaited(order, shipmentId),
  'tracking-corrected': (order, _, { shipmentId }) => !isAwaited(order, shipmentId),
  'shipment-undone': ({ fulfilment }) => !isInHouse(fulfilment),
  async 'order-refunded'({ id }, ctx, { amount, creditId }) {
    const alike = (await refundsOf(ctx, id)).filter((refund) =>
      creditId ? refund.creditId === creditId : refund.amount === amount,
    );
    return alike.length > 0 && !alike.some(isUnderWay);
  },
  'order-changed': ({ fulfilment }) => fulfilment === 'cancelled',
  'order-link': ({ fulfilment }) => fulfilment === 'cancelled',
  'order-cancelled': () => false,
  'review-request': async (order, ctx) =>
    isOff(order) ||
    isInHouse(order.fulfilment) ||
    (await ordersToAnonymise(ctx)).includes(order.id) ||
    isClaimed(ctx, order),
  'new-order': ({ fulfilment }) => fulfilment === 'cancelled',
  'paid-online': () => false,
  async 'order-flagged'({ id }, ctx, { detail }) {
    const names = (each: { detail: string }) => each.detail === detail;
    return (await orderHistory(ctx, id)).some(names) && !(await openFlags(ctx, id)).some(names);
  },
  'dispute-closed': () => false,
  'shopper-changed': () => false,
  'shopper-message': () => false,
  'proof-ready': (order) => !unapproved(order).some(({ approval }) => approval === 'awaited'),
  'proof-approved': isOff,
  'proof-answered': () => false,
  'store-later': (order, _, { day }) => isOff(order) || order.dispatchOn !== day,
  'store-missed': () => false,
};

/** Whether the order is overdue, and its customer has neither disputed a payment nor been erased. */
export async function mayBeReminded(ctx: Context, order: Order): Promise<boolean> {
  const { dueOn, customerId, id } = order;
  if (!isOwing(order) || !dueOn || dueOn >= dayAt(ctx.now(), ctx.settings.time_zone)) return false;
  if (customerId === null || (await ordersToAnonymise(ctx, customerId)).includes(id)) return false;
  return !(await isClaimed(ctx, order));
}

/** Whether events have overtaken a mail since it was queued. */
export async function isOvertaken(ctx: Context, kind: keyof Messages, payload: string): Promise<boolean> {
  if (!isAboutOrder(kind)) return false;
  const message = JSON.parse(payload);
  const order = await orderById(ctx, message.orderId);
  return order !== null && OVERTAKEN[kind](order, ctx, message);
}

function isAboutOrder(kind: keyof Messages): kind is OrderKind {
  return Object.hasOwn(OVERTAKEN, kind);
}
