import type { ReactElement } from 'react';
import { formatMoney } from '~/core/money/money';
import { awaitsBalance } from '~/core/payments/pay-page';
import { isUnpaid, itemCount } from '~/core/production/garments';
import type { OrderFile } from '~/server/views/orders/order-file';
import { CopyField } from '../settings/copy-field';
import { Action } from '../shell/action';
import { Card } from '../shell/layout';
import { itemsText } from '../shipments/garment-list';
import { AskDialog } from '../terms/ask-dialog';
import { Opener } from './opener';
import { orders } from './operations';

/** What the customer has still to pay, by when, and the link at which they do. */
export function BalanceCard({ file }: { file: OrderFile }): ReactElement | null {
  const { sale, work, version, shopperPath } = file;
  const { id, balanceDue, balancePath, bankDetails, currency, terms } = sale;
  if (!awaitsBalance(sale) && !terms.isAsking) return null;
  const asked = formatMoney(sale.asked, currency);
  const unpaid = itemCount(work.groups, isUnpaid);
  const waits = unpaid > 0 && sale.fulfilment !== 'waiting';
  // The order's own screen offers this once a part has been paid.
  const mayRelease = sale.fulfilment === 'waiting' && !awaitsBalance(sale);
  const about = [
    terms.dueOn && `${terms.isOverdue ? 'It was due on' : 'It is due by'} ${terms.dueOn}.`,
    terms.isDepositDue && `The order is made once it has come${terms.awaitsProof ? ' and the proof is approved' : ''}.`,
    waits && `${itemsText(unpaid)} ${terms.awaitsProof ? '' : 'can be made, but '}cannot leave until it is paid.`,
  ];
  return (
    <Card
      title={`${asked} ${terms.isDepositDue ? 'deposit ' : ''}${terms.isOverdue ? 'overdue' : 'to pay'}`}
      about={about.filter(Boolean).join(' ')}
      actions={
        <>
          {sale.email !== '' && (
            <Opener label={terms.isDepositDue ? 'Ask for the deposit' : 'Ask for the balance'} size="small">
              {(close) => <AskDialog file={file} onClose={close} />}
            </Opener>
          )}
          {(waits || mayRelease) && (
            <Action
              size="small"
              run={() => orders.release({ id, version })}
              confirm={`${formatMoney(balanceDue, currency)} is still due. The whole order can then be ${waits ? '' : 'made and '}sent without it.`}
              done="The order is released."
            >
              {waits ? 'Release to ship' : 'Release to make'}
            </Action>
          )}
        </>
      }
    >
      {(balancePath || bankDetails.length > 0) && (
        <CopyField
          label="Payment link"
          text={new URL(balancePath ?? shopperPath, location.origin).href}
          hint={`${balancePath ? 'It takes the payment online.' : 'It shows your bank details.'} Send it only to the customer, as it opens their order.`}
        />
      )}
    </Card>
  );
}
