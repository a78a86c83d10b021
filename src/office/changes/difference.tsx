import type { ReactElement } from 'react';
import { type Currency, formatMoney, type Money, sum } from '~/core/money/money';
import type { Difference } from '~/core/orders/change';
import { taxLabel } from '~/core/tax/label';
import { checkoutText } from '~/core/text/checkout';
import { useText } from '~/storefront/shop-settings';
import styles from './changes.module.css';
import { signedMoney } from './entries';

export function differenceText(total: Money, currency: Currency): string {
  return total === 0 ? 'Same price' : `${formatMoney(Math.abs(total), currency)} ${total > 0 ? 'more' : 'less'}`;
}

/** How the parts of a change come to its total. */
export function DifferenceRows({ difference, currency }: { difference: Difference; currency: Currency }): ReactElement {
  const say = useText(checkoutText);
  const { goods, discount, shipping, taxes, total } = difference;
  const isTaxAdded = goods - discount + shipping + sum(taxes.map(({ amount }) => amount)) === total;
  const parts = [
    { label: 'Goods', amount: goods },
    { label: 'Discount', amount: -discount },
    { label: 'Shipping', amount: shipping },
    ...taxes.map((row) => ({
      label: `${isTaxAdded ? '' : 'Includes '}${taxLabel(row, say, currency.decimalSeparator)}`,
      amount: row.amount,
    })),
  ].filter(({ amount }) => amount !== 0);
  // Goods are priced row by row above, but nothing else says where a tax or a discount comes from.
  const shown = parts.length === 1 && goods !== 0 ? [] : parts;
  return (
    <dl className={styles.difference}>
      {shown.map(({ label, amount }) => (
        <div key={label + amount}>
          <dt>{label}</dt>
          <dd>{signedMoney(amount, currency)}</dd>
        </div>
      ))}
      <div>
        <dt>Difference</dt>
        <dd>{differenceText(total, currency)}</dd>
      </div>
    </dl>
  );
}
