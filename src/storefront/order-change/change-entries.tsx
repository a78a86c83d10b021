import type { ReactElement } from 'react';
import type { ChangeEntry } from '~/core/orders/change';
import { entryText } from '~/core/orders/change-words';
import { changeText } from '~/core/text/changes';
import { shopperChangeText } from '~/core/text/shopper-changes';
import { useText } from '../shop-settings';
import styles from './order-news.module.css';

const UNFOLDED = 6;

/** A sentence for each, and those of a long change folded away. */
export function ChangeEntries({ entries }: { entries: ChangeEntry[] }): ReactElement | null {
  const [say, sayChange] = [useText(shopperChangeText), useText(changeText)];
  if (entries.length === 0) return null;
  const list = (some: ChangeEntry[]) => (
    <ul>
      {some.map((entry, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: they hold no state, and two may read alike
        <li key={index}>{entryText(entry, sayChange)}</li>
      ))}
    </ul>
  );
  return (
    <div className={styles.entries}>
      {list(entries.slice(0, UNFOLDED))}
      {entries.length > UNFOLDED && (
        <details>
          <summary>{say('showAll', { count: entries.length - UNFOLDED })}</summary>
          {list(entries.slice(UNFOLDED))}
        </details>
      )}
    </div>
  );
}
