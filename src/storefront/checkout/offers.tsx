import { type ReactElement, useLayoutEffect, useRef } from 'react';
import type { Bump, CheckoutView } from '~/core/orders/views';
import { checkoutText } from '~/core/text/checkout';
import { ENTRY_INPUTS } from '~/protocol/checkout';
import { Field, Input } from '~/ui/field';
import { Icon } from '~/ui/icon';
import { Photo } from '../media/photo';
import { useMoney, useText } from '../shop-settings';
import styles from './offers.module.css';
import { Fold, IntentButton } from './parts';

/** The entry and the applied coupon take each other's place, and whichever goes hands the focus on. */
export function CouponEntry({ view }: { view: CheckoutView }): ReactElement {
  const holder = useRef<HTMLDivElement>(null);
  const isApplied = view.totals.coupon !== null;
  const wasApplied = useRef(isApplied);
  useLayoutEffect(() => {
    if (wasApplied.current === isApplied) return;
    wasApplied.current = isApplied;
    if (document.activeElement !== document.body) return;
    holder.current?.querySelector<HTMLElement>('summary, [role="status"]')?.focus({ preventScroll: true });
  }, [isApplied]);
  return (
    <div ref={holder}>
      <Coupon view={view} />
    </div>
  );
}

function Coupon({ view }: { view: CheckoutView }): ReactElement {
  const say = useText(checkoutText);
  const { totals, entries, couponProblem } = view;
  if (totals.coupon !== null) {
    return (
      <p className={styles.applied}>
        <input type="hidden" name={ENTRY_INPUTS.coupon} value={totals.coupon} />
        <Icon name="check" size={18} />
        <span role="status" tabIndex={-1}>
          {say('couponApplied', { code: totals.coupon })}
        </span>
        <IntentButton intent="remove-coupon" tone="link" aria-label={say('removeNamed', { name: totals.coupon })}>
          {say('remove')}
        </IntentButton>
      </p>
    );
  }
  return (
    <Fold title={say('haveCoupon')} open={entries.coupon !== ''}>
      <Field label={say('coupon')} error={couponProblem ?? undefined}>
        {(ties) => (
          <div className={styles.code}>
            <Input
              {...ties}
              name={ENTRY_INPUTS.coupon}
              defaultValue={entries.coupon}
              autoComplete="off"
              autoCapitalize="characters"
              spellCheck={false}
            />
            <IntentButton intent="update" tone="outline">
              {say('applyCoupon')}
            </IntentButton>
          </div>
        )}
      </Field>
    </Fold>
  );
}

export function OrderBump({ bump }: { bump: Bump }): ReactElement {
  const say = useText(checkoutText);
  const price = useMoney()(bump.price);
  const { name, text, picture, added } = bump;
  return (
    <div className={styles.bump}>
      <Photo picture={picture} sizes="48px" alt="" />
      <p>
        <strong>{name}</strong>
        <span>{added ? say('bumpAdded') : [price, text].filter(Boolean).join(' · ')}</span>
      </p>
      <IntentButton
        intent={added ? 'remove-bump' : 'add-bump'}
        tone={added ? 'link' : 'outline'}
        size={added ? undefined : 'small'}
        aria-label={say(added ? 'removeNamed' : 'addBumpNamed', { name, price })}
      >
        {say(added ? 'remove' : 'addBump')}
      </IntentButton>
    </div>
  );
}
