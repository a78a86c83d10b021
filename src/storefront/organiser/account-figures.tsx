import type { ReactElement } from 'react';
import type { Account } from '~/core/clubs/statement';
import { formatMoney } from '~/core/money/money';
import { organiserText } from '~/core/text/organiser';
import { useText } from '../shop-settings';
import styles from './account-figures.module.css';

export function AccountFigures({ account }: { account: Account }): ReactElement {
  const say = useText(organiserText);
  const { earned, paidOut, fromOthers, due, currency } = account;
  const figures = [
    ['earned', earned],
    ...(fromOthers === 0 ? [] : [['fromOthers', fromOthers] as const]),
    ['paidOut', paidOut],
    [due < 0 ? 'ahead' : 'due', Math.abs(due)],
  ] as const;
  return (
    <dl className={styles.figures}>
      {figures.map(([phrase, amount]) => (
        <div key={phrase}>
          <dt>{say(phrase)}</dt>
          <dd>{formatMoney(amount, currency)}</dd>
        </div>
      ))}
    </dl>
  );
}
