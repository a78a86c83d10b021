import { lacksApproval } from '~/core/approvals/approval';
import { FULFILMENT_WORDS } from '~/core/office/order-words';
import type { Order } from '~/core/orders/order';
import { type LinePick, pickFromLines } from '~/core/orders/pick-units';
import { isWebAddress, NO_TRACKING, type Shipment, type Tracking, trackingText } from '~/core/orders/shipment';
import { unitsIn } from '~/core/orders/shipment-view';
import { isOnHold, QUEUED } from '~/core/orders/states';
import { listUnits } from '~/core/orders/unit-names';
import { countOf, isInJob, type Unit, type UnitPick, unitState, wholeUnits } from '~/core/orders/units';
import { announceShipment } from '../../areas/mail';
import * as orders from '../../areas/orders';
import { Refusal } from '../../platform/refusal';
import type { Shop, Transaction } from '../../platform/shop';
import { lockOrderAsShown, type OrderAction, refuseIfChanged } from './order-version';
import { refreshOrder } from './refresh-order';

const MAX_TRACKING = 500;

export interface ShipRequest extends OrderAction {
  /** Names the request. Sent again, it ships nothing more. */
  key?: string | undefined;
  /** With neither of these, all that is left. */
  units?: UnitPick[] | undefined;
  lines?: LinePick[] | undefined;
  tracking?: Tracking | undefined;
}

/** Records that goods have left, or for a pickup that they are ready, and tells the shopper. Gives the order as it then is. */
export function shipOrder(shop: Shop, orderId: number, request: ShipRequest): Promise<Order> {
  const { key, units, lines, tracking = NO_TRACKING, version, actor } = request;
  return shop.transaction(async (tx) => {
    checkTracking(tracking);
    const order = await orders.lockOrder(tx, orderId);
    if (await orders.isRepeat(tx, orderId, key, ['ship', units, lines, tracking])) return order;
    await refuseIfChanged(tx, orderId, version);
    refuseUnlessQueued(order, 'shipped');

    const shipment = await pack(tx, order, units ?? unitsToShip(order, lines), tracking, actor);
    await announceShipment(tx, orderId, shipment.id);
    return refreshOrder(tx, orderId, { actor });
  });
}

/** Records that one shipment has arrived or been collected. Without one, all of the order has, shipped first or not. */
export function markDelivered(
  shop: Shop,
  orderId: number,
  { shipmentId, version, actor }: OrderAction & { shipmentId?: number | undefined },
): Promise<Order> {
  return shop.transaction(async (tx) => {
    const order = await lockOrderAsShown(tx, orderId, version);
    // A hold keeps goods on the shelf, but cannot stop a parcel that has left.
    const hasLeft = order.fulfilment === 'shipped' || (shipmentId !== undefined && !order.totals.shipping?.pickup);
    if (!hasLeft) refuseUnlessQueued(order, 'handed over');
    const arriving = shipmentId === undefined ? [...order.shipments] : [shipmentOf(order, shipmentId)];
    if (shipmentId !== undefined) {
      if (arriving[0]?.deliveredAt !== null) throw new Refusal('That shipment is already marked as delivered.');
      const detail = listUnits(order, unitsIn(order, shipmentId));
      await orders.recordEvent(tx, orderId, { actor, kind: 'shipment', value: 'delivered', detail });
    }
    const rest = shipmentId === undefined ? unitsToShip(order) : [];
    if (rest.length > 0) arriving.push(await pack(tx, order, rest, NO_TRACKING, actor));
    for (const { id, deliveredAt } of arriving) await orders.setDelivered(tx, id, deliveredAt ?? tx.now());
    return refreshOrder(tx, orderId, { actor });
  });
}

export function shipmentOf(order: Order, id: number): Shipment {
  const shipment = order.shipments.find((each) => each.id === id);
  if (!shipment) throw new Refusal(`Order ${order.id} has no such shipment.`);
  return shipment;
}

export function checkTracking({ carrier, number, url }: Tracking): void {
  if ([carrier, number, url].some((part) => part.length > MAX_TRACKING)) {
    throw new Refusal(`Each part of the tracking can be at most ${MAX_TRACKING} characters.`);
  }
  if (url && !(isWebAddress(url) && URL.canParse(url))) {
    throw new Refusal('The tracking address must start with https:// or http://.');
  }
}

