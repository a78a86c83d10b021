import type { ReactElement, ReactNode } from 'react';
import { Action } from '../shell/action';
import { quotations } from './operations';

/** An order by staff and a quote both begin as a draft. */
export function NewQuotation({ customerId, children }: { customerId?: number; children: ReactNode }): ReactElement {
  return (
    <Action
      tone={customerId === undefined ? 'solid' : 'outline'}
      run={() => quotations.start({ customerId })}
      next={({ id }) => `/quotes/${id}`}
      done="Draft started."
    >
      {children}
    </Action>
  );
}
