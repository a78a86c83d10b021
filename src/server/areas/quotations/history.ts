import type { Quotation, QuotationEvent } from '~/core/quotations/quotation';
import type { Context } from '../../platform/context';
import type { Transaction } from '../../platform/shop';
import { db } from './tables';

export async function recordQuotationEvent(
  tx: Transaction,
  { id, revision }: Pick<Quotation, 'id' | 'revision'>,
  { actor, kind, detail = '' }: Pick<QuotationEvent, 'actor' | 'kind'> & { detail?: string },
): Promise<void> {
  const row = { quotation_id: id, at: tx.now(), actor, kind, revision, detail };
  await db(tx).insertInto('quotation_events').values(row).execute();
}

/** Newest first. */
export function quotationHistory(ctx: Context, id: number): Promise<(QuotationEvent & { id: number })[]> {
  return db(ctx)
    .selectFrom('quotation_events')
    .select(['id', 'at', 'actor', 'kind', 'revision', 'detail'])
    .where('quotation_id', '=', id)
    .orderBy('id', 'desc')
    .execute();
}
