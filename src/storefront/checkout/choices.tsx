import type { ComponentProps, ReactElement } from 'react';
import { type AfterPayment, payByWords } from '~/core/orders/dispatch-terms';
import { destinationOf } from '~/core/orders/entries';
import { methodOf, ON_ACCOUNT, type PaymentMethodId } from '~/core/orders/payment-methods';
import type { CheckoutView } from '~/core/orders/views';
import { checkoutText } from '~/core/text/checkout';
import { termsText } from '~/core/text/terms';
import { ENTRY_INPUTS } from '~/protocol/checkout';
import { Alert } from '~/ui/alert';
import { Field, FieldError, Input } from '~/ui/field';
import { useMoney, useSettings, useText } from '../shop-settings';
import styles from './choices.module.css';
import type { StepProps } from './details';
import { Dispatch } from './dispatch';
import { Step } from './parts';

function chosenMethod({ paymentMethods, entries }: CheckoutView): PaymentMethodId | undefined {
  return paymentMethods.find((id) => id === entries.paymentMethod) ?? paymentMethods[0];
}

function waitFor({ afterTransfer, needsApproval }: CheckoutView, id: PaymentMethodId | undefined): AfterPayment | null {
  const isTransfer = id !== undefined && methodOf(id).paid === 'by-transfer';
  if (needsApproval) return afterTransfer && { ...afterTransfer, approval: isTransfer ? 'with-payment' : 'alone' };
  return isTransfer ? afterTransfer : null;
}

export function Delivery({ view }: StepProps): ReactElement | null {
  const say = useText(checkoutText);
  const money = useMoney();
  const { shippingOptions, totals, undeliverable, dispatchOn, shortOfFreeShipping } = view;
  if (!view.hasGoods) return null;

  // The last day to pay stands with the way to pay.
  const wait = waitFor(view, chosenMethod(view));
  const hasAddress = destinationOf(view.entries).postcode !== '';
  return (
    <Step title={say('delivery')}>
      {undeliverable && (
        <Alert tone={hasAddress ? 'error' : 'info'}>{say(hasAddress ? 'undeliverable' : 'awaitingAddress')}</Alert>
      )}
      {shippingOptions.length > 0 && (
        // A new set of options starts again from the one that the totals were worked out for.
        <div key={shippingOptions.map(({ id }) => id).join()} className={styles.choices}>
          {shippingOptions.map(({ id, label, description, cost }) => (
            <Choice
              key={id}
              name={ENTRY_INPUTS.shippingId}
              value={id}
              defaultChecked={id === totals.shipping?.id}
              label={label}
              help={description}
              price={cost === 0 ? say('free') : money(cost)}
            />
          ))}
        </div>
      )}
      {dispatchOn && !undeliverable && (
        <Dispatch day={dispatchOn} wait={wait && { ...wait, payBy: null }} pickup={totals.shipping?.pickup ?? false}>
          {shortOfFreeShipping !== null && say('shortOfFree', { amount: money(shortOfFreeShipping) })}
        </Dispatch>
      )}
    </Step>
  );
}

export function Payment({ view, errors }: StepProps): ReactElement {
  const say = useText(checkoutText);
  const settings = useSettings();
  const sayTerms = useText(termsText);
  const { paymentMethods: methods, payDays } = view;
  const noteOn = (id: PaymentMethodId) =>
    [
      id === ON_ACCOUNT && sayTerms('accountHelp', { count: payDays ?? 0 }),
      payByWords(waitFor(view, id), say, settings),
    ]
      .filter(Boolean)
      .join(' ');
  const chosen = chosenMethod(view);
  return (
    <Step title={say('payment')}>
      {methods.length === 0 ? (
        <Alert tone="error">{say('noPayment')}</Alert>
      ) : (
        <div key={methods.join()} className={styles.choices}>
          {methods.map((id) => (
            <MethodChoice key={id} id={id} chosen={id === chosen} note={noteOn(id)} />
          ))}
        </div>
      )}
      {errors.paymentMethod && <FieldError>{errors.paymentMethod}</FieldError>}
      {payDays !== null && (
        <Field label={say('purchaseOrder')} aside={say('optional')} error={errors.purchaseOrder}>
          {(ties) => (
            <Input
              {...ties}
              name={ENTRY_INPUTS.purchaseOrder}
              defaultValue={view.entries.purchaseOrder}
              autoComplete="off"
            />
          )}
        </Field>
      )}
    </Step>
  );
}

interface MethodChoiceProps {
  id: PaymentMethodId;
  chosen: boolean;
  /** Follows the method's own help. */
  note?: string;
  /** Takes the place of that help. */
  ownHelp?: string | false;
}

export function MethodChoice({ id, chosen, note, ownHelp }: MethodChoiceProps): ReactElement {
  const say = useText(checkoutText);
  const { label, help } = methodOf(id);
  return (
    <Choice
      name={ENTRY_INPUTS.paymentMethod}
      value={id}
      defaultChecked={chosen}
      label={say(label)}
      help={[ownHelp || (help && say(help)), note].filter(Boolean).join(' ')}
    />
  );
}

type ChoiceProps = ComponentProps<'input'> & { label: string; help: string; price?: string };

function Choice({ label, help, price, ...input }: ChoiceProps): ReactElement {
  return (
    <label className={styles.choice}>
      <input type="radio" {...input} />
      <strong>{label}</strong>
      {price && <b>{price}</b>}
      {help && <small>{help}</small>}
    </label>
  );
}
