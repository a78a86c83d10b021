import type { ReactElement } from 'react';
import { Link } from 'react-router';
import type { OrderFile } from '~/server/views/orders/order-file';
import { buttonClass } from '~/ui/button';
import { Opener } from '../orders/opener';
import styles from '../orders/orders.module.css';
import { CopyField } from '../settings/copy-field';
import { Action } from '../shell/action';
import { Buttons, Card, Quiet } from '../shell/layout';
import { useDate } from '../shell/session';
import { itemsText } from '../shipments/garment-list';
import { RecordApprovalDialog, SendProofDialog } from './approval-dialogs';
import { approvals } from './operations';

/** Shown while a proof is not approved. `isNext` gives it the screen's main button. */
export function ApprovalCard({ file, isNext }: { file: OrderFile; isNext: boolean }): ReactElement | null {
  const date = useDate();
  const { sale, approval, version } = file;
  const { awaited, declined, answers, path } = approval;
  if (awaited + declined === 0) return null;
  const request = declined > 0 ? answers.findLast(({ answer }) => answer === 'declined') : undefined;
  const main = isNext ? 'solid' : 'outline';
  return (
    <Card
      title={request ? 'Changes to the proof are asked for' : 'Proof not approved yet'}
      about={`${itemsText(awaited + declined)} cannot be made until the customer approves.`}
    >
      {request ? (
        <div>
          <p dir="auto" className={styles.typed}>
            “{request.note}”
          </p>
          <Quiet>
            {request.name}, {date(request.at, true)}
          </Quiet>
        </div>
      ) : (
        <CopyField
          label="Proof link"
          text={new URL(path, location.origin).href}
          hint="Send it only to the customer, as it opens their order."
        />
      )}
      <Buttons>
        {request && (
          <Link to="change" className={buttonClass({ tone: main, size: 'small' })}>
            Make the changes
          </Link>
        )}
        <Opener label="Record approval" size="small" tone={request ? 'outline' : main}>
          {(close) => <RecordApprovalDialog file={file} onClose={close} />}
        </Opener>
        <Opener label="Send the proof" size="small">
          {(close) => <SendProofDialog file={file} onClose={close} />}
        </Opener>
        <Action
          tone="link"
          run={() => approvals.drop({ id: sale.id, version })}
          confirm="The order can then be made as it stands, and later changes need no approval either."
          done="The order no longer waits for approval."
        >
          Make without approval
        </Action>
      </Buttons>
    </Card>
  );
}

/** Under the goods: who approved them, or the way to have that done. */
export function ApprovalNote({ file }: { file: OrderFile }): ReactElement | null {
  const date = useDate();
  const { awaited, declined, unasked, answers } = file.approval;
  const given = answers.filter(({ answer }) => answer === 'approved');
  const mayAsk = awaited + declined === 0 && unasked > 0 && file.sale.email !== '';
  if (given.length === 0 && !mayAsk) return null;
  return (
    <div>
      {given.map(({ id, name, at, revision, count }) => (
        <Quiet key={id}>
          {name || 'The customer'} approved revision {revision} on {date(at, true)}, for {itemsText(count)}.
        </Quiet>
      ))}
      {mayAsk && (
        <Opener label="Ask the customer to approve a proof" tone="link">
          {(close) => <SendProofDialog file={file} onClose={close} />}
        </Opener>
      )}
    </div>
  );
}
