import type { ReactElement } from 'react';
import { itemName } from '~/core/cart/view';
import { sum } from '~/core/money/money';
import type { OriginalOrder } from '~/server/views/orders/original-order';
import { Totals } from '~/storefront/checkout/totals';
import { Roster, SharedAnswers } from '../orders/answers';
import { Facts } from '../orders/facts';
import goods from '../orders/goods.module.css';
import styles from '../orders/orders.module.css';
import { PriceRows } from '../orders/prices';
import { Card, Page, Quiet } from '../shell/layout';
import { useDate } from '../shell/session';

/** What was first sold, whatever has been changed since. */
export function OriginalScreen({ data }: { data: OriginalOrder }): ReactElement {
  const date = useDate();
  const { id, placedAt, currency, groups, totals, shipping } = data;
  return (
    <Page title={`Order ${id} as it was placed`} back={{ to: `/orders/${id}`, label: `Order ${id}` }} width="narrow">
      <Quiet>Ordered on {date(placedAt, true)}. Do not make or send from this page.</Quiet>
      <Card title="Goods">
        <div>
          {groups.map(({ name, answers, lines }) => (
            <div key={lines[0]?.key} className={goods.group}>
              <h3>{name}</h3>
              <SharedAnswers answers={answers} />
              {lines.map(({ key, choices, quantity, answers: own }, index) => {
                const first = sum(lines.slice(0, index).map((line) => line.quantity)) + 1;
                const item = itemName(name, choices);
                return (
                  <div key={key} className={goods.line}>
                    <div className={goods.item}>
                      <strong>
                        {quantity} × {item}
                      </strong>
                    </div>
                    {own.length > 0 && (
                      <Roster
                        label={`${item}, item by item`}
                        answers={own}
                        units={Array.from({ length: quantity }, (_, at) => first + at)}
                      />
                    )}
                  </div>
                );
              })}
            </div>
          ))}
        </div>
      </Card>
      <Card title="Price">
        <PriceRows {...{ groups, currency }} />
        <div className={styles.sums}>
          <Totals {...{ totals, currency }} />
        </div>
      </Card>
      {shipping && (
        <Card title="Delivery">
          <Facts facts={[['Ship to', shipping]]} />
        </Card>
      )}
    </Page>
  );
}
