import { itemName } from '../cart/view';
import { groupBy } from '../lists/group-by';
import type { ShownAnswer } from '../pricing/model';
import type { Order } from './order';
import type { Shipment } from './shipment';
import { countOf, isInJob, type Unit } from './units';

/** Some of a line's units, as their shopper knows them. */
export interface PackedLine {
  lineId: number;
  name: string;
  count: number;
  /** The answers that they share. Empty where their own answers are enough to know them by. */
  shared: string;
  /** Each with its own answers, or with no text if it was left blank. None for a line of plain goods. */
  garments: { number: number; text: string }[];
}

export interface ShipmentView extends Shipment {
  goods: PackedLine[];
}

export function unitsIn({ units }: Pick<Order, 'units'>, shipmentId: number): Unit[] {
  return units.filter((unit) => unit.shipmentId === shipmentId);
}

/** On one line, and without the files. */
export function answersInBrief(
  answers: readonly Pick<ShownAnswer, 'label' | 'text' | 'internal' | 'uploads'>[],
): string {
  return answers
    .flatMap(({ label, text, internal, uploads }) => (internal || uploads.length > 0 ? [] : `${label}: ${text}`))
    .join(' · ');
}

export function packedLines({ groups }: Pick<Order, 'groups'>, units: readonly Unit[]): PackedLine[] {
  const unitsOf = groupBy(units, ({ lineId }) => lineId);
  const written = (answers: ShownAnswer[] = []) =>
    answers.flatMap(({ internal, text }) => (internal ? [] : text)).join(' · ');
  return groups.flatMap(({ name, lines, answers: shared }) =>
    lines.flatMap(({ id, choices, answers }) => {
      const own = unitsOf.get(id);
      if (!own) return [];
      const answersOf = groupBy(answers, ({ unit }) => unit);
      const garments = own.map(({ number }) => ({ number, text: written(answersOf.get(number)) }));
      const isKnown = answers.length > 0 && groups.filter((each) => each.name === name).length === 1;
      return {
        ...{
          lineId: id,
          name: itemName(name, choices),
          count: countOf(own),
          shared: isKnown ? '' : answersInBrief(shared),
        },
        garments: answers.some(({ internal }) => !internal) ? garments : [],
      };
    }),
  );
}

/** What has left and, once something has, what has not. */
export function describeShipments(order: Order): { shipments: ShipmentView[]; toCome: PackedLine[] } {
  const left = order.shipments.length > 0 ? order.units.filter((unit) => isInJob(order, unit)) : [];
  return {
    shipments: order.shipments.map((each) => ({ ...each, goods: packedLines(order, unitsIn(order, each.id)) })),
    toCome: packedLines(order, left),
  };
}
