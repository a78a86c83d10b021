import type { ReactElement } from 'react';
import type { ChangePage, ChangeReview } from '~/core/orders/shopper-change';
import { shopperChangeText } from '~/core/text/shopper-changes';
import { CHANGE_INPUTS } from '~/protocol/order-change';
import { Button } from '~/ui/button';
import { Field, Input } from '~/ui/field';
import { useText } from '../shop-settings';
import styles from './change-form.module.css';
import { ChangeRow, type RowEvents } from './change-row';

/** Without JavaScript an answer is a new page, which opens at this row. */
export const ROW_ANCHOR = 'changed';

/** The rows under their products' names, and for a long order the way to the others. */
export function ChangeRows({
  page,
  review,
  ...events
}: { page: ChangePage; review: ChangeReview } & RowEvents): ReactElement {
  const say = useText(shopperChangeText);
  const { items, rows, paging } = page;
  const anchored = page.isAdding ? rows.at(-1) : rows.find(({ id }) => page.review.rows[id]?.isChanged);
  return (
    <>
      {paging && (
        <div className={styles.search}>
          <Field label={say('search')}>
            {(ties) => <Input {...ties} type="search" name={CHANGE_INPUTS.search} defaultValue={paging.search} />}
          </Field>
          <Button type="submit" name={CHANGE_INPUTS.intent} value="find" tone="outline">
            {say('find')}
          </Button>
          <input type="hidden" name={CHANGE_INPUTS.page} value={paging.page} />
        </div>
      )}
      {paging?.total === 0 && <p>{say('noMatch', { search: paging.search })}</p>}
      {items
        .filter((item) => rows.some(({ position }) => position === item.position))
        .map((item) => (
          <section key={item.position} className={styles.item} aria-label={item.name}>
            <h2 tabIndex={-1}>{item.name}</h2>
            {rows.map(
              (row, index) =>
                row.position === item.position && (
                  <ChangeRow
                    key={row.id}
                    {...{ item, row }}
                    {...events}
                    place={index + 1}
                    isRefused={page.notice?.tone === 'error'}
                    anchor={row === anchored && !page.notice ? ROW_ANCHOR : undefined}
                    review={review.rows[row.id] ?? page.review.rows[row.id]}
                  />
                ),
            )}
          </section>
        ))}
      {paging && paging.pages > 1 && (
        <div className={styles.pages}>
          <Button
            type="submit"
            name={CHANGE_INPUTS.turn}
            value={paging.page - 1}
            tone="outline"
            size="small"
            disabled={paging.page === 1}
          >
            {say('previous')}
          </Button>
          <p>{say('range', paging)}</p>
          <Button
            type="submit"
            name={CHANGE_INPUTS.turn}
            value={paging.page + 1}
            tone="outline"
            size="small"
            disabled={paging.page === paging.pages}
          >
            {say('next')}
          </Button>
        </div>
      )}
    </>
  );
}
