import { asksApproval } from '~/core/approvals/approval';
import type { Item } from '~/core/catalog/product';
import { sum } from '~/core/money/money';
import type { OrderGroup } from '~/core/orders/order';
import type { Charge, Share } from '~/core/orders/totals';
import { groupView, type PricedCart, type PricedGroup } from '../../areas/cart';

export const NO_SHARE: Share = { discount: 0, tax: 0 };

/** A group's lines, then its fees, which are taxed like its first line and carry the weight of its extras. */
export function chargesOf({ lines, quote, extras }: PricedGroup): Charge[] {
  return [
    ...lines.map(({ item, quote: line }) => ({
      amount: line.total,
      taxClass: item.taxClass,
      grams: weightOf([{ item, quantity: line.quantity }]),
    })),
    {
      amount: quote.total - sum(lines.map((line) => line.quote.total)),
      taxClass: lines[0]?.item.taxClass ?? null,
      grams: weightOf(extras),
    },
  ];
}

/** Null when none of them has to be sent. */
function weightOf(goods: readonly { item: Item; quantity: number }[]): number | null {
  const sent = goods.filter(({ item }) => !item.virtual);
  return sent.length > 0 ? sum(sent.map(({ item, quantity }) => (item.weightGrams ?? 0) * quantity)) : null;
}

/** The cart's goods as an order holds them. The shares are in the order of `chargesOf`. */
export function freezeGroups(cart: PricedCart, shares: readonly Share[]): OrderGroup[] {
  const remaining = shares.values();
  const nextShare = () => remaining.next().value ?? NO_SHARE;
  let lineId = 0;
  return cart.sold.map((group) => {
    const { quote, product, kit } = group;
    const view = groupView(group, cart);
    const lines = view.lines.map((line, index) => {
      const { choices = {}, units = [] } = quote.group.lines[index] ?? {};
      const unitPrices = (quote.lines[index]?.units ?? []).map(({ visible: _, ...unit }) => unit);
      return { ...line, id: ++lineId, entered: { choices, units }, unitPrices, share: nextShare() };
    });
    return {
      ...view,
      lines,
      entered: quote.group.answers,
      purchaseNote: product.purchaseNote,
      feeShare: nextShare(),
      ...(kit && { kit }),
      ...(asksApproval(product.meta) && { needsApproval: true }),
    };
  });
}
