import type { ReactElement } from 'react';
import { formatMoney } from '~/core/money/money';
import type { OrderFile } from '~/server/views/orders/order-file';
import { LongTextField, TextField } from '../forms/controls';
import { DialogForm } from '../forms/form';
import { terms } from './operations';

export function AskDialog({ file, onClose }: { file: OrderFile; onClose(): void }): ReactElement {
  const { sale, version, askBy } = file;
  return (
    <DialogForm
      title={`Ask for ${formatMoney(sale.asked, sale.currency)}`}
      initial={{ id: sale.id, version, dueOn: askBy, message: '' }}
      save={(request) => terms.ask(request)}
      submit="Send request"
      reload="Show the order as it is now"
      done="The request is on its way."
      onClose={onClose}
    >
      {(form) => (
        <>
          <p>{sale.email} gets a mail with the amount, the day and the ways to pay.</p>
          <TextField
            type="date"
            max="9999-12-31"
            label="Due by"
            hint="After this day, the payment is overdue."
            bind={form.at('dueOn')}
          />
          <LongTextField label="Message" hint="Optional. It goes in the mail." bind={form.at('message')} />
        </>
      )}
    </DialogForm>
  );
}
