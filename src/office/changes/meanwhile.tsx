import { type ReactElement, useEffect, useRef } from 'react';
import type { ChangeForm } from '~/server/views/orders/change-form';
import { Alert } from '~/ui/alert';
import styles from './changes.module.css';
import { type Draft, overtakenRows } from './draft';
import { Entries } from './entries';
import { foldEntries } from './fold-entries';

const MOST_ENTRIES = 10;

interface MeanwhileProps {
  order: ChangeForm;
  draft: Draft;
  /** The revision at which the screen was opened. */
  openedAt: number;
  /** Why a save was refused, if one was. */
  conflict: string | null;
}

/** What happened to the order while it was being changed. */
export function Meanwhile({ order, draft, openedAt, conflict }: MeanwhileProps): ReactElement {
  const alert = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // Whoever is typing is left where they are.
    if (!document.activeElement?.matches('input')) alert.current?.focus();
  }, []);
  const entries = order.changes
    .filter(({ revision }) => revision > openedAt)
    .flatMap((change) => foldEntries(change.entries));
  const overtaken = Object.entries(draft.items).flatMap(([position, edits]) => {
    const item = order.items.find((each) => `${each.position}` === position);
    const numbers = overtakenRows(item, edits);
    return numbers.length > 0 ? `${item?.name ?? 'A product'}, item ${numbers.join(', ')}` : [];
  });
  return (
    <Alert ref={alert} tone="error" tabIndex={-1}>
      <div className={styles.meanwhile}>
        <strong>{conflict ?? 'This order has changed since you opened it.'}</strong>
        {entries.length > 0 && <Entries entries={entries.slice(0, MOST_ENTRIES)} currency={order.currency} />}
        {entries.length > MOST_ENTRIES && <p>And {entries.length - MOST_ENTRIES} more.</p>}
        {overtaken.length > 0 && (
          <p>Shipped or removed since, and so left out of your change: {overtaken.join('; ')}.</p>
        )}
        {!order.lock && <p>Your entries are still here, on the order as it now stands. Review them to save them.</p>}
      </div>
    </Alert>
  );
}
