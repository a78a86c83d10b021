import type { ReactElement } from 'react';
import { type Currency, formatMoney, type Money, sum } from '~/core/money/money';
import type { ChangeReview } from '~/core/orders/shopper-change';
import { shopperChangeText } from '~/core/text/shopper-changes';
import { Alert } from '~/ui/alert';
import { useText } from '../shop-settings';
import { ChangeEntries } from './change-entries';
import styles from './change-form.module.css';

interface ChangeSummaryProps {
  review: ChangeReview;
  currency: Currency;
  isBusy: boolean;
  /** What a preview has found to be too late. */
  lost: string[];
}

/** What saving would do, and what it would cost. */
export function ChangeSummary({ review, currency, isBusy, lost }: ChangeSummaryProps): ReactElement {
  const say = useText(shopperChangeText);
  const { entries, difference, balanceDue, problems, isValid } = review;
  const tax = sum(difference?.taxes.map(({ amount }) => amount) ?? []);
  const sentence = (phrase: 'withShipping' | 'withTax' | 'thenDue' | 'thenOwed', amount: Money) =>
    amount !== 0 && <p>{say(phrase, { amount: formatMoney(amount, currency) })}</p>;
  return (
    <section className={styles.summary} aria-label={say('summary')} aria-busy={isBusy || undefined}>
      <h2>{say('summary')}</h2>
      {[...new Set([...lost, ...problems])].map((problem) => (
        <Alert key={problem} tone="error">
          {problem}
        </Alert>
      ))}
      {!difference && problems.length === 0 && <p>{say(isValid ? 'noChanges' : 'mendFirst')}</p>}
      <ChangeEntries entries={entries} />
      {difference && difference.total !== 0 && (
        <div>
          {sentence('withShipping', difference.shipping)}
          {sentence('withTax', tax)}
          {sentence(balanceDue > 0 ? 'thenDue' : 'thenOwed', Math.abs(balanceDue))}
        </div>
      )}
    </section>
  );
}

export function PriceDifference({ amount, currency }: { amount: Money; currency: Currency }): string {
  const say = useText(shopperChangeText);
  if (amount === 0) return say('samePrice');
  return say(amount > 0 ? 'more' : 'less', { amount: formatMoney(Math.abs(amount), currency) });
}
