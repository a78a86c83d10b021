import { isDeepStrictEqual } from 'node:util';
import { canonicalEmail } from '~/core/accounts/account';
import { blankDetails, type QuotationDetails } from '~/core/quotations/details';
import type { Quotation } from '~/core/quotations/quotation';
import { loadCart } from '../../areas/cart';
import { homeCountry } from '../../areas/geography';
import * as quotations from '../../areas/quotations';
import { holdCurrency } from '../../platform/currency-lock';
import { lockExclusive } from '../../platform/db/locks';
import { EditConflict } from '../../platform/edit-guard';
import { Refusal } from '../../platform/refusal';
import type { Shop, Transaction } from '../../platform/shop';
import { randomToken } from '../../platform/tokens';
import { customerPrefill } from '../../views/customers/customer-record';

export interface Staff {
  email: string;
  visitorId: string;
}

export function refuseStale(): never {
  throw new EditConflict('This quote changed after you opened it, so nothing was done. Please check it again.');
}

export function refuseIfOrdered({ orderId }: Quotation): void {
  if (orderId !== null) throw new EditConflict(`This quote has become order ${orderId}. Change the order instead.`);
}

/** Gives an empty draft. One that this person began and never touched will do, so a second press leaves no litter. */
export async function emptyDraft(tx: Transaction, { email, visitorId }: Staff): Promise<Quotation> {
  await lockExclusive(tx, `draft ${visitorId}`);
  const last = await quotations.lastQuotationBy(tx, visitorId, 0);
  if (last?.status === 'draft' && last.version === 0) return last;
  const draft = await quotations.insertQuotation(tx, visitorId, 'draft', blankDetails(homeCountry(tx.settings)));
  await quotations.recordQuotationEvent(tx, draft, { actor: email, kind: 'draft' });
  return draft;
}

export function startQuotation(shop: Shop, staff: Staff, customerId?: number): Promise<number> {
  return shop.transaction(async (tx) => {
    const { id, details } = await quotations.lockQuotation(tx, (await emptyDraft(tx, staff)).id);
    if (customerId === undefined) return id;
    const { email, phone, billing, payDays } = await customerPrefill(tx, customerId);
    await quotations.updateQuotation(tx, id, { details: { ...details, email, phone, billing, payDays } });
    return id;
  });
}

/** An edit takes back what was sent, so that nobody accepts terms that staff have moved on from. */
export async function storeEdit(
  tx: Transaction,
  quotation: Quotation,
  details: QuotationDetails,
  actor: string,
): Promise<void> {
  const { id, status, cartId } = quotation;
  const isUnsent = status === 'requested' || status === 'draft';
  const isRedirected = canonicalEmail(details.email) !== canonicalEmail(quotation.details.email);
  const { groups } = await loadCart(tx, cartId);
  await quotations.updateQuotation(tx, id, {
    details: { ...details, prices: agreedAmong(details, groups) },
    status: isUnsent ? status : 'draft',
    // Whoever got the link by mistake must not see what is sent next.
    ...(isRedirected && { accessKey: randomToken() }),
  });
  if (!isUnsent) await quotations.recordQuotationEvent(tx, quotation, { actor, kind: 'edited' });
}

function agreedAmong({ prices }: QuotationDetails, groups: readonly { id: number }[]): QuotationDetails['prices'] {
  return Object.fromEntries(groups.flatMap(({ id }) => (typeof prices[id] === 'number' ? [[id, prices[id]]] : [])));
}

/** A draft may be incomplete. Saving what is stored already changes nothing, so a repeat is not stale. */
export function saveDetails(
  shop: Shop,
  { id, version, details }: Pick<Quotation, 'id' | 'version' | 'details'>,
  actor: string,
): Promise<void> {
  return shop.transaction(async (tx) => {
    const quotation = await quotations.lockQuotation(tx, id);
    const prices = agreedAmong(details, (await loadCart(tx, quotation.cartId)).groups);
    if (isDeepStrictEqual({ ...details, prices }, quotation.details)) return;
    refuseIfOrdered(quotation);
    if (quotation.version !== version) refuseStale();
    await holdCurrency(tx);
    await storeEdit(tx, quotation, details, actor);
  });
}

/** Only for one that no customer holds a link to. To delete one that is gone changes nothing. */
export function deleteDraft(shop: Shop, id: number): Promise<void> {
  return shop.transaction(async (tx) => {
    if (!(await quotations.quotationById(tx, id))) return;
    const quotation = await quotations.lockQuotation(tx, id);
    refuseIfOrdered(quotation);
    if (quotation.sentAt !== null) throw new Refusal('This quote has been sent. Withdraw it instead.');
    await quotations.deleteQuotation(tx, id);
  });
}
