import type { ReactElement, ReactNode } from 'react';
import { itemName } from '~/core/cart/view';
import { PART_OF_ID } from '~/core/kits/wearer';
import { formatMoney, type Money } from '~/core/money/money';
import { methodOf } from '~/core/orders/payment-methods';
import { statementOf } from '~/core/orders/statement';
import { checkoutText } from '~/core/text/checkout';
import { paperText } from '~/core/text/papers';
import type { OrderFile } from '~/server/views/orders/order-file';
import { Totals } from '~/storefront/checkout/totals';
import { useText } from '~/storefront/shop-settings';
import { Quiet } from '../shell/layout';
import { useDate } from '../shell/session';
import { gatherPrices } from './gather';
import styles from './orders.module.css';

/** Every price row as it was sold, the totals, and what has been paid of them: `itemised`, payment by payment. */
export function Prices({ file: { sale, payments }, itemised }: { file: OrderFile; itemised?: boolean }): ReactElement {
  const [say, checkout, date] = [useText(paperText), useText(checkoutText), useDate()];
  const money = (amount: Money) => formatMoney(amount, sale.currency);
  const received = payments.filter(({ state }) => state === 'paid');
  const balance = statementOf(sale).flatMap(({ kind, amount }) =>
    kind === 'paid' && itemised
      ? received.map(({ id, method, createdAt, amount, currency }) => ({
          key: `payment ${id}`,
          label: say('paidOn', { date: date(createdAt) }),
          remark: checkout(methodOf(method).label),
          sum: formatMoney(amount, currency),
        }))
      : { key: kind, label: say(kind), remark: '', sum: money(amount) },
  );

  return (
    <>
      <PriceRows groups={sale.groups} currency={sale.currency} />
      <div className={styles.sums}>
        <Totals totals={sale.totals} currency={sale.currency} />
        {balance.length > 0 && (
          <dl>
            {balance.map(({ key, label, remark, sum }) => (
              <div key={key} data-kind={key}>
                <dt>
                  {label}
                  {remark && <Quiet>{remark}</Quiet>}
                </dt>
                <dd>{sum}</dd>
              </div>
            ))}
          </dl>
        )}
      </div>
    </>
  );
}

export function PriceRows({ groups, currency }: Pick<OrderFile['sale'], 'groups' | 'currency'>): ReactElement {
  const say = useText(paperText);
  const money = (amount: Money) => formatMoney(amount, currency);
  const row = (key: string | number, label: ReactNode, count: number, each: Money, amount: Money, part = false) => (
    <tr key={key} className={part ? styles.part : undefined}>
      <th scope="row">{label}</th>
      <td>{count}</td>
      <td>{money(each)}</td>
      <td>{money(amount)}</td>
    </tr>
  );
  return (
    <table className={styles.prices} aria-label="Price rows">
      <thead>
        <tr>
          {(['item', 'quantity', 'each', 'amount'] as const).map((column) => (
            <th key={column} scope="col">
              {say(column)}
            </th>
          ))}
        </tr>
      </thead>
      {groups.map(({ name, answers, lines, fees }) => (
        <tbody key={lines[0]?.key}>
          {gatherPrices(lines).flatMap(({ key, choices, quantity, rows }) => {
            const kit = answers.find(({ fieldId }) => fieldId === PART_OF_ID);
            const item = itemName(kit ? `${kit.text}: ${name}` : name, choices);
            const hasBase = rows.some(({ kind }) => kind === 'base');
            return [
              ...(hasBase ? [] : [row(key, item, quantity, 0, 0)]),
              ...rows.map(({ kind, fieldId, label, count, each, amount }, at) => {
                const own = fieldId === null ? item : `${item} (${label})`;
                return row(`${key} ${at}`, kind === 'base' ? own : label, count, each, amount, kind !== 'base');
              }),
            ];
          })}
          {fees.map(({ label, amount }, at) => row(at, label, 1, amount, amount))}
        </tbody>
      ))}
    </table>
  );
}
