import {
  type ComponentProps,
  type ReactElement,
  type ReactNode,
  type SubmitEvent,
  useEffect,
  useRef,
  useState,
} from 'react';
import { type Name, PASSWORD_LENGTH } from '~/core/accounts/account';
import { type AccountsPhrase, accountsText } from '~/core/text/accounts';
import { TOKEN_INPUT } from '~/protocol/session';
import { Alert } from '~/ui/alert';
import { Button, type ButtonLook } from '~/ui/button';
import { Field, Input } from '~/ui/field';
import { PasswordInput } from '~/ui/password-input';
import { useStalled } from '../layout/connection';
import { useText } from '../shop-settings';
import styles from './form.module.css';
import type { Refused } from './requests';

type AccountFormProps = Pick<ComponentProps<'form'>, 'action' | 'onChange'> & {
  token: string;
  intent?: string;
  refused?: Refused | undefined;
  button: string;
  look?: ButtonLook;
  children?: ReactNode;
};

/** A plain form, even with JavaScript: password managers expect one, and a new session needs a fresh page. */
export function AccountForm(props: AccountFormProps): ReactElement {
  const { token, intent, refused, button, look, children, ...rest } = props;
  const say = useText(accountsText);
  const [sent, setSent] = useState(false);
  const [offline, setOffline] = useState(false);
  const form = useRef<HTMLFormElement>(null);
  // It was held back, as the shop could not be reached, and may be pressed again.
  if (useStalled() && sent) setSent(false);

  useEffect(() => {
    // The back button can bring the page back just as it was left.
    const ready = () => setSent(false);
    window.addEventListener('pageshow', ready);
    return () => window.removeEventListener('pageshow', ready);
  }, []);
  useEffect(() => {
    if (refused) form.current?.querySelector<HTMLElement>('[aria-invalid], [type=password]')?.focus();
  }, [refused]);

  const submit = (event: SubmitEvent) => {
    setOffline(!navigator.onLine);
    // A second press would cancel the answer to the first, and its cookie with it. Offline, the browser would put its
    // own error in place of the page and all that was typed.
    if (sent || !navigator.onLine) event.preventDefault();
    else setSent(true);
  };

  return (
    <form ref={form} method="post" className={styles.form} noValidate onSubmit={submit} {...rest}>
      <input type="hidden" name={TOKEN_INPUT} value={token} />
      {intent && <input type="hidden" name="intent" value={intent} />}
      {refused && <Alert tone="error">{refused.message}</Alert>}
      {children}
      {offline && <Alert tone="error">{say('offline')}</Alert>}
      <Button type="submit" busy={sent} {...look}>
        {button}
      </Button>
    </form>
  );
}

interface EntryProps {
  refused: Refused | undefined;
}

export function EmailField({ refused }: EntryProps): ReactElement {
  const say = useText(accountsText);
  return (
    <Field label={say('email')} error={refused?.errors.email}>
      {(ties) => (
        <Input
          {...ties}
          type="email"
          name="email"
          defaultValue={refused?.entries.email}
          autoComplete="username"
          required
        />
      )}
    </Field>
  );
}

/** Tells a password manager which account a new password is for. */
export function KnownEmail({ email }: { email: string }): ReactElement {
  return <input type="email" name="email" value={email} autoComplete="username" readOnly hidden />;
}

export function NameFields({ refused, saved }: EntryProps & { saved?: Name }): ReactElement {
  const say = useText(accountsText);
  const field = (part: keyof Name, autoComplete: string) => (
    <Field label={say(part)} error={refused?.errors[part]}>
      {(ties) => (
        <Input
          {...ties}
          name={part}
          defaultValue={(refused?.entries ?? saved)?.[part]}
          autoComplete={autoComplete}
          required
        />
      )}
    </Field>
  );
  return (
    <div className={styles.pair}>
      {field('firstName', 'given-name')}
      {field('lastName', 'family-name')}
    </div>
  );
}

interface PasswordFieldProps extends EntryProps {
  label: AccountsPhrase;
  name?: 'password' | 'currentPassword';
  isNew?: boolean;
}

export function PasswordField({ label, name = 'password', isNew, refused }: PasswordFieldProps): ReactElement {
  const say = useText(accountsText);
  const error = refused?.errors[name];
  const hint = isNew && !error && say('passwordHint', { count: PASSWORD_LENGTH.least });
  return (
    <Field label={say(label)} hint={hint} error={error}>
      {(ties) => (
        <PasswordInput
          {...ties}
          name={name}
          autoComplete={isNew ? 'new-password' : 'current-password'}
          showLabel={say('showPassword')}
          hideLabel={say('hidePassword')}
          required
        />
      )}
    </Field>
  );
}

export function CodeField({ refused, orRecovery }: EntryProps & { orRecovery: boolean }): ReactElement {
  const say = useText(accountsText);
  return (
    <Field label={say('code')} hint={orRecovery && say('codeHint')} error={refused?.errors.code}>
      {(ties) => (
        <Input {...ties} name="code" autoComplete="one-time-code" autoCapitalize="none" spellCheck={false} required />
      )}
    </Field>
  );
}
