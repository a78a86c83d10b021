import { type ReactElement, type SubmitEvent, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { useActionData, useFormAction } from 'react-router';
import { type ContactOutcome, contactErrors, readContactEntries, TRAP_INPUT } from '~/core/content/contact';
import { contactText } from '~/core/text/contact';
import { CONTACT_CALL } from '~/protocol/content';
import { wcAjax } from '~/protocol/endpoints';
import { Alert } from '~/ui/alert';
import { Button } from '~/ui/button';
import { Field, Input, Textarea } from '~/ui/field';
import { useScrollToNotice } from '../../layout/page-notice';
import { useNotice } from '../../layout/site';
import { sendOnce } from '../../send-once';
import { useSettings, useText } from '../../shop-settings';
import { useKeptEntries } from '../../use-kept-entries';
import { post } from '../../visitor';
import type { RefusedMessage } from '../load-page';
import styles from './contact-form.module.css';

export function ContactForm(): ReactElement {
  const say = useText(contactText);
  const settings = useSettings();
  const action = useFormAction();
  // A plain post comes back as one of these two.
  const refused = useActionData<Partial<RefusedMessage>>();
  const thanks = useNotice('contact');
  const [outcome, setOutcome] = useState<Partial<ContactOutcome> | undefined>(
    refused ?? (thanks ? { status: 'sent', message: thanks.message } : undefined),
  );
  const [processing, setProcessing] = useState(false);
  const notice = useScrollToNotice(outcome?.errors ? null : outcome);
  const element = useRef<HTMLFormElement>(null);
  useKeptEntries('contact', element);

  const send = async (form: HTMLFormElement): Promise<ContactOutcome> => {
    const posted = new FormData(form);
    const errors = contactErrors(
      readContactEntries((name) => posted.get(name)),
      settings,
    );
    if (Object.keys(errors).length > 0) return { status: 'invalid', message: say('invalid'), errors };
    return sendOnce(posted, () => post<ContactOutcome>(wcAjax(CONTACT_CALL), posted)).catch(() => ({
      status: 'failed',
      message: say('failed'),
    }));
  };

  const onSubmit = async (event: SubmitEvent<HTMLFormElement>) => {
    event.preventDefault();
    if (processing) return;
    const form = event.currentTarget;
    setProcessing(true);
    const answer = await send(form);
    flushSync(() => {
      setOutcome(answer);
      setProcessing(false);
    });
    if (answer.status === 'sent') form.reset();
    form.querySelector<HTMLElement>('[aria-invalid]')?.focus();
  };

  const errors = outcome?.errors ?? {};
  const entries = outcome === refused ? refused?.entries : undefined;
  return (
    <form
      ref={element}
      id="contact-form"
      method="post"
      action={`${action}#contact-form`}
      noValidate
      className={styles.form}
      aria-label={say('form')}
      data-status={processing ? 'processing' : outcome?.status}
      onSubmit={onSubmit}
    >
      <Field label={say('name')} error={errors.name} className={styles.half}>
        {(control) => <Input {...control} name="name" autoComplete="name" required defaultValue={entries?.name} />}
      </Field>
      <Field label={say('email')} error={errors.email} className={styles.half}>
        {(control) => (
          <Input {...control} name="email" type="email" autoComplete="email" required defaultValue={entries?.email} />
        )}
      </Field>
      <Field label={say('subject')} aside={say('optional')} error={errors.subject}>
        {(control) => <Input {...control} name="subject" defaultValue={entries?.subject} />}
      </Field>
      <Field label={say('message')} error={errors.message}>
        {(control) => <Textarea {...control} name="message" rows={6} required defaultValue={entries?.message} />}
      </Field>
      <label className="visually-hidden" aria-hidden="true">
        {say('trap')}
        <input name={TRAP_INPUT} tabIndex={-1} autoComplete="off" />
      </label>
      <Button type="submit" tone="accent" busy={processing}>
        {say('send')}
      </Button>
      <div ref={notice} aria-live="polite">
        {processing && <span className="visually-hidden">{say('sending')}</span>}
        {!processing && outcome && (
          <Alert tone={outcome.status === 'sent' ? 'success' : 'error'}>{outcome.message}</Alert>
        )}
      </div>
    </form>
  );
}
