import type { ReactElement } from 'react';
import type { Currency } from '~/core/money/money';
import type { OrderNews } from '~/core/orders/shopper-change';
import { approvalText } from '~/core/text/approvals';
import { shopperChangeText } from '~/core/text/shopper-changes';
import { formatWallClock } from '~/core/time/format';
import { wallClock } from '~/core/time/zone';
import { useSettings, useText } from '../shop-settings';
import { ChangeEntries } from './change-entries';
import { PriceDifference } from './change-summary';
import styles from './order-news.module.css';

/** On an order: its changes, remakes and messages, the latest first. */
export function OrderNewsList({ news, currency }: { news: OrderNews[]; currency: Currency }): ReactElement | null {
  const say = useText(shopperChangeText);
  const sayProof = useText(approvalText);
  const { time_zone, date_format, language } = useSettings();
  if (news.length === 0) return null;
  return (
    <section className={styles.news} aria-label={say('historyTitle')}>
      <h2>{say('historyTitle')}</h2>
      <ol>
        {news.toReversed().map((each) => (
          <li key={each.id}>
            <header>
              <strong>{'name' in each ? sayProof(each.kind, { name: each.name }) : say(each.kind)}</strong>{' '}
              <span>{formatWallClock(wallClock(each.at, time_zone), date_format, language)}</span>
            </header>
            {'text' in each ? (
              each.text && <blockquote dir="auto">{each.text}</blockquote>
            ) : (
              <>
                <ChangeEntries entries={each.entries} />
                <p>
                  {each.difference === 0 ? (
                    say('noCharge')
                  ) : (
                    <PriceDifference amount={each.difference} currency={currency} />
                  )}
                </p>
              </>
            )}
          </li>
        ))}
      </ol>
    </section>
  );
}
