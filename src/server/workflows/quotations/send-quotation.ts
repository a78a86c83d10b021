import { isOut, type Proposal, type Quotation } from '~/core/quotations/quotation';
import { lockCart } from '../../areas/cart';
import * as quotations from '../../areas/quotations';
import { holdCurrency } from '../../platform/currency-lock';
import { Refusal } from '../../platform/refusal';
import type { Shop, Transaction } from '../../platform/shop';
import { markOf, standingProposal } from '../../views/quotations/quotation-file';
import { announce } from './announce';
import { refuseIfOrdered, refuseStale } from './edit-quotation';

/** A quotation as a member of staff saw it when they pressed the button. */
export interface Seen {
  id: number;
  version: number;
  seen: string;
}

/** Refuses unless a locked quotation's proposal is the one that was on the screen. */
export async function proposalSeen(
  tx: Transaction,
  quotation: Quotation,
  { version, seen }: Seen,
): ReturnType<typeof standingProposal> {
  if (quotation.version !== version) refuseStale();
  await lockCart(tx, quotation.cartId);
  await holdCurrency(tx);
  const standing = await standingProposal(tx, quotation);
  if (markOf(standing.proposal) !== seen) refuseStale();
  return standing;
}

export function refuseProblems(problems: Record<string, string>): void {
  const [first] = Object.values(problems);
  if (first) throw new Refusal(first, problems);
}

/** Whether the one write since the screen was loaded left it like this, as the first of two presses would. */
function isRepeat(quotation: Quotation, { version, seen }: Seen, proposal: Proposal | null): boolean {
  const isSame = proposal !== null && markOf(proposal) === seen;
  return quotation.status === 'sent' && quotation.version === version + 1 && isSame;
}

/** Freezes the proposal as a new revision, and mails it. One that the customer can still accept is only mailed again. */
export function sendQuotation(shop: Shop, asked: Seen, actor: string): Promise<void> {
  return shop.transaction(async (tx) => {
    const quotation = await quotations.lockQuotation(tx, asked.id);
    if (isRepeat(quotation, asked, quotation.proposal)) return;
    refuseIfOrdered(quotation);
    const { proposal, problems, isFrozen } = await proposalSeen(tx, quotation, asked);
    refuseProblems(problems);

    const frozen = isFrozen ? {} : { proposal, revision: quotation.revision + 1, sentAt: tx.now() };
    await quotations.updateQuotation(tx, asked.id, { ...frozen, status: 'sent', waitsForShop: false });
    const sent = { ...quotation, ...frozen };
    await quotations.recordQuotationEvent(tx, sent, { actor, kind: isFrozen ? 'mailed' : 'sent' });
    await announce(tx, sent, 'sent');
  });
}

/** The customer hears of it if they could still have accepted one. */
export function withdrawQuotation(shop: Shop, id: number, actor: string): Promise<void> {
  return shop.transaction(async (tx) => {
    const quotation = await quotations.lockQuotation(tx, id);
    refuseIfOrdered(quotation);
    if (quotation.status === 'withdrawn') return;
    const isAwaited = isOut(quotation) && (await quotations.stateOf(tx, quotation)) !== 'expired';
    await quotations.updateQuotation(tx, id, { status: 'withdrawn', waitsForShop: false });
    await quotations.recordQuotationEvent(tx, quotation, { actor, kind: 'withdrawn' });
    if (isAwaited) await announce(tx, quotation, 'withdrawn');
  });
}
