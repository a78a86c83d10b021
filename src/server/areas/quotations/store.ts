import type { Selectable, Updateable } from 'kysely';
import { canonicalEmail, fullName } from '~/core/accounts/account';
import { sidePictureIds } from '~/core/lettering/picture-ids';
import { rescaleMoney } from '~/core/money/rescale';
import { type QuotationDetails, rescaleDetails } from '~/core/quotations/details';
import type { Proposal, Quotation } from '~/core/quotations/quotation';
import { currencyOf } from '~/core/settings/currency';
import type { Context } from '../../platform/context';
import { type Tables, toBit } from '../../platform/db/tables';
import type { Person } from '../../platform/privacy';
import { Refusal } from '../../platform/refusal';
import type { Transaction } from '../../platform/shop';
import { randomToken, sameSecret } from '../../platform/tokens';
import { clearShopGoods, deleteCart, heldCartId, lockCart } from '../cart';
import { customerIdOf, recordCustomer } from '../customers';
import { db } from './tables';

type Row = Tables['quotations'];

export const NO_QUOTATION = 'There is no such quote.';

function quotationFrom({ settings }: Context, row: Selectable<Row>): Quotation {
  const { id, status, revision, version } = row;
  const { decimals } = currencyOf(settings);
  return {
    ...{ id, status, revision, version, accessKey: row.access_key, cartId: row.cart_id },
    ...{
      sentAt: row.sent_at,
      orderId: row.order_id,
      proposal: row.proposal === null ? null : JSON.parse(row.proposal),
    },
    details: rescaleDetails(JSON.parse(row.details), (amount) => rescaleMoney(amount, row.decimals, decimals)),
  };
}

export async function quotationById(ctx: Context, id: number): Promise<Quotation | null> {
  const row = await db(ctx).selectFrom('quotations').selectAll().where('id', '=', id).executeTakeFirst();
  return row ? quotationFrom(ctx, row) : null;
}

export async function requireQuotation(ctx: Context, id: number): Promise<Quotation> {
  const quotation = await quotationById(ctx, id);
  if (!quotation) throw new Refusal(NO_QUOTATION);
  return quotation;
}

/** A wrong key, and a draft that was never sent, look like no quotation at all. */
export async function quotationByLink(ctx: Context, id: string, key: string): Promise<Quotation | null> {
  const quotation = /^\d{1,15}$/.test(id) ? await quotationById(ctx, Number(id)) : null;
  return quotation?.proposal && sameSecret(key, quotation.accessKey) ? quotation : null;
}

export async function quotationIdOfOrder(ctx: Context, orderId: number): Promise<number | null> {
  const own = db(ctx).selectFrom('quotations').select('id').where('order_id', '=', orderId);
  return (await own.executeTakeFirst())?.id ?? null;
}

export async function quotationIdsOf(ctx: Context, { email, customerId }: Person): Promise<number[]> {
  const all = db(ctx).selectFrom('quotations').select('id').orderBy('id');
  const own = all.where((row) => row.or({ email, customer_id: customerId }));
  return (await own.execute()).map(({ id }) => id);
}

/** The last that a visitor began since then. */
export async function lastQuotationBy(ctx: Context, visitorId: string, since: number): Promise<Quotation | null> {
  const own = db(ctx).selectFrom('quotations').selectAll().where('visitor_id', '=', visitorId);
  const row = await own.where('created_at', '>=', since).orderBy('id', 'desc').limit(1).executeTakeFirst();
  return row ? quotationFrom(ctx, row) : null;
}

/** Every change starts here, so that staff and the customer take turns. */
export async function lockQuotation(tx: Transaction, id: number): Promise<Quotation> {
  await db(tx)
    .updateTable('quotations')
    .set((row) => ({ version: row.ref('version') }))
    .where('id', '=', id)
    .execute();
  return requireQuotation(tx, id);
}

/** Someone who has only a quote is a customer too, so that they can be granted terms, exported and erased. */
async function customerFor(tx: Transaction, { email, billing }: QuotationDetails): Promise<number | null> {
  if (email === '') return null;
  return (await customerIdOf(tx, email)) ?? recordCustomer(tx, { accountId: null, email, name: fullName(billing) });
}

async function detailsRow(tx: Transaction, details: QuotationDetails) {
  const { email, billing } = details;
  return {
    customer_id: await customerFor(tx, details),
    email: canonicalEmail(email),
    name: [fullName(billing), billing.company].filter(Boolean).join(', '),
    details: JSON.stringify(details),
    decimals: currencyOf(tx.settings).decimals,
  };
}

function proposalRow(proposal: Proposal | null): Updateable<Row> {
  const pictures = (proposal?.groups ?? []).flatMap(({ lettering, lines }) => [
    ...(lettering ? sidePictureIds(lettering) : []),
    ...lines.flatMap(({ picture }) => picture?.id ?? []),
  ]);
  return {
    proposal: proposal && JSON.stringify(proposal),
    picture_ids: [...new Set(pictures)].join(),
    total: proposal?.totals.total ?? null,
    currency: proposal && JSON.stringify(proposal.currency),
    expires_on: proposal?.expiresOn ?? null,
  };
}

export async function insertQuotation(
  tx: Transaction,
  visitorId: string,
  status: 'draft' | 'requested',
  details: QuotationDetails,
): Promise<Quotation> {
  const row = await db(tx)
    .insertInto('quotations')
    .values({
      ...(await detailsRow(tx, details)),
      ...{ access_key: randomToken(), cart_id: heldCartId(), visitor_id: visitorId, status },
      ...{ waits_for_shop: toBit(status === 'requested'), created_at: tx.now(), updated_at: tx.now() },
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  return quotationFrom(tx, row);
}

type Changes = Partial<Omit<Quotation, 'id' | 'cartId' | 'version'>> & { waitsForShop?: boolean };

/** Lock it first. */
export async function updateQuotation(tx: Transaction, id: number, changes: Changes): Promise<void> {
  const { status, revision, details, proposal, waitsForShop } = changes;
  const ofDetails = details && (await detailsRow(tx, details));
  await db(tx)
    .updateTable('quotations')
    .set((row) => ({
      ...{ status, revision, access_key: changes.accessKey, sent_at: changes.sentAt, order_id: changes.orderId },
      ...ofDetails,
      ...(proposal !== undefined && proposalRow(proposal)),
      ...(waitsForShop !== undefined && { waits_for_shop: toBit(waitsForShop) }),
      version: row('version', '+', 1),
      updated_at: tx.now(),
    }))
    .where('id', '=', id)
    .execute();
}

/** With its history, its goods and staff's copies of them, and the artwork that nothing else holds. */
export async function deleteQuotation(tx: Transaction, id: number): Promise<void> {
  const edits = db(tx).selectFrom('quotation_edits').select('visitor_id').where('quotation_id', '=', id);
  for (const { visitor_id } of await edits.orderBy('visitor_id').execute()) {
    await lockCart(tx, visitor_id);
    await clearShopGoods(tx, visitor_id);
  }
  const gone = await db(tx).deleteFrom('quotations').where('id', '=', id).returning('cart_id').executeTakeFirst();
  if (gone) await deleteCart(tx, gone.cart_id);
}
