import type { ReactElement } from 'react';
import type { OrderFile } from '~/server/views/orders/order-file';
import { RefundList } from '~/storefront/payments/refund-list';
import { Card } from '../shell/layout';
import { Opener } from './opener';
import { RefundDialog } from './refund-dialog';

export function RefundsCard({ file }: { file: OrderFile }): ReactElement | null {
  const { sale, credits, mayRefund, received, refunded } = file;
  if (!mayRefund && credits.length === 0) return null;
  const label = received > refunded ? 'Refund' : 'Take items off';
  const isOnlyRemovals = credits.length > 0 && credits.every(({ returned }) => returned === 0);
  return (
    <Card
      title={isOnlyRemovals ? 'Taken off the order' : 'Refunds'}
      about={credits.length === 0 && 'Nothing has been refunded.'}
      actions={mayRefund && <Opener label={label}>{(close) => <RefundDialog file={file} onClose={close} />}</Opener>}
    >
      {credits.length > 0 && <RefundList refunds={credits} currency={sale.currency} goodwill="Goodwill" />}
    </Card>
  );
}
