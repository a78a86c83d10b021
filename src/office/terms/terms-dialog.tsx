import type { ReactElement } from 'react';
import { allocate, formatMoney } from '~/core/money/money';
import { isOpenToTerms } from '~/core/payments/terms';
import type { OrderFile } from '~/server/views/orders/order-file';
import { Button } from '~/ui/button';
import { MoneyField, NumberField, TextField, Toggle } from '../forms/controls';
import { DialogForm } from '../forms/form';
import { Buttons } from '../shell/layout';
import { terms } from './operations';

const SHARES = [25, 50];

export function TermsDialog({ file: { sale, version }, onClose }: { file: OrderFile; onClose(): void }): ReactElement {
  const { id, currency } = sale;
  const { deposit = null, purchaseOrder = '', payDays = null } = sale.terms;
  const total = sale.totals.total - sale.credited;
  return (
    <DialogForm
      title={`Terms of order ${id}`}
      initial={{ id, version, deposit, purchaseOrder, payDays, mail: true }}
      save={(entries) => terms.set(entries)}
      submit="Save terms"
      reload="Show the order as it is now"
      done="The terms are saved."
      onClose={onClose}
    >
      {(form) => (
        <>
          <TextField
            label="Purchase order"
            hint="The customer’s own number for this order."
            bind={form.at('purchaseOrder')}
          />
          {isOpenToTerms(sale) && (
            <>
              <MoneyField
                optional
                label="Deposit"
                hint={`The order is made once this much of its ${formatMoney(total, currency)} has come. Empty for none.`}
                bind={form.at('deposit')}
              />
              <Buttons>
                {SHARES.map((percent) => (
                  <Button
                    key={percent}
                    tone="outline"
                    size="small"
                    aria-label={`${percent}% deposit`}
                    onClick={() => form.at('deposit').set(allocate(total, [percent, 100 - percent])[0] ?? null)}
                  >
                    {percent}%
                  </Button>
                ))}
              </Buttons>
              <NumberField
                optional
                label="Days to pay"
                hint="Puts the order on account: after any deposit, it is made and sent before it is paid. Empty for none."
                bind={form.at('payDays')}
              />
              {sale.email !== '' && (form.value.deposit !== deposit || form.value.payDays !== payDays) && (
                <Toggle label="Mail the customer what is to pay" bind={form.at('mail')} />
              )}
            </>
          )}
        </>
      )}
    </DialogForm>
  );
}
