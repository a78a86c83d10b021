import type { ReactElement } from 'react';
import { formatMoney, type Money } from '~/core/money/money';
import type { OrderFile } from '~/server/views/orders/order-file';
import { MoneyField, TextField } from '../forms/controls';
import { DialogForm } from '../forms/form';
import { orders } from './operations';

export function PayDialog({ file, onClose }: { file: OrderFile; onClose(): void }): ReactElement {
  const { sale, version, holdsWrongAmount } = file;
  const due = file.payable ?? 0;
  const money = (amount: Money) => formatMoney(amount, sale.currency);
  const isPart = (amount: Money) => amount > 0 && amount < due;
  const deposit = sale.terms.isDepositDue && !holdsWrongAmount ? sale.asked : null;
  const outcome = (amount: Money) => {
    if (!holdsWrongAmount && amount > due) return `That is ${money(amount - due)} more than is due.`;
    if (!holdsWrongAmount && !(amount > 0)) return 'Enter the amount that has come.';
    if (sale.fulfilment === 'cancelled') return 'The order stays cancelled, and is flagged for a refund.';
    if (holdsWrongAmount && sale.terms.deposit !== undefined && sale.fulfilment === 'waiting') {
      return 'It then stands for the deposit, and the balance is still owed.';
    }
    if (!isPart(amount)) return 'The order is then paid in full, and the customer gets a mail.';
    if (deposit !== null) {
      return amount < deposit
        ? `That leaves ${money(deposit - amount)} of the deposit to pay, and the customer gets a mail.`
        : `The deposit is then paid, and ${money(due - amount)} is left. The customer gets a mail.`;
    }
    const waits = sale.fulfilment === 'waiting' ? ' The order waits for it, unless you release it.' : '';
    return `That leaves ${money(due - amount)} to pay, and the customer gets a mail.${waits}`;
  };
  return (
    <DialogForm
      title={`Record a payment for order ${sale.id}`}
      initial={{ id: sale.id, version, amount: deposit ?? due, note: '' }}
      save={({ amount, ...payment }) => orders.pay(holdsWrongAmount ? payment : { ...payment, amount })}
      submit={({ amount }) =>
        !isPart(amount) ? 'Mark as paid' : amount === deposit ? 'Record deposit' : 'Record part payment'
      }
      reload="Show the order as it is now"
      done="The payment is recorded."
      onClose={onClose}
    >
      {(form) => (
        <>
          {holdsWrongAmount ? (
            <p>This accepts the payment that came in the wrong amount, and takes what is missing off the total.</p>
          ) : (
            <MoneyField
              label="Amount received"
              hint={
                deposit === null
                  ? `${money(due)} is due. Enter less for a deposit or another part.`
                  : `A deposit of ${money(deposit)} is due, of ${money(due)} in all.`
              }
              // The refusal stands just above this field already.
              bind={{ ...form.at('amount'), error: undefined }}
            />
          )}
          <TextField label="Note" hint="Optional, such as the reference on your statement." bind={form.at('note')} />
          <p aria-live="polite">{outcome(form.value.amount)}</p>
        </>
      )}
    </DialogForm>
  );
}
