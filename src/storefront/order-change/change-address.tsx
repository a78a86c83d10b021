import type { ReactElement } from 'react';
import type { ChangeReview } from '~/core/orders/shopper-change';
import { checkoutText } from '~/core/text/checkout';
import { shopperChangeText } from '~/core/text/shopper-changes';
import { CHANGE_INPUTS } from '~/protocol/order-change';
import { Tick } from '~/ui/field';
import { AddressFields } from '../checkout/address-fields';
import checkout from '../checkout/checkout.module.css';
import { useText } from '../shop-settings';
import styles from './change-form.module.css';

interface ChangeAddressProps {
  lines: string[];
  isChanged: boolean;
  view: ChangeReview['address'];
}

/** The tick keeps a browser's autofill from moving a parcel unasked. */
export function ChangeAddress({ lines, isChanged, view }: ChangeAddressProps): ReactElement | null {
  const say = useText(shopperChangeText);
  const title = useText(checkoutText)('shipping');
  if (!view) return null;
  return (
    <section className={styles.address} aria-label={title}>
      <h2>{title}</h2>
      <p>{lines.join('\n')}</p>
      <div className={checkout.elsewhere}>
        <Tick type="checkbox" name={CHANGE_INPUTS.address} defaultChecked={isChanged}>
          {say('changeAddress')}
        </Tick>
        <fieldset aria-label={say('changeAddress')}>
          <AddressFields of="shipping" view={view} errors={view.errors} />
        </fieldset>
      </div>
    </section>
  );
}
