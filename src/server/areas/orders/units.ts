import type { Selectable } from 'kysely';
import { lacksApproval } from '~/core/approvals/approval';
import type { Order } from '~/core/orders/order';
import type { LinePick } from '~/core/orders/pick-units';
import { countOf, isInJob, type OrderCharge, takeFrom, type Unit, type UnitPick, unitKey } from '~/core/orders/units';
import { batches } from '../../platform/db/batches';
import { toBit } from '../../platform/db/tables';
import { Refusal } from '../../platform/refusal';
import type { Transaction } from '../../platform/shop';
import { db, type UnitsTable } from './tables';

export function unitFromRow(row: Selectable<UnitsTable>): Unit {
  const { number, count, amount, discount, revision, made_at, made_by, made_outdated } = row;
  return {
    ...{ group: row.group_position, number, count, lineId: row.line_id, amount, discount, revision },
    taxes: JSON.parse(row.taxes),
    made: made_at === null ? null : { at: made_at, actor: made_by ?? '', outdated: made_outdated === 1 },
    creditId: row.credit_id,
    shipmentId: row.shipment_id,
    restocked: row.restocked === 1,
    ...(row.waived > 0 && { waived: row.waived }),
    ...(row.awaits_payment === 1 && { awaitsPayment: true }),
    ...(row.in_production === 1 && { inProduction: true }),
    ...(row.remake_of !== null && { remakeOf: row.remake_of }),
    ...(row.approval !== null && { approval: row.approval }),
  };
}

function rowOf(order_id: number, { number, count, amount, discount, revision, made, ...unit }: Unit): UnitsTable {
  return {
    ...{ order_id, group_position: unit.group, number, count, line_id: unit.lineId, amount, discount, revision },
    taxes: JSON.stringify(unit.taxes),
    made_at: made?.at ?? null,
    made_by: made?.actor ?? null,
    made_outdated: toBit(made?.outdated ?? false),
    credit_id: unit.creditId,
    shipment_id: unit.shipmentId,
    restocked: toBit(unit.restocked),
    waived: unit.waived ?? 0,
    awaits_payment: toBit(unit.awaitsPayment ?? false),
    in_production: toBit(unit.inProduction ?? false),
    remake_of: unit.remakeOf ?? null,
    approval: unit.approval ?? null,
  };
}

const CHANGING = [
  ...(['count', 'amount', 'discount', 'taxes', 'revision', 'credit_id', 'shipment_id', 'restocked'] as const),
  ...(['made_at', 'made_by', 'made_outdated', 'line_id', 'waived', 'awaits_payment', 'remake_of'] as const),
  ...(['approval', 'in_production'] as const),
];

export async function addUnits(tx: Transaction, orderId: number, units: readonly Unit[]): Promise<void> {
  for (const batch of batches(units.map((unit) => rowOf(orderId, unit))))
    await db(tx).insertInto('order_units').values(batch).execute();
}

/** Stores new and changed units whole, so the caller must have read them under the order's lock. */
export async function saveUnits(tx: Transaction, orderId: number, units: readonly Unit[]): Promise<void> {
  for (const batch of batches(units)) {
    await db(tx)
      .insertInto('order_units')
      .values(batch.map((unit) => rowOf(orderId, unit)))
      .onConflict((conflict) =>
        conflict
          .columns(['order_id', 'group_position', 'number'])
          .doUpdateSet(({ ref }) => Object.fromEntries(CHANGING.map((column) => [column, ref(`excluded.${column}`)]))),
      )
      .execute();
  }
}

/** Stops the shopper changing these. One whose proof is not approved is on no sheet. The caller holds the order's lock. */
export async function putInProduction(tx: Transaction, order: Order, units: readonly Unit[]): Promise<void> {
  const begun = units.filter((unit) => !unit.inProduction && isInJob(order, unit) && !lacksApproval(unit));
  await saveUnits(
    tx,
    order.id,
    begun.map((unit) => ({ ...unit, inProduction: true })),
  );
}

export async function saveCharges(tx: Transaction, orderId: number, charges: readonly OrderCharge[]): Promise<void> {
  await db(tx)
    .updateTable('orders')
    .set({ charges: JSON.stringify(charges) })
    .where('id', '=', orderId)
    .execute();
}

/** The picked units, and what is left of the piles that gave only some. Stores nothing. */
export function resolvePicks(order: Order, picks: readonly UnitPick[]): { taken: Unit[]; rests: Unit[] } {
  const unpicked = new Map(order.units.map((unit) => [unitKey(unit), unit]));
  const parts = picks.map(({ key, count }) => {
    const unit = unpicked.get(key);
    if (!unit) throw new Refusal(`Order ${order.id} has no such item, or it was chosen twice.`);
    if (!Number.isInteger(count) || count < 1 || count > unit.count) {
      throw new Refusal(
        `Of item ${unit.number}, choose ${unit.count === 1 ? 'only 1' : `between 1 and ${unit.count}`}.`,
      );
    }
    unpicked.delete(key);
    return takeFrom(unit, count);
  });
  return { taken: parts.map(({ taken }) => taken), rests: parts.flatMap(({ rest }) => rest ?? []) };
}

/** Makes each pick a unit of its own, and gives those. The caller holds the order's lock. */
export async function takeUnits(tx: Transaction, order: Order, picks: readonly UnitPick[]): Promise<Unit[]> {
  const { taken, rests } = resolvePicks(order, picks);
  if (rests.length > 0) await saveUnits(tx, order.id, [...rests, ...taken]);
  return taken;
}

/** Refuses a line or an item that the order never had, and more units than it had. */
export function checkLines(order: Order, picks: readonly LinePick[]): void {
  for (const pick of picks) {
    const own = order.units.filter(({ lineId }) => lineId === pick.line);
    const [first, sold] = [own[0]?.number, countOf(own)];
    if (first === undefined) throw new Refusal(`Order ${order.id} has no line ${pick.line}.`);
    if ('item' in pick) {
      if (pick.item < first || pick.item >= first + sold)
        throw new Refusal(`Line ${pick.line} has no item ${pick.item}.`);
    } else if (!Number.isInteger(pick.units) || pick.units < 1 || pick.units > sold) {
      throw new Refusal(
        `From line ${pick.line}, choose ${sold === 1 ? 'only 1 unit' : `between 1 and ${sold} units`}.`,
      );
    }
  }
}
