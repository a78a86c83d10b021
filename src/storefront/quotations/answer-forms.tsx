import type { ReactElement, ReactNode } from 'react';
import { Form, useNavigation } from 'react-router';
import { BANK_TRANSFER } from '~/core/orders/payment-methods';
import type { Reply } from '~/core/quotations/answers';
import type { QuotationPage } from '~/core/quotations/views';
import { checkoutText } from '~/core/text/checkout';
import { quotationText } from '~/core/text/quotations';
import { termsText } from '~/core/text/terms';
import { ENTRY_INPUTS } from '~/protocol/checkout';
import { type PostedAnswer, QUOTATION_INPUTS } from '~/protocol/quotations';
import { Alert } from '~/ui/alert';
import { Button } from '~/ui/button';
import { Field, FieldError, Input, Textarea } from '~/ui/field';
import { MethodChoice } from '../checkout/choices';
import choices from '../checkout/choices.module.css';
import { Fold } from '../checkout/parts';
import { Terms } from '../checkout/terms';
import { useMoney, useText } from '../shop-settings';
import styles from './quotations.module.css';
import type { Refused } from './refusal-note';

export interface RefusedAnswer extends Refused {
  answer: PostedAnswer;
}

interface FormProps {
  page: QuotationPage;
  refused: RefusedAnswer | null;
}

function AnswerForm(props: { page: QuotationPage; kind: PostedAnswer['kind']; children: ReactNode }): ReactElement {
  return (
    <Form method="post" action={props.page.path} noValidate className={styles.stack}>
      <input type="hidden" name={QUOTATION_INPUTS.answer} value={props.kind} />
      <input type="hidden" name={QUOTATION_INPUTS.revision} value={props.page.revision} />
      {props.children}
    </Form>
  );
}

function useIsSending(kind: PostedAnswer['kind']): boolean {
  return useNavigation().formData?.get(QUOTATION_INPUTS.answer) === kind;
}

export function AcceptForm({ page, refused, total }: FormProps & { total: string }): ReactElement | null {
  const [say, sayCheckout] = [useText(quotationText), useText(checkoutText)];
  // The checkout's own help says that money starts the work, which a proof or days to pay make untrue.
  const transferHelp = useText(termsText)('transferHelp');
  const isSending = useIsSending('accept');
  const money = useMoney();
  if (!page.acceptance) return null;
  const { methods, terms, purchaseOrder, deposit } = page.acceptance;
  const typed = refused?.answer.kind === 'accept' ? refused.answer : null;
  const errors = (typed && refused?.errors) ?? {};
  const chosen = methods.find((id) => id === typed?.paymentMethod) ?? methods[0];

  return (
    <AnswerForm page={page} kind="accept">
      <h2>{say('acceptTitle')}</h2>
      <Field label={say('yourName')} error={errors.name}>
        {(ties) => (
          <Input {...ties} name={QUOTATION_INPUTS.name} defaultValue={typed?.name} autoComplete="name" required />
        )}
      </Field>
      <Field label={say('purchaseOrder')} aside={sayCheckout('optional')} error={errors.purchaseOrder}>
        {(ties) => (
          <Input
            {...ties}
            name={ENTRY_INPUTS.purchaseOrder}
            defaultValue={typed?.purchaseOrder ?? purchaseOrder}
            autoComplete="off"
          />
        )}
      </Field>
      {deposit !== null && <p>{say('depositFirst', { amount: money(deposit) })}</p>}
      {methods.length === 0 ? (
        <Alert tone="error">{sayCheckout('noPayment')}</Alert>
      ) : (
        <fieldset key={methods.join()} className={choices.choices}>
          <legend className="visually-hidden">{say('payment')}</legend>
          {methods.map((id) => (
            <MethodChoice key={id} id={id} chosen={id === chosen} ownHelp={id === BANK_TRANSFER && transferHelp} />
          ))}
        </fieldset>
      )}
      {errors.paymentMethod && <FieldError>{errors.paymentMethod}</FieldError>}
      {terms && <Terms view={{ entries: { acceptsTerms: typed?.acceptsTerms ?? false } }} {...{ errors, terms }} />}
      <Button type="submit" tone="accent" size="large" wide busy={isSending}>
        {say('accept', { total })}
      </Button>
    </AnswerForm>
  );
}

export function ReplyForm({ page, refused, kind }: FormProps & { kind: Reply['kind'] }): ReactElement {
  const [say, sayCheckout] = [useText(quotationText), useText(checkoutText)];
  const isSending = useIsSending(kind);
  const typed = refused?.answer.kind === kind ? refused.answer : null;
  const isDecline = kind === 'declined';
  const title = say(isDecline ? 'declineTitle' : page.acceptance ? 'askChanges' : 'askAgain');
  return (
    <Fold title={title} open={typed !== null || (!page.acceptance && !page.hasAsked)}>
      <AnswerForm page={page} kind={kind}>
        <Field
          label={say(isDecline ? 'reason' : 'message')}
          aside={isDecline && sayCheckout('optional')}
          error={typed ? refused?.errors.message : undefined}
        >
          {(ties) => (
            <Textarea {...ties} name={ENTRY_INPUTS.note} defaultValue={typed?.message} required={!isDecline} />
          )}
        </Field>
        <Button type="submit" tone="outline" busy={isSending}>
          {say(isDecline ? 'decline' : 'sendMessage')}
        </Button>
      </AnswerForm>
    </Fold>
  );
}
