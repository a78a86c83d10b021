import type { ReactElement } from 'react';
import { type Currency, formatMoney, type Money } from '~/core/money/money';
import { discountRows } from '~/core/orders/statement';
import type { Totals as Amounts } from '~/core/orders/totals';
import { taxLabel } from '~/core/tax/label';
import { checkoutText } from '~/core/text/checkout';
import { useText } from '../shop-settings';
import styles from './totals.module.css';

export function Totals({ totals, currency }: { totals: Amounts; currency: Currency }): ReactElement {
  const say = useText(checkoutText);
  const money = (amount: Money) => formatMoney(amount, currency);
  const { subtotal, coupon, shipping, taxes, taxIncluded, total } = totals;
  const taxRows = taxes.map(({ name, percent, amount }) => {
    const tax = taxLabel({ name, percent }, say, currency.decimalSeparator);
    return <Row key={tax + amount} label={taxIncluded ? say('taxIncluded', { tax }) : tax} value={money(amount)} />;
  });

  return (
    <table className={styles.totals} aria-label={say('totals')}>
      <tbody>
        <Row label={say('subtotal')} value={money(subtotal)} />
        {discountRows(totals).map(({ phrase, amount }) => (
          <Row key={phrase} label={say(phrase, { code: coupon ?? '' })} value={money(amount)} />
        ))}
        {shipping && (
          <Row
            label={say(shipping.pickup ? 'pickup' : 'shippingCost')}
            value={shipping.cost === 0 ? say('free') : money(shipping.cost)}
          />
        )}
        {!taxIncluded && taxRows}
        {totals.exempt === 0 && <Row label={say('taxRow')} value={say('exempt')} />}
        <tr className={styles.total} aria-live="polite" aria-atomic="true">
          <th scope="row">{say('total')}</th>
          <td>{money(total)}</td>
        </tr>
        {taxIncluded && taxRows}
      </tbody>
    </table>
  );
}

function Row({ label, value }: { label: string; value: string }): ReactElement {
  return (
    <tr>
      <th scope="row">{label}</th>
      <td>{value}</td>
    </tr>
  );
}
