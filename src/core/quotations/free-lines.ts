import type { OrderGroup } from '../orders/order';
import type { Charge, Share } from '../orders/totals';
import type { PriceRow } from '../pricing/model';
import type { FreeLine } from './details';

/** The product of a line that staff wrote by hand. No product has this id. */
export const NO_PRODUCT: number = 0;

/** Its line and its fees, as for any group. It weighs nothing, and is handed over with the rest. */
export function chargesOfFreeLine({ quantity, price, taxed }: FreeLine): Charge[] {
  return [
    { amount: price * quantity, taxClass: taxed ? '' : null, grams: 0 },
    { amount: 0, taxClass: null, grams: null },
  ];
}

/** As an order holds it: like a plain product that is no longer in the catalogue. */
export function groupOfFreeLine({ name, quantity, price, taxed }: FreeLine, lineId: number, share: Share): OrderGroup {
  const total = price * quantity;
  const row: PriceRow = { kind: 'base', label: name, fieldId: null, amount: price };
  return {
    ...{ productId: NO_PRODUCT, name, path: null, answers: [], fees: [], total, entered: {}, purchaseNote: '' },
    feeShare: { discount: 0, tax: 0 },
    ...(!taxed && { isUntaxed: true }),
    lines: [
      {
        ...{ id: lineId, key: `free-${lineId}`, variationId: null, sku: '', picture: null, choices: [], answers: [] },
        ...{ quantity, total, share, backordered: false, entered: { choices: {}, units: [] } },
        rows: [{ ...row, amount: total, each: price, count: quantity }],
        unitPrices: [{ number: null, count: quantity, rows: [row], price }],
      },
    ],
  };
}
