import type { ReactElement } from 'react';
import { formatMoney } from '~/core/money/money';
import { awaitsBalance } from '~/core/payments/pay-page';
import { isUnpaid, itemCount } from '~/core/production/garments';
import type { OrderFile } from '~/server/views/orders/order-file';
import { CopyField } from '../settings/copy-field';
import { Action } from '../shell/action';
import { Card } from '../shell/layout';
import { itemsText } from '../shipments/garment-list';
import { orders } from './operations';

/** The link at which the customer pays the rest of an order. */
export function BalanceCard({ file: { sale, work, version, shopperPath } }: { file: OrderFile }): ReactElement | null {
  const { id, balanceDue, balancePath, bankDetails, currency } = sale;
  if (!awaitsBalance(sale)) return null;
  const due = formatMoney(balanceDue, currency);
  const unpaid = itemCount(work.groups, isUnpaid);
  const waits = unpaid > 0 && sale.fulfilment !== 'waiting';
  return (
    <Card
      title={`${due} to pay`}
      about={waits && `${itemsText(unpaid)} can be made, but cannot leave until it is paid.`}
      actions={
        waits && (
          <Action
            size="small"
            run={() => orders.release({ id, version })}
            confirm={`${due} is still due. The whole order can then be sent without it.`}
            done="The order is released."
          >
            Release to ship
          </Action>
        )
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
