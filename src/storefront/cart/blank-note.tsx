import type { ReactElement } from 'react';
import { countBlank } from '~/core/cart/blank-units';
import type { GroupView } from '~/core/cart/view';
import { sum } from '~/core/money/money';
import { cartEditText } from '~/core/text/cart-edit';
import { Alert } from '~/ui/alert';
import { useText } from '../shop-settings';
import styles from './group-summary.module.css';

/** Points out units that were left blank, while the shopper can still do something about it. */
export function BlankNote({ group: { lines } }: { group: GroupView }): ReactElement | null {
  const say = useText(cartEditText);
  const all = sum(lines.map(({ quantity }) => quantity));
  const count = countBlank(
    lines.flatMap(({ answers }) => answers),
    all,
  );
  return count > 0 ? (
    <Alert tone="info" role="note" className={styles.blanks}>
      {say('someBlank', { count, all })}
    </Alert>
  ) : null;
}
