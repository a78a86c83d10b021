import type { Quotation } from '~/core/quotations/quotation';
import * as outbox from '../../platform/outbox';
import type { Transaction } from '../../platform/shop';

/** Queues a mail about a quotation. Its occasion decides whether it goes to the customer or the owner. */
export function announce(
  tx: Transaction,
  { id, revision, details }: Quotation,
  occasion: outbox.Messages['quotation']['occasion'],
  text = '',
): Promise<void> {
  return outbox.add(tx, { kind: 'quotation', quotationId: id, revision, occasion, text, email: details.email });
}
