import type { ReactElement, ReactNode } from 'react';
import { MESSAGE_ANCHOR } from '~/core/orders/shopper-change';
import { shopperChangeText } from '~/core/text/shopper-changes';
import { CHANGE_INPUTS } from '~/protocol/order-change';
import { Field, Textarea } from '~/ui/field';
import { useText } from '../shop-settings';
import styles from './change-form.module.css';

interface ShopMessageProps {
  text: string;
  error: string | null;
  email: string;
  /** Unfolds it, for when the form cannot do all that may be wanted. */
  isOffered: boolean;
  /** The button. */
  children: ReactNode;
}

export function ShopMessage({ text, error, email, isOffered, children }: ShopMessageProps): ReactElement {
  const say = useText(shopperChangeText);
  return (
    <details id={MESSAGE_ANCHOR} className={styles.message} open={isOffered || Boolean(text || error)}>
      <summary>{say('messageTitle')}</summary>
      <div>
        <Field label={say('messageLabel')} hint={say('messageHelp', { email })} error={error ?? undefined}>
          {(ties) => (
            <Textarea
              {...ties}
              name={CHANGE_INPUTS.message}
              defaultValue={text}
              dir="auto"
              autoFocus={error !== null}
            />
          )}
        </Field>
        {children}
      </div>
    </details>
  );
}
