import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { formatMoney } from '~/core/money/money';
import { isInHouse, isOnHold } from '~/core/orders/states';
import { awaitsBalance } from '~/core/payments/pay-page';
import { canBeCut, itemCount } from '~/core/production/garments';
import type { OrderFile } from '~/server/views/orders/order-file';
import { Alert } from '~/ui/alert';
import { buttonClass } from '~/ui/button';
import { SourceCard } from '../analytics/source-card';
import { ApprovalCard, ApprovalNote } from '../approvals/approval-card';
import { ChangesCard } from '../changes/changes-card';
import { RemakeDialog } from '../changes/remake-dialog';
import { LongTextField } from '../forms/controls';
import { DialogForm } from '../forms/form';
import { OutdatedSheet } from '../production/outdated-sheet';
import { STOP_WARNINGS } from '../production/stop-warnings';
import { QuotationLink } from '../quotations/quotation-link';
import { Action } from '../shell/action';
import { Card, Columns, Page } from '../shell/layout';
import { useDate } from '../shell/session';
import { ShipmentsCard } from '../shipments/shipments-card';
import { StoreCard } from '../store-orders/store-card';
import { BalanceCard } from './balance-card';
import { CustomerNote, DeliveryCard, Facts } from './facts';
import { Goods } from './goods';
import { History } from './history';
import { CancelDialog } from './money-dialogs';
import { nextStep } from './next-step';
import { Opener } from './opener';
import { customerPath, orders } from './operations';
import styles from './orders.module.css';
import { PayDialog } from './pay-dialog';
import { PaymentsCard } from './payments-card';
import { Prices } from './prices';
import { RefundsCard } from './refunds-card';
import { FulfilmentBadge, PaymentBadge } from './states';
import { WorkActions } from './work-actions';

export function OrderScreen({ data: file }: { data: OrderFile }): ReactElement {
  const date = useDate();
  const { work, sale, history, version } = file;
  const { id, payment, fulfilment } = sale;
  const pickup = Boolean(work.delivery?.pickup);
  const inHouse = isInHouse(fulfilment);
  const next = nextStep(work, file.payable !== null, true);
  const mayRemake = !STOP_WARNINGS[fulfilment] && itemCount(work.groups, canBeCut) > 0;

  return (
    <Page
      title={`Order ${id}`}
      back={{ to: '/orders', label: 'Orders' }}
      status={
        <span className={styles.badges}>
          <PaymentBadge state={payment} />
          <FulfilmentBadge fulfilment={work.fulfilment} pickup={pickup} onHold={work.onHold} />
          <QuotationLink orderId={id} />
        </span>
      }
      actions={
        <>
          <div className={styles.minor}>
            {inHouse && fulfilment !== 'partly-shipped' && (
              <Opener label="Cancel order" tone="link">
                {(close) => <CancelDialog file={file} onClose={close} />}
              </Opener>
            )}
            <Link to="invoice" className={buttonClass({ tone: 'link' })}>
              Invoice
            </Link>
          </div>
          <WorkActions work={work} ticks={file.progress.ticks} version={version} next={next} />
          {isOnHold(sale) && (
            <Action
              run={() => orders.release({ id, version })}
              confirm="Its payment is disputed or was taken back. The order can then be made and sent, and you may not get the money."
              done="The order is released."
            >
              Release hold
            </Action>
          )}
          {awaitsBalance(sale) && fulfilment === 'waiting' && (
            <Action
              run={() => orders.release({ id, version })}
              confirm={`${formatMoney(sale.balanceDue, sale.currency)} is still due. The order can then be made and sent without it.`}
              done="The order is released."
            >
              Release to make
            </Action>
          )}
          {file.payable !== null && (
            <Opener label="Mark as paid" tone={next === 'pay' ? 'solid' : 'outline'}>
              {(close) => <PayDialog file={file} onClose={close} />}
            </Opener>
          )}
        </>
      }
    >
      <Flags file={file} />
      <OutdatedSheet id={id} progress={file.progress} />
      <Columns
        aside={
          <>
            <CustomerCard file={file} />
            <StoreCard file={file} />
            <DeliveryCard work={work} />
            <History events={history} pickup={pickup} actions={<AddNote id={id} />} />
          </>
        }
      >
        <ApprovalCard file={file} isNext={next === 'approve'} />
        <BalanceCard file={file} />
        <CustomerNote note={work.note} />
        <ShipmentsCard work={work} version={version} />
        <Card
          title="Goods"
          about={
            <>
              Ordered on {date(sale.placedAt, true)} ·{' '}
              <Link to={`/production/${id}`} className={styles.unbroken}>
                Job sheet and cut files
              </Link>
            </>
          }
          actions={
            <>
              {mayRemake && (
                <Opener label="Remake" size="small">
                  {(close) => <RemakeDialog file={file} onClose={close} />}
                </Opener>
              )}
              {inHouse && (
                <Link to="change" className={buttonClass({ tone: 'outline', size: 'small' })}>
                  Change order
                </Link>
              )}
            </>
          }
        >
          <Goods groups={work.groups} />
          <ApprovalNote file={file} />
        </Card>
        <ChangesCard file={file} />
        <Card title="Price">
          <Prices file={file} />
        </Card>
        <PaymentsCard file={file} />
        <RefundsCard file={file} />
        <SourceCard attribution={file.attribution} />
      </Columns>
    </Page>
  );
}

function Flags({ file: { sale, flags, version } }: { file: OrderFile }): ReactElement | null {
  // The proof's own card says that one.
  if (flags.every(({ reason }) => reason === 'proof-declined')) return null;
  return (
    <Alert tone="error">
      <div className={styles.flags}>
        <strong>This order needs your attention</strong>
        {[...new Set(flags.map(({ detail }) => detail))].map((detail) => (
          <p key={detail}>{detail}</p>
        ))}
        <Action size="small" run={() => orders.resolve({ id: sale.id, version })} done="Resolved.">
          Mark as resolved
        </Action>
      </div>
    </Alert>
  );
}

function CustomerCard({
  file: { work, sale, customerId, awaitsErasure, shopperPath },
}: {
  file: OrderFile;
}): ReactElement {
  if (!customerId) return <Card title="Customer" about="This person’s details were erased at their request." />;
  return (
    <Card
      title="Customer"
      {...(awaitsErasure && { about: 'This person is erased. The order keeps their details until it is settled.' })}
    >
      <Facts
        facts={[
          [
            'Name',
            <Link key="name" to={customerPath(customerId)}>
              {work.name}
            </Link>,
          ],
          [
            'E-mail',
            <a key="mail" href={`mailto:${encodeURIComponent(sale.email).replace('%40', '@')}`}>
              {sale.email}
            </a>,
          ],
          ['Bill to', sale.billing.join() === sale.shipping?.join() ? 'The delivery address' : sale.billing],
        ]}
      />
      {!awaitsErasure && <Link to="contact">Correct their details</Link>}
      <a href={shopperPath}>See the order as they do</a>
    </Card>
  );
}

function AddNote({ id }: { id: number }): ReactElement {
  return (
    <Opener label="Add a note" size="small">
      {(close) => (
        <DialogForm
          title="Add a note"
          initial={{ id, text: '' }}
          save={(note) => orders.comment(note)}
          submit="Add note"
          done="Note added."
          onClose={close}
        >
          {(form) => (
            <LongTextField label="Note" hint="Only owners and staff can read it." rows={4} bind={form.at('text')} />
          )}
        </DialogForm>
      )}
    </Opener>
  );
}
