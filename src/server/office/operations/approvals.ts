import * as v from 'valibot';
import { PROOF_LIMITS } from '~/core/approvals/proof-answer';
import { filled, text } from '../../platform/inputs';
import { askForApproval, dropApproval, recordApproval } from '../../workflows/approvals/manage-approval';
import { write } from '../operation';
import { orderNumber, shownVersion } from '../order-inputs';

const needs = 'sales';
const asShown = { id: orderNumber, version: shownVersion };

export const ask = write({
  needs,
  input: v.object({ ...asShown, message: text('The message', PROOF_LIMITS.note) }),
  run: ({ shop, account }, { id, version, message }) =>
    askForApproval(shop, id, { actor: account.email, version, detail: message }),
  audit: ({ id }) => `Sent the proof of order ${id} for approval`,
});

export const record = write({
  needs,
  input: v.object({
    id: orderNumber,
    revision: v.pipe(v.number(), v.safeInteger()),
    name: filled('The name', PROOF_LIMITS.name),
    note: text('The note', PROOF_LIMITS.note),
  }),
  run: ({ shop, account }, { id, ...given }) => recordApproval(shop, id, account.email, given),
  audit: ({ id }) => `Recorded the approval of the proof of order ${id}`,
});

export const drop = write({
  needs,
  input: v.object(asShown),
  run: ({ shop, account }, { id, version }) => dropApproval(shop, id, { actor: account.email, version }),
  audit: ({ id }) => `Let order ${id} be made without approval`,
});
