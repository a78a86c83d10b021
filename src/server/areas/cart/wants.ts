import { chosenSlot } from '~/core/bookings/booking';
import { groupBy } from '~/core/lists/group-by';
import { sum } from '~/core/money/money';
import type { StockClaim, StockWants } from '~/core/orders/stock-wants';
import type { PricedCart } from './priced';

/** What each unit asks of each item and slot. An order numbers its groups and units as its cart did. */
export function wantsOf({ sold, places, groups }: PricedCart): StockWants {
  const claims: StockClaim[] = [];
  for (const [group, { product, lines, extras, quote, booking, stored }] of sold.entries()) {
    let first = 1;
    for (const { item, quote: line } of lines) {
      const share = { group, first, count: line.quantity, quantity: 1 };
      claims.push({ productId: product.id, itemId: item.id, slot: null, share });
      first += line.quantity;
    }
    for (const { id, ...draw } of quote.draws) {
      const extra = extras.find(({ item }) => item.id === id);
      if (extra) claims.push({ productId: extra.product.id, itemId: id, slot: null, share: { group, ...draw } });
    }
    const slot = chosenSlot(booking, stored.answers);
    const all = { group, first: 1, count: quote.quantity, quantity: 1 };
    if (slot) claims.push({ productId: product.id, itemId: product.id, slot: slot.start, share: all });
  }
  return {
    claims,
    places: places.map(({ productId, start, places }) => ({ productId, start, places })),
    unitsByProduct: [...groupBy(groups, ({ product }) => product.id)].map(([id, own]) => [
      id,
      sum(own.map(({ quote }) => quote.quantity)),
    ]),
  };
}
