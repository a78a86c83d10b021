import type { ReactElement } from 'react';
import { PROOF_LIMITS } from '~/core/approvals/proof-answer';
import type { OrderFile } from '~/server/views/orders/order-file';
import { LongTextField, TextField } from '../forms/controls';
import { DialogForm } from '../forms/form';
import { itemsText } from '../shipments/garment-list';
import { approvals } from './operations';

interface DialogProps {
  file: OrderFile;
  onClose(): void;
}

export function SendProofDialog({ file: { sale, approval, version }, onClose }: DialogProps): ReactElement {
  const isNew = approval.awaited + approval.declined === 0;
  return (
    <DialogForm
      title="Send the proof"
      initial={{ id: sale.id, version, message: '' }}
      save={(request) => approvals.ask(request)}
      submit="Send the proof"
      reload="Show the order as it is now"
      done="The customer will get a mail."
      onClose={onClose}
    >
      {(form) => (
        <>
          <p>
            {sale.email} gets a link to approve it.
            {isNew && ` Until they do, ${itemsText(approval.unasked)} cannot be made.`}
          </p>
          <LongTextField label="Message" hint="Optional. It goes in the mail." rows={3} bind={form.at('message')} />
        </>
      )}
    </DialogForm>
  );
}

export function RecordApprovalDialog({ file: { sale, work, approval }, onClose }: DialogProps): ReactElement {
  return (
    <DialogForm
      title="Record approval"
      initial={{ id: sale.id, revision: approval.revision, name: work.name, note: '' }}
      save={(given) => approvals.record(given)}
      submit="Record approval"
      reload="Show the order as it is now"
      done="The approval is recorded."
      onClose={onClose}
    >
      {(form) => (
        <>
          <p>
            For a customer who has approved {itemsText(approval.awaited + approval.declined)} by phone, by mail or in
            person. They get a mail that says so.
          </p>
          <TextField label="Approved by" maxLength={PROOF_LIMITS.name} bind={form.at('name')} />
          <TextField
            label="How"
            hint="Optional. The customer does not see it."
            maxLength={PROOF_LIMITS.note}
            bind={form.at('note')}
          />
        </>
      )}
    </DialogForm>
  );
}
