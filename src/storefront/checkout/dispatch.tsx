import type { ReactElement, ReactNode } from 'react';
import { type AfterPayment, dispatchWords, payByWords } from '~/core/orders/dispatch-terms';
import { checkoutText } from '~/core/text/checkout';
import { Icon } from '~/ui/icon';
import { useSettings, useText } from '../shop-settings';
import styles from './choices.module.css';

interface DispatchProps {
  /** Such as `2026-03-09`. */
  day: string;
  /** Takes the day's place while the order waits for its money. */
  wait: AfterPayment | null;
  pickup: boolean;
  children?: ReactNode;
}

export function Dispatch({ day, wait, pickup, children }: DispatchProps): ReactElement {
  const say = useText(checkoutText);
  const settings = useSettings();
  const payBy = payByWords(wait, say, settings);
  return (
    <p className={styles.dispatch}>
      <Icon name={pickup ? 'calendar' : 'truck'} />
      <span>
        {dispatchWords(wait ?? day, pickup, say, settings)}
        {payBy && <span>{payBy}</span>}
        {children && <span>{children}</span>}
      </span>
    </p>
  );
}
