import { type ReactElement, useState } from 'react';
import { useFetcher } from 'react-router';
import type { ChangePage } from '~/core/orders/shopper-change';
import { ChangeForm } from './change-form';
import { LostOrderLink } from './lost-order-link';
import { type Answered, UNANSWERED } from './use-live-review';

/** Draws the form afresh from each answer of the shop's, and leaves it as it was typed when none comes. */
export function ChangeScreen({ first }: { first: ChangePage | null }): ReactElement {
  const sender = useFetcher<Answered>();
  const [{ page, answers }, setShown] = useState({ page: first, answers: 0 });
  const { data } = sender;
  if (data !== undefined && data !== UNANSWERED && data !== page) setShown({ page: data, answers: answers + 1 });
  if (!page) return <LostOrderLink />;
  return (
    <ChangeForm
      key={answers}
      page={page}
      isAnswer={answers > 0}
      state={sender.state !== 'idle' ? 'sending' : data === UNANSWERED ? 'failed' : 'idle'}
      onSend={(entries) =>
        sender.submit(entries, { method: 'post', action: page.path, encType: 'multipart/form-data' })
      }
    />
  );
}
