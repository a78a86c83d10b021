import { type FormEvent, useEffect, useRef, useState } from 'react';

const PATIENCE_MS = 30_000;

interface SentForm {
  state: 'idle' | 'sending' | 'failed';
  onSubmit(event: FormEvent<HTMLFormElement>): void;
}

/**
 * Sends a plain form without leaving its page until the shop has answered, so that nothing typed is lost with the
 * connection. It is for forms that take effect once however often they are sent.
 */
export function useSentForm(): SentForm {
  const [state, setState] = useState<SentForm['state']>('idle');
  const isRefused = useRef(false);
  // A page that comes back from the browser's history must not still be sending.
  useEffect(() => {
    const wake = () => setState('idle');
    addEventListener('pageshow', wake);
    return () => removeEventListener('pageshow', wake);
  }, []);

  const send = async (form: HTMLFormElement, submitter: HTMLElement | null) => {
    setState('sending');
    const request = { method: 'POST', body: new FormData(form, submitter), signal: AbortSignal.timeout(PATIENCE_MS) };
    const response = await fetch(form.action, request).catch(() => null);
    if (!response || response.status >= 500) return setState('failed');
    if (response.redirected) return location.assign(response.url);
    // The page that gives the reason is the answer to the plain form.
    isRefused.current = true;
    form.requestSubmit(submitter);
    isRefused.current = false;
  };
  return {
    state,
    onSubmit(event) {
      if (isRefused.current) return;
      event.preventDefault();
      if (state !== 'sending') send(event.currentTarget, (event.nativeEvent as SubmitEvent).submitter);
    },
  };
}