function refuseUnlessQueued(order: Order, wanted: string): void {
  const { id, fulfilment } = order;
  if (QUEUED.includes(fulfilment)) return;
  if (fulfilment === 'gathering')
    throw new Refusal(`Order ${id} waits for its club store to close, so it cannot be ${wanted}.`);
  if (fulfilment === 'approval')
    throw new Refusal(`The proof of order ${id} is not approved yet, so it cannot be ${wanted}.`);
  const waiting = isOnHold(order) ? 'on hold over its payment' : 'not paid yet';
  const why = fulfilment === 'waiting' ? waiting : `already ${FULFILMENT_WORDS[fulfilment].toLowerCase()}`;
  throw new Refusal(`Order ${id} is ${why}, so it cannot be ${wanted}.`);
}

/** Of a line, what is made goes first. */
function unitsToShip(order: Order, lines?: LinePick[]): UnitPick[] {
  const left = order.units.filter((unit) => isInJob(order, unit));
  if (!lines) return wholeUnits(left);
  // Too high a count is refused below, by what is left and not by what was sold.
  const isCount = (pick: LinePick) => 'units' in pick && Number.isInteger(pick.units) && pick.units > 0;
  orders.checkLines(
    order,
    lines.map((pick) => (isCount(pick) ? { line: pick.line, units: 1 } : pick)),
  );
  const madeFirst = ['made', 'to-make'].flatMap((state) => left.filter((unit) => unitState(order, unit) === state));
  for (const line of new Set(lines.map((pick) => pick.line))) {
    const own = lines.filter((pick) => pick.line === line);
    const asked = countOf(own.map((pick) => ({ count: 'item' in pick ? 1 : pick.units })));
    if (countOf(pickFromLines(madeFirst, own)) === asked) continue;
    const count = countOf(left.filter(({ lineId }) => lineId === line));
    throw new Refusal(
      count < asked
        ? `Line ${line} has ${count === 0 ? 'nothing' : `only ${count}`} left to ship.`
        : `An item that you named on line ${line} has been shipped or refunded.`,
    );
  }
  return pickFromLines(madeFirst, lines);
}

async function pack(
  tx: Transaction,
  order: Order,
  picks: UnitPick[],
  tracking: Tracking,
  actor: string,
): Promise<Shipment> {
  const units = await orders.takeUnits(tx, order, picks);
  if (units.length === 0) throw new Refusal('Choose at least one item to ship.');
  const gone = units.find((unit) => !isInJob(order, unit));
  if (gone)
    throw new Refusal(`Item ${gone.number} has been ${gone.removed ? 'removed' : 'shipped or refunded'} already.`);
  const unapproved = units.filter(lacksApproval);
  if (unapproved.length > 0) {
    throw new Refusal(
      `A proof has not been approved yet: ${listUnits(order, unapproved)}. Ship the rest, or record the approval.`,
    );
  }
  const unpaid = units.filter(({ awaitsPayment }) => awaitsPayment);
  if (unpaid.length > 0) {
    if (order.paidAt === null && order.deposit !== undefined) {
      throw new Refusal(
        `The balance of order ${order.id} has not been paid yet. Record the payment, or release the order.`,
      );
    }
    throw new Refusal(
      `A change has not been paid for yet: ${listUnits(order, unpaid)}. Ship the rest, record the payment, or release the order.`,
    );
  }

  const shipment = await orders.addShipment(tx, tracking);
  const packed = units.map((unit): Unit => ({ ...unit, shipmentId: shipment.id, inProduction: true }));
  await orders.saveUnits(tx, order.id, packed);
  const leavesSome = countOf(units) < countOf(order.units.filter((unit) => isInJob(order, unit)));
  if (leavesSome) await orders.raiseRevision(tx, order.id);
  const goods = leavesSome || order.shipments.length > 0 ? listUnits(order, units) : '';
  const detail = [goods, trackingText(tracking)].filter(Boolean).join('. ');
  await orders.recordEvent(tx, order.id, { actor, kind: 'shipment', value: 'sent', detail });
  return shipment;
}
