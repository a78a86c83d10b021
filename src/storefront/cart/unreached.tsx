import type { ReactElement } from 'react';
import { cartText } from '~/core/text/cart';
import { Button } from '~/ui/button';
import { FieldError } from '~/ui/field';
import { useText } from '../shop-settings';
import styles from './cart-page.module.css';

export function Unreached({ onRetry }: { onRetry: () => void }): ReactElement {
  const say = useText(cartText);
  return (
    <div role="alert" className={styles.trouble}>
      <FieldError>{say('failed')}</FieldError>
      <Button tone="link" onClick={onRetry}>
        {say('retry')}
      </Button>
    </div>
  );
}
