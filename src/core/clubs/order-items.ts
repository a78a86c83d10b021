import { type Draft, type DraftUnit, openDraft } from '../changes/draft';
import { type Item, itemsOf } from '../changes/items';
import { cleanText } from '../fields/clean';
import { groupBy } from '../lists/group-by';
import { type Money, sum } from '../money/money';
import type { Order } from '../orders/order';
import { countOf, isReplacement, type Unit } from '../orders/units';
import { numberOf, type PlayerItem, wearerIn } from './players';
import { earnedShares, earnsForClub, isKept } from './share';

type Garments = [DraftUnit, ...DraftUnit[]];

/** One garment, pile or kit of a store's order that has not come off it. */
export interface Outfit extends Omit<PlayerItem, 'state'> {
  units: Garments;
  numberId: string | null;
}

/** What one item of an order has earned the club. */
export interface ItemEarning {
  position: number;
  item: string;
  count: number;
  amount: Money;
}

export function outfitsOf(draft: Pick<Draft, 'groups'>, isOn: (each: DraftUnit) => boolean): Outfit[] {
  return itemsOf(draft).flatMap((item) => {
    const units = item.groups.flatMap((group) => group.units).filter(isOn);
    const together = groupBy(units, ({ player, unit }) => `${player} ${isReplacement(unit)}`);
    return [...together.values()].map((own) => outfitOf(item, own));
  });
}

function outfitOf({ position, productId, name: item, groups }: Item, units: Garments): Outfit {
  const [{ group: first }] = groups;
  const { numberId = null, nameId = null } = first.storeItem ?? {};
  const groupOf = ({ unit }: DraftUnit) => groups.find((each) => each.position === unit.group)?.group ?? first;
  const sizeOf = (each: DraftUnit) =>
    each.line.choices.find(({ name }) => name === groupOf(each).storeItem?.sizeName)?.value ?? '';
  // Once a kit's jersey is refunded, its shorts keep no number.
  const printed = (fieldId: string | null) =>
    fieldId === null
      ? undefined
      : units
          .filter((each) => groupOf(each).kit?.fieldIds.includes(fieldId) ?? true)
          .map(
            ({ entered, answers }) => entered[fieldId]?.text ?? answers.find((each) => each.fieldId === fieldId)?.text,
          )
          .find(Boolean);
  const lead = units.find((each) => groupOf(each).kit?.leads) ?? units[0];
  return {
    ...{ ...wearerIn(first.entered), position, productId, item, units, numberId },
    parts: first.kit ? units.map((each) => `${groupOf(each).name} ${sizeOf(each)}`.trim()).join(', ') : '',
    printed: cleanText(printed(nameId)),
    number: numberOf(printed(numberId)),
    size: sizeOf(lead),
    count: isReplacement(lead.unit) ? 0 : lead.unit.count,
  };
}

/** Who has what in a store's order, as it stands. */
export function playerItemsOf(order: Order, pendingCredits: ReadonlySet<number>): PlayerItem[] {
  if (order.cancelledAt !== null) return [];
  const outfits = outfitsOf(openDraft(order), ({ unit }) => isKept(unit, pendingCredits));
  return outfits.map(({ units, numberId: _, ...outfit }) => {
    const isSent = units.every(({ unit }) => unit.shipmentId !== null);
    return { ...outfit, state: isSent ? 'sent' : earnsForClub(order) ? 'ordered' : 'awaiting' };
  });
}

export function earningsOf(order: Order, pendingCredits: ReadonlySet<number>): ItemEarning[] {
  const shares = earnedShares(order, pendingCredits);
  const draft = openDraft(order);
  const isSold = (unit: Unit) => earnsForClub(order) && isKept(unit, pendingCredits);
  const outfits = outfitsOf(draft, ({ unit }) => isSold(unit));
  return itemsOf(draft).map(({ position, name, groups }) => {
    const own = new Set(groups.map((group) => group.position));
    return {
      ...{ position, item: name, count: countOf(outfits.filter((outfit) => outfit.position === position)) },
      amount: sum(order.units.map(({ group }, at) => (own.has(group) ? (shares[at] ?? 0) : 0))),
    };
  });
}
