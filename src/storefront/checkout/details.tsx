import type { ReactElement } from 'react';
import { TO_CLUB } from '~/core/clubs/club';
import type { EntryErrors } from '~/core/orders/entries';
import type { CheckoutView } from '~/core/orders/views';
import { checkoutText } from '~/core/text/checkout';
import { ENTRY_INPUTS } from '~/protocol/checkout';
import { Field, Input, Textarea, Tick } from '~/ui/field';
import { useText } from '../shop-settings';
import { AddressFields } from './address-fields';
import styles from './checkout.module.css';
import { Fold, IntentButton, Step } from './parts';

export interface StepProps {
  view: CheckoutView;
  errors: EntryErrors;
}

type ContactProps = Pick<StepProps, 'errors'> & { view: Pick<CheckoutView, 'entries'> };

export function Contact({ view: { entries }, errors }: ContactProps): ReactElement {
  const say = useText(checkoutText);
  return (
    <Step title={say('contact')}>
      <div className={styles.fields}>
        <Field label={say('email')} error={errors.email} className={styles.paired}>
          {(ties) => (
            <Input
              {...ties}
              type="email"
              name={ENTRY_INPUTS.email}
              defaultValue={entries.email}
              autoComplete="billing email"
              required
            />
          )}
        </Field>
        <Field label={say('phone')} aside={say('optional')} error={errors.phone} className={styles.paired}>
          {(ties) => (
            <Input
              {...ties}
              type="tel"
              name={ENTRY_INPUTS.phone}
              defaultValue={entries.phone}
              autoComplete="billing tel"
            />
          )}
        </Field>
      </div>
    </Step>
  );
}

export function Addresses({ view, errors }: StepProps): ReactElement {
  const say = useText(checkoutText);
  return (
    <Step title={say('billing')}>
      <AddressFields of="billing" view={view} errors={errors} />
      {view.hasGoods && view.totals.shipping?.id !== TO_CLUB && (
        <div className={styles.elsewhere}>
          <Tick
            type="checkbox"
            name={ENTRY_INPUTS.shipsElsewhere}
            value="1"
            defaultChecked={view.entries.shipsElsewhere}
          >
            {say('shipsElsewhere')}
          </Tick>
          <fieldset>
            <legend className="visually-hidden">{say('shipping')}</legend>
            <AddressFields of="shipping" view={view} errors={errors} />
          </fieldset>
        </div>
      )}
      <Fold title={say('addNote')} open={view.entries.note !== ''}>
        <Field label={say('note')} aside={say('optional')} error={errors.note}>
          {(ties) => <Textarea {...ties} rows={3} name={ENTRY_INPUTS.note} defaultValue={view.entries.note} />}
        </Field>
      </Fold>
      {/* As the form's first submit button, this is also what Enter presses: never "Place order" by accident. */}
      <IntentButton intent="update" tone="outline" className="without-script">
        {say('updateTotals')}
      </IntentButton>
    </Step>
  );
}
