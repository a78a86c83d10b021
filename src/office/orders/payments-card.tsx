import type { ReactElement } from 'react';
import { formatMoney } from '~/core/money/money';
import { METHOD_WORDS } from '~/core/office/order-words';
import { awaitsBalance } from '~/core/payments/pay-page';
import { termsFacts } from '~/core/payments/terms-words';
import { termsText } from '~/core/text/terms';
import type { OrderFile } from '~/server/views/orders/order-file';
import { useText } from '~/storefront/shop-settings';
import { Badge, type BadgeTone, Card, Quiet } from '../shell/layout';
import { useDate } from '../shell/session';
import { Table } from '../tables/table';
import ofTerms from '../terms/terms.module.css';
import { TermsDialog } from '../terms/terms-dialog';
import { Facts } from './facts';
import { Opener } from './opener';
import styles from './orders.module.css';
import { PayDialog } from './pay-dialog';

type Progress = OrderFile['payments' | 'refunds' | 'disputes'][number]['state'];

const PROGRESS: Record<Progress | 'disputed', [string, BadgeTone]> = {
  open: ['Started', 'plain'],
  closed: ['Not finished', 'plain'],
  processing: ['Clearing', 'waiting'],
  failed: ['Failed', 'bad'],
  paid: ['Received', 'good'],
  requested: ['Not confirmed yet', 'waiting'],
  pending: ['On its way', 'waiting'],
  done: ['Done', 'good'],
  disputed: ['Open', 'bad'],
  won: ['Won', 'good'],
  withdrawn: ['Withdrawn', 'good'],
  lost: ['Taken back', 'bad'],
};

export function PaymentsCard({ file }: { file: OrderFile }): ReactElement {
  const date = useDate();
  const { sale, payments, refunds, disputes } = file;
  const facts = termsFacts(sale, useText(termsText));
  const rows = [
    ...payments.map(({ id, method, charge, amount, currency, state, createdAt }) => ({
      ...{ id: `payment ${id}`, title: METHOD_WORDS[method], remark: charge, state, createdAt },
      sum: state === 'paid' ? formatMoney(amount, currency) : '',
    })),
    ...refunds.map(({ id, reason, amount, state, createdAt }) => ({
      ...{ id: `refund ${id}`, title: 'Refund', remark: reason, state, createdAt },
      sum: formatMoney(-amount, sale.currency),
    })),
    ...disputes.map(({ id, kind, reason, amount, state, openedAt }) => ({
      ...{ id: `dispute ${id}`, title: kind === 'dispute' ? 'Dispute' : 'Reversal', createdAt: openedAt },
      remark: reason.replaceAll('_', ' ').toLowerCase(),
      state: state === 'open' ? ('disputed' as const) : state,
      sum: formatMoney(state === 'lost' ? -amount : amount, sale.currency),
    })),
  ].sort((a, b) => a.createdAt - b.createdAt);

  return (
    <Card
      title="Payments"
      about={standing(file)}
      actions={
        <>
          {sale.fulfilment !== 'cancelled' && (
            <Opener label="Edit terms" size="small">
              {(close) => <TermsDialog file={file} onClose={close} />}
            </Opener>
          )}
          {file.payable !== null && (
            <Opener label="Add payment" size="small">
              {(close) => <PayDialog file={file} onClose={close} />}
            </Opener>
          )}
        </>
      }
    >
      {facts.length > 0 && (
        <div className={ofTerms.terms}>
          <Facts facts={facts} />
        </div>
      )}
      {rows.length > 0 && (
        <Table
          label="Payments and refunds"
          rows={rows}
          columns={[
            {
              title: 'What',
              cell: ({ title, remark }) => (
                <div className={styles.typed}>
                  {title}
                  {remark && <Quiet>{remark}</Quiet>}
                </div>
              ),
            },
            { title: 'When', kind: 'minor', cell: ({ createdAt }) => date(createdAt, true) },
            { title: 'Status', cell: ({ state }) => <Badge tone={PROGRESS[state][1]}>{PROGRESS[state][0]}</Badge> },
            { title: 'Amount', kind: 'figure', cell: ({ sum }) => sum },
          ]}
        />
      )}
    </Card>
  );
}

function standing({ sale, payments }: OrderFile): string {
  const { paymentMethod, balanceDue, transferBy, currency } = sale;
  if (balanceDue < 0) return `You owe the customer ${formatMoney(-balanceDue, currency)}.`;
  if (awaitsBalance(sale)) return `${formatMoney(balanceDue, currency)} is still due.`;
  if (payments.length > 0 && transferBy === null) return '';
  const lapse = transferBy ? ` Unless you record a payment, the order is cancelled after ${transferBy}.` : '';
  return `${METHOD_WORDS[paymentMethod]}. No money has come in.${lapse}`;
}
