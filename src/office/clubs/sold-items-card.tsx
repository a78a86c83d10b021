import type { ReactElement } from 'react';
import { formatMoney } from '~/core/money/money';
import { currencyOf } from '~/core/settings/currency';
import type { ShownItem } from '~/server/views/clubs/store-file';
import { Proof } from '~/storefront/lettering/proof';
import { useSettings } from '~/storefront/shop-settings';
import { FieldError } from '~/ui/field';
import { Card, Quiet } from '../shell/layout';
import styles from './clubs.module.css';

export function SoldItemsCard({ items }: { items: ShownItem[] }): ReactElement {
  const currency = currencyOf(useSettings());
  return (
    <Card title="Items" about={items.length === 0 && 'It has none yet. Edit the store to tick some.'}>
      <ul className={styles.sold} hidden={items.length === 0}>
        {items.map(({ id, name, price, share, fronts, problems }) => (
          <li key={id}>
            <div className={styles.garments}>
              {fronts.map((side) => (
                <Proof key={side.name} side={side} sizes="12rem" />
              ))}
            </div>
            <strong>{name}</strong>
            <Quiet>
              {formatMoney(price, currency)} · club{' '}
              {'amount' in share ? formatMoney(share.amount, currency) : `${share.percent}%`}
            </Quiet>
            {[...new Set(problems)].map((problem) => (
              <FieldError key={problem}>{problem}</FieldError>
            ))}
          </li>
        ))}
      </ul>
    </Card>
  );
}
