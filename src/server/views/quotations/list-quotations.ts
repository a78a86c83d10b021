import { type Currency, formatMoney, type Money } from '~/core/money/money';
import type { Paged } from '~/core/office/paging';
import { isOut, type QuotationState, type QuotationStatus, quotationPath } from '~/core/quotations/quotation';
import type { OpenQuotation } from '~/core/quotations/views';
import { today, writeDay } from '../../areas/quotations';
import type { Context } from '../../platform/context';
import { mentions, pageOf } from '../../platform/db/lists';
import { db } from '../db';

export interface QuotationRow {
  id: number;
  name: string;
  email: string;
  state: QuotationState;
  waitsForShop: boolean;
  updatedAt: number;
  /** Null until it is sent, and while it is being revised. */
  sent: { total: Money; currency: Currency; expiresOn: string } | null;
  orderId: number | null;
}

interface QuotationQuery {
  search: string;
  page: number;
  status?: QuotationStatus | 'expired' | 'waiting' | undefined;
}

function filtered(ctx: Context, status: QuotationQuery['status']) {
  const all = db(ctx).selectFrom('quotations');
  if (status === undefined) return all;
  if (status === 'waiting') return all.where('waits_for_shop', '=', 1);
  if (status === 'expired') return all.where('status', '=', 'sent').where('expires_on', '<', today(ctx));
  const own = all.where('status', '=', status);
  return status === 'sent' ? own.where('expires_on', '>=', today(ctx)) : own;
}

/** Requests, changes that were asked for, and acceptances that failed for want of stock. */
export async function countWaitingQuotations(ctx: Context): Promise<number> {
  const counted = filtered(ctx, 'waiting').select((row) => row.fn.countAll<number>().as('count'));
  return (await counted.executeTakeFirstOrThrow()).count;
}

/** The newest come first. */
export async function listQuotations(
  ctx: Context,
  { search, page, status }: QuotationQuery,
): Promise<Paged<QuotationRow>> {
  const number = Number(/^#?(\d{1,15})$/.exec(search)?.[1] ?? 0);
  const found = filtered(ctx, status)
    .select(['id', 'name', 'email', 'status', 'waits_for_shop', 'updated_at', 'order_id'])
    .select(['total', 'currency', 'expires_on'])
    .$if(search !== '', (all) =>
      all.where((row) => row.or([mentions(['name', 'email'], search), row('id', '=', number)])),
    )
    .orderBy('id', 'desc');
  const paged = await pageOf(found, page);
  const rows = paged.rows.map(({ id, name, email, total, currency, expires_on: expiresOn, ...row }): QuotationRow => {
    const hasExpired = row.status === 'sent' && expiresOn !== null && expiresOn < today(ctx);
    const isPriced = isOut(row) || row.status === 'accepted' || row.status === 'declined';
    return {
      ...{ id, name, email, updatedAt: row.updated_at, orderId: row.order_id, waitsForShop: row.waits_for_shop === 1 },
      state: hasExpired ? 'expired' : row.status,
      sent:
        isPriced && total !== null && currency && expiresOn
          ? { total, currency: JSON.parse(currency), expiresOn }
          : null,
    };
  });
  return { ...paged, rows };
}

const MOST_OPEN = 10;

/** The latest that were sent to an address and have not expired. Only for an account, whose address is proved. */
export async function openQuotationsFor(ctx: Context, email: string): Promise<OpenQuotation[]> {
  const rows = await db(ctx)
    .selectFrom('quotations')
    .select(['id', 'access_key as accessKey', 'total', 'currency', 'expires_on'])
    .where('email', '=', email)
    .where('status', 'in', ['sent', 'changes'])
    .where('expires_on', '>=', today(ctx))
    .orderBy('id', 'desc')
    .limit(MOST_OPEN)
    .execute();
  return rows.flatMap(({ total, currency, expires_on, ...linked }) => {
    if (total === null || currency === null || expires_on === null) return [];
    const written = { total: formatMoney(total, JSON.parse(currency)), expires: writeDay(ctx, expires_on) };
    return { id: linked.id, path: quotationPath(linked), ...written };
  });
}
