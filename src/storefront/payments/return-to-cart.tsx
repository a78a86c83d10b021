import { type FormEvent, type ReactElement, useState } from 'react';
import { cartText } from '~/core/text/cart';
import { paymentsText } from '~/core/text/payments';
import { RETURN_TO_CART_INPUT } from '~/protocol/checkout';
import { Button } from '~/ui/button';
import { FieldError } from '~/ui/field';
import { useText } from '../shop-settings';

/** A plain form, since all that the page knows of cart and stock is out of date after it. */
export function ReturnToCart({ payPath }: { payPath: string }): ReactElement {
  const say = useText(paymentsText);
  const sayCart = useText(cartText);
  const [offline, setOffline] = useState(false);
  const holdIfOffline = (event: FormEvent) => {
    setOffline(!navigator.onLine);
    if (!navigator.onLine) event.preventDefault();
  };
  return (
    <form method="post" action={payPath} onSubmit={holdIfOffline}>
      <Button type="submit" name={RETURN_TO_CART_INPUT} value="1" tone="outline" size="small">
        {say('returnToCart')}
      </Button>
      {offline && (
        <div role="alert">
          <FieldError>{sayCart('failed')}</FieldError>
        </div>
      )}
    </form>
  );
}
