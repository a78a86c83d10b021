import type { ReactElement } from 'react';
import type { Currency } from '~/core/money/money';
import type { RefundView } from '~/core/orders/refund-view';
import { refundWords } from '~/core/orders/refund-words';
import { checkoutText } from '~/core/text/checkout';
import { refundsText } from '~/core/text/refunds';
import { formatWallClock } from '~/core/time/format';
import { wallClock } from '~/core/time/zone';
import { useSettings, useText } from '../shop-settings';
import styles from './refund-list.module.css';

interface RefundsProps {
  refunds: RefundView[];
  currency: Currency;
}

/** The list under its own heading, or nothing. */
export function Refunds({ refunds, currency }: RefundsProps): ReactElement | null {
  const say = useText(refundsText);
  if (refunds.length === 0) return null;
  const title = say(refunds.some(({ returned }) => returned > 0) ? 'title' : 'removedTitle');
  return (
    <section className={styles.section} aria-label={title}>
      <h2>{title}</h2>
      <RefundList refunds={refunds} currency={currency} />
    </section>
  );
}

/** Each refund with its date, what it was for and its tax. `goodwill` is staff's word, in place of the shopper's. */
export function RefundList({ refunds, currency, goodwill }: RefundsProps & { goodwill?: string }): ReactElement {
  const [sayToShopper, sayTax] = [useText(refundsText), useText(checkoutText)];
  const say: typeof sayToShopper = (key, ...rest) => (key === 'goodwill' && goodwill) || sayToShopper(key, ...rest);
  const { time_zone, date_format, language } = useSettings();
  return (
    <ul className={styles.refunds}>
      {refunds.map((refund) => {
        const { headline, rows, taxes } = refundWords(refund, currency, say, sayTax);
        return (
          <li key={refund.id}>
            <p>
              <strong>{headline}</strong>{' '}
              <span>{formatWallClock(wallClock(refund.at, time_zone), date_format, language)}</span>
            </p>
            <dl>
              {rows.map(({ label, garments, amount }, at) => (
                // biome-ignore lint/suspicious/noArrayIndexKey: a refund's rows never move, and two may read alike
                <div key={at}>
                  <dt>
                    {label} {garments && <bdi>{garments}</bdi>}
                  </dt>
                  <dd>{amount}</dd>
                </div>
              ))}
              {taxes.map(({ label, amount }) => (
                <div key={label + amount} className={styles.tax}>
                  <dt>{label}</dt>
                  <dd>{amount}</dd>
                </div>
              ))}
            </dl>
          </li>
        );
      })}
    </ul>
  );
}
