import { groupBy } from '~/core/lists/group-by';
import { sum } from '~/core/money/money';
import type { OrderLine } from '~/core/orders/order';
import type { WorkLine, WorkUnit } from '~/core/orders/work';

// An order stores runs of item numbers, so a change splits a size into several lines. People count by size.

/** Whether it left the order before it was sent. */
export function isTakenOff({ state, refunded }: WorkUnit): boolean {
  return refunded && state === 'removed';
}

/** One line for each variation, and after those the same for what was taken off, which is then in no count of goods. */
export function gatherGoods(lines: readonly WorkLine[]): WorkLine[] {
  const variations = [...groupBy(lines, ({ sku, choices }) => JSON.stringify([sku, choices])).values()];
  return [false, true].flatMap((isOff) =>
    variations.flatMap((alike) => {
      const isMeant = (unit: WorkUnit) => isTakenOff(unit) === isOff;
      const own = alike.filter(({ units }) => units.some(isMeant));
      const units = own.flatMap((line) => line.units.filter(isMeant));
      if (units.length === 0) return [];
      return {
        ...alike[0],
        units,
        quantity: sum(units.map(({ count }) => count)),
        backordered: !isOff && own.some(({ backordered }) => backordered),
        personalised: own.some(({ personalised }) => personalised),
        answers: own.flatMap(({ answers }) => answers),
      };
    }),
  );
}

type PricedLine = Pick<OrderLine, 'key' | 'choices' | 'quantity' | 'rows'>;

/** One line for each variation at each price. A free remake has no price, and so stays apart. */
export function gatherPrices(lines: readonly PricedLine[]): PricedLine[] {
  const rowKey = ({ kind, fieldId, label, each }: PricedLine['rows'][number]) =>
    JSON.stringify([kind, fieldId, label, each]);
  const lineKey = ({ choices, rows }: PricedLine) =>
    JSON.stringify([choices, rows.filter(({ kind }) => kind === 'base').map(rowKey)]);
  return [...groupBy(lines, lineKey).values()].map((alike) => {
    const rows = alike.flatMap((line) => line.rows);
    return {
      ...alike[0],
      quantity: sum(alike.map(({ quantity }) => quantity)),
      rows: [...groupBy(rows, rowKey).values()].map((same) => ({
        ...same[0],
        count: sum(same.map(({ count }) => count)),
        amount: sum(same.map(({ amount }) => amount)),
      })),
    };
  });
}
