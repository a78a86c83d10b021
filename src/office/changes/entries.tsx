import type { ReactElement } from 'react';
import { type Currency, formatMoney, type Money } from '~/core/money/money';
import type { ChangeEntry } from '~/core/orders/change';
import styles from './changes.module.css';

const HAPPENED: Partial<Record<ChangeEntry['kind'], string>> = { added: 'Added', removed: 'Removed', remade: 'Remake' };

export function signedMoney(amount: Money, currency: Currency): string {
  return `${amount > 0 ? '+' : ''}${formatMoney(amount, currency)}`;
}

/** What a change does, row by row. */
export function Entries({ entries, currency }: { entries: ChangeEntry[]; currency: Currency }): ReactElement {
  return (
    <ul className={styles.entries}>
      {entries.map((entry, at) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: entries never move, and two may read alike
        <li key={at}>
          <div>
            <span>
              {entry.subject}
              {entry.wearer && (
                <>
                  {' '}
                  (<bdi>{entry.wearer}</bdi>)
                </>
              )}
            </span>{' '}
            <WhatHappened {...entry} />
          </div>{' '}
          {entry.amount !== 0 && <b>{signedMoney(entry.amount, currency)}</b>}
        </li>
      ))}
    </ul>
  );
}

function WhatHappened({ kind, label, was, now }: ChangeEntry): ReactElement {
  const title = kind === 'fee' ? 'Fee' : (HAPPENED[kind] ?? label);
  // An erased customer's entries keep no words.
  if (!was && !now) return <p>{title || 'Changed'}</p>;
  const isCleared = kind === 'changed' && !now;
  return (
    <p>
      {title && `${title}: `}
      {was && was !== now && (
        <>
          {kind === 'remade' ? <ins>{was}</ins> : <del>{was}</del>}
          {(now || isCleared) && ' → '}
        </>
      )}
      {isCleared ? 'nothing' : now && <ins>{now}</ins>}
    </p>
  );
}
