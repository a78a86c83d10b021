import type { Answers, Group, Line } from '../fields/answers';
import { groupBy } from '../lists/group-by';
import { sum } from '../money/money';
import { enteredGroup } from '../orders/corrections';
import type { Order } from '../orders/order';
import { isReplacement } from '../orders/units';

/** One add to the cart, as an order remembers it. */
export interface EnteredGroup {
  /** Its place among the order's groups; for a kit, that of its first. */
  position: number;
  productId: number;
  name: string;
  group: Group;
}

/** An order's groups as its cart held them, with changes: the groups of a kit are one again. */
export function enteredGroups({ groups }: Pick<Order, 'groups'>): EnteredGroup[] {
  return groups.flatMap((sold, position) => {
    const { kit, productId, name } = sold;
    if (!kit) return { position, productId, name, group: enteredGroup(sold) };
    if (groups.findIndex((other) => other.kit?.id === kit.id) < position) return [];

    const byPlayer = new Map<number | undefined, Answers>();
    for (const each of groups.filter((other) => other.kit?.id === kit.id && other.kit.leads)) {
      const units = each.lines.flatMap(({ entered }) => entered.units);
      for (const [at, answers] of units.entries()) byPlayer.set(each.kit?.players[at], answers);
    }
    let player = 0;
    const lines = kit.lines.map((line) => ({
      ...line,
      units: Array.from({ length: line.quantity }, () => byPlayer.get(++player) ?? {}),
    }));
    return { position, productId: kit.productId, name: kit.name, group: { answers: sold.entered, lines } };
  });
}

/** Each of a group's units by itself, in the order of their numbers. */
export function unitsOf({ lines }: Group): (Pick<Line, 'variationId' | 'choices'> & { answers: Answers })[] {
  return lines.flatMap(({ variationId, choices, quantity, units }) =>
    Array.from({ length: quantity }, (_, at) => ({ variationId, choices, answers: units[at] ?? {} })),
  );
}

/**
 * An order's groups for a cart again: one line for each variation, without remakes, and without what was taken off
 * before it left, unless that was everything. `numbers` are those that the units have on the order.
 */
export function wantedGroups(
  order: Pick<Order, 'groups' | 'units' | 'revision'>,
): (EnteredGroup & { numbers: number[] })[] {
  const sold = order.units.filter((unit) => !isReplacement(unit));
  const kept = sold.filter(({ creditId, shipmentId }) => creditId === null || shipmentId !== null);
  return enteredGroups(order).flatMap((entered) => {
    // A cart may hold millions of plain goods, and most orders are as they were placed.
    const all = sum(entered.group.lines.map(({ quantity }) => quantity));
    if (order.revision === 1) return { ...entered, numbers: Array.from({ length: all }, (_, at) => at + 1) };
    const kitId = order.groups[entered.position]?.kit?.id;
    const wanted = new Set<number>();
    for (const { group, number, count } of kept.length > 0 ? kept : sold) {
      const kit = order.groups[group]?.kit;
      if (kit ? kit.id !== kitId : group !== entered.position) continue;
      for (let at = number; at < number + count; at++) wanted.add(kit?.players[at - 1] ?? at);
    }
    const units = unitsOf(entered.group).flatMap((unit, at) => (wanted.has(at + 1) ? { ...unit, number: at + 1 } : []));
    const byLine = [
      ...groupBy(units, ({ variationId, choices }) =>
        JSON.stringify([variationId, Object.entries(choices).sort()]),
      ).values(),
    ];
    const isNumbered = entered.group.lines.some((line) => line.units.length > 0);
    const lines = byLine.map((alike) => {
      const [{ variationId, choices }] = alike;
      return {
        variationId,
        choices,
        quantity: alike.length,
        units: isNumbered ? alike.map(({ answers }) => answers) : [],
      };
    });
    const numbers = byLine.flat().map(({ number }) => number);
    return lines.length > 0 ? { ...entered, group: { ...entered.group, lines }, numbers } : [];
  });
}
