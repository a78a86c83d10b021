import { type ChangeEvent, type ReactElement, useRef } from 'react';
import { Form, Link, useNavigation, useSubmit } from 'react-router';
import { CART_PATH } from '~/core/catalog/paths';
import { REQUEST_QUOTE_PATH } from '~/core/quotations/quotation';
import type { RequestPage } from '~/core/quotations/views';
import { checkoutText } from '~/core/text/checkout';
import { quotationText } from '~/core/text/quotations';
import { ENTRY_INPUTS } from '~/protocol/checkout';
import { QUOTATION_INPUTS } from '~/protocol/quotations';
import { TOKEN_INPUT } from '~/protocol/session';
import { Button, buttonClass } from '~/ui/button';
import { Field, Input, Textarea, Tick } from '~/ui/field';
import { AddressFields } from '../checkout/address-fields';
import styles from '../checkout/checkout.module.css';
import { Contact } from '../checkout/details';
import { Items } from '../checkout/items';
import { IntentButton, Step } from '../checkout/parts';
import { PageTitle } from '../page-title';
import { useText } from '../shop-settings';
import own from './quotations.module.css';
import { RefusalNote, type Refused } from './refusal-note';

export interface RequestFormProps {
  page: RequestPage;
  token: string;
  wantedOn: string;
  refusal: Refused | null;
}

export function RequestForm({ page, token, wantedOn, refusal }: RequestFormProps): ReactElement {
  const [say, sayCheckout] = [useText(quotationText), useText(checkoutText)];
  const isSending = useNavigation().formMethod === 'POST';
  const submit = useSubmit();
  const update = useRef<HTMLButtonElement>(null);
  const errors = refusal?.errors ?? {};
  // Each country has its own regions and its own parts of an address.
  const followCountry = ({ target }: ChangeEvent<HTMLFormElement>) => {
    if (target.name.endsWith('_country')) submit(update.current, { preventScrollReset: true, replace: true });
  };
  const optional = sayCheckout('optional');

  return (
    <div className={`page ${styles.page}`}>
      <PageTitle title={say('ask')} />
      <header className={own.heading}>
        <h1>{say('ask')}</h1>
        <p>{say('askIntro')}</p>
      </header>
      <Form method="post" action={REQUEST_QUOTE_PATH} noValidate className={styles.checkout} onChange={followCountry}>
        <input type="hidden" name={TOKEN_INPUT} value={token} />
        <div className={styles.steps}>
          {refusal && <RefusalNote refused={refusal} />}
          <Contact view={page} errors={errors} />
          <Step title={sayCheckout('billing')}>
            <AddressFields of="billing" view={page} errors={errors} />
            <div className={styles.elsewhere}>
              <Tick
                type="checkbox"
                name={ENTRY_INPUTS.shipsElsewhere}
                value="1"
                defaultChecked={page.entries.shipsElsewhere}
              >
                {sayCheckout('shipsElsewhere')}
              </Tick>
              <fieldset>
                <legend className="visually-hidden">{sayCheckout('shipping')}</legend>
                <AddressFields of="shipping" view={page} errors={errors} />
              </fieldset>
            </div>
            <IntentButton ref={update} intent="update" tone="outline" className="without-script">
              {say('updateAddress')}
            </IntentButton>
          </Step>
          <Step title={say('yourRequest')}>
            <Field label={say('wantedOn')} aside={optional} error={errors.wantedOn}>
              {(ties) => (
                <Input
                  {...ties}
                  type="date"
                  min={page.today}
                  name={QUOTATION_INPUTS.wantedOn}
                  defaultValue={wantedOn}
                />
              )}
            </Field>
            <Field label={say('message')} aside={optional} error={errors.note}>
              {(ties) => <Textarea {...ties} name={ENTRY_INPUTS.note} defaultValue={page.entries.note} />}
            </Field>
          </Step>
        </div>
        <section className={styles.review} aria-label={say('requestGoods')}>
          <header>
            <h2>{say('requestGoods')}</h2>
            <Link to={CART_PATH} className={buttonClass({ tone: 'link' })}>
              {sayCheckout('editCart')}
            </Link>
          </header>
          <Items groups={page.groups} unlinked />
          <Button type="submit" tone="accent" size="large" wide busy={isSending}>
            {say('sendRequest')}
          </Button>
        </section>
      </Form>
    </div>
  );
}
