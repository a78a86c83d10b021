import { formatMoney, type Money } from '../money/money';
import { discountRows } from '../orders/statement';
import { taxLabel } from '../tax/label';
import { checkoutText } from '../text/checkout';
import { translator, type Wording } from '../text/wording';
import type { Labelled, Paper } from './paper';

interface Sums {
  /** They add up to the total. */
  before: Labelled[];
  total: Labelled;
  /** The taxes that the total holds already. */
  included: Labelled[];
}

export function sumsOf({ totals, currency }: Pick<Paper, 'totals' | 'currency'>, wording: Wording): Sums {
  const say = translator(checkoutText, wording);
  const money = (amount: Money) => formatMoney(amount, currency);
  const { subtotal, coupon, shipping, taxIncluded, total } = totals;
  const rows: Labelled[] = [[say('subtotal'), money(subtotal)]];
  for (const { phrase, amount } of discountRows(totals))
    rows.push([say(phrase, { code: coupon ?? '' }), money(amount)]);
  if (shipping) rows.push([shipping.label, shipping.cost === 0 ? say('free') : money(shipping.cost)]);
  const taxes = totals.taxes.map(({ name, percent, amount }): Labelled => {
    const tax = taxLabel({ name, percent }, say, currency.decimalSeparator);
    return [taxIncluded ? say('taxIncluded', { tax }) : tax, money(amount)];
  });
  return {
    before: taxIncluded ? rows : [...rows, ...taxes],
    total: [say('total'), money(total)],
    included: taxIncluded ? taxes : [],
  };
}
