import { groupBy } from '~/core/lists/group-by';
import type { Order } from '~/core/orders/order';
import { isOnHold } from '~/core/orders/states';
import { takenOffAs, unitState } from '~/core/orders/units';
import type { WorkOrder } from '~/core/orders/work';
import type { ShownAnswer } from '~/core/pricing/model';
import { printFaults } from '../../areas/lettering';
import { describeOrder, type OrderEvent } from '../../areas/orders';
import type { Context } from '../../platform/context';

/**
 * Names each part that it takes, so that no amount can come along. A hidden input may be a formula of the price, so
 * it is left out unless asked for.
 */
export function workOrder(ctx: Context, order: Order, { withHidden = false } = {}): WorkOrder {
  const { id, placedAt, fulfilment, dispatchOn, note, phone, billing, totals, shipments } = order;
  const unitsOf = groupBy(order.units, ({ lineId }) => lineId);
  const { shipping: address, creditedUnits } = describeOrder(ctx, order);
  const proofed = order.groups.map((group, position) => {
    const credited = creditedUnits.filter((unit) => unit.group === position);
    return group.lettering && { credited, printFaults: printFaults({ ...group, credited }) };
  });
  const unpriced = (answers: ShownAnswer[]) =>
    answers
      .filter(({ internal }) => withHidden || !internal)
      .map(({ fieldId, unit, label, text, color, colors, uploads, internal, goods }) => ({
        fieldId,
        unit,
        label,
        text,
        color,
        colors,
        uploads,
        internal,
        goods,
      }));
  return {
    ...{ id, placedAt, fulfilment, dispatchOn, note, phone, shipments },
    name: `${billing.firstName} ${billing.lastName}`.trim(),
    purchaseOrder: order.purchaseOrder,
    onHold: isOnHold(order),
    isDayFixed: order.dispatchTerms === undefined,
    ...(order.store && { store: order.store }),
    address,
    delivery: totals.shipping && { label: totals.shipping.label, pickup: Boolean(totals.shipping.pickup) },
    groups: order.groups.map(({ name, answers, lines, lettering }, position) => ({
      name,
      lettering,
      ...proofed[position],
      answers: unpriced(answers),
      lines: lines.map(
        ({ id: lineId, sku, picture, choices, quantity, backordered, color, size, answers, unitPrices }) => ({
          ...{ sku, quantity, backordered, color, size },
          units: (unitsOf.get(lineId) ?? []).map((unit) => {
            const { number, count, shipmentId, awaitsPayment, remakeOf, approval } = unit;
            const off = takenOffAs(order, unit);
            return {
              ...{ number, count, shipmentId, state: unitState(order, unit), refunded: unit.creditId !== null },
              ...(off && { off }),
              ...(awaitsPayment && { awaitsPayment }),
              ...(remakeOf !== undefined && { remakeOf }),
              ...(approval && { approval }),
            };
          }),
          personalised: unitPrices.some(({ number }) => number !== null),
          pictureKey: picture?.key ?? null,
          choices: choices.map(({ value }) => value),
          choiceNames: choices.map(({ name }) => name),
          answers: unpriced(answers),
        }),
      ),
    })),
  };
}

/** Progress, shipments and corrections. The reason for a new state, or a note on a proof, may name an amount, so it is left out. */
export function workHistory(history: OrderEvent[]): OrderEvent[] {
  return history.flatMap((event) => {
    if (event.kind === 'corrected' || event.kind === 'shipment') return event;
    return event.kind === 'fulfilment' || event.kind === 'approval' ? { ...event, detail: '' } : [];
  });
}
