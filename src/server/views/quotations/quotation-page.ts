import { canonicalEmail } from '~/core/accounts/account';
import { type Order, orderPath } from '~/core/orders/order';
import {
  isSameMoney,
  type Proposal,
  type Quotation,
  quotationPath,
  quotationPdfPath,
} from '~/core/quotations/quotation';
import type { QuotationPage } from '~/core/quotations/views';
import { currencyOf } from '~/core/settings/currency';
import { orderById } from '../../areas/orders';
import { describeProposal, stateOf, writeDay } from '../../areas/quotations';
import type { Context } from '../../platform/context';
import { termsToAccept } from '../checkout/quote-checkout';
import { waysToPay } from './ways-to-pay';

/** What its link shows of a quotation: nothing that the shop has taken back. */
export function shownProposal({ status, proposal }: Quotation): Proposal | null {
  return status === 'draft' || status === 'withdrawn' ? null : proposal;
}

/** Null also once the order has been put in another's name, whose link this one must not give away. */
export async function linkedOrderOf(ctx: Context, { orderId, details }: Quotation): Promise<Order | null> {
  const order = orderId === null ? null : await orderById(ctx, orderId);
  return order && canonicalEmail(order.email) === canonicalEmail(details.email) ? order : null;
}

export async function quotationPage(ctx: Context, quotation: Quotation): Promise<QuotationPage> {
  const { id, revision } = quotation;
  const proposal = shownProposal(quotation);
  const state = await stateOf(ctx, quotation);
  const order = await linkedOrderOf(ctx, quotation);
  // The order's own page shows it as it now is, and the page's parts write amounts in the shop's currency.
  const isListed = proposal && state !== 'accepted' && isSameMoney(proposal.currency, currencyOf(ctx.settings));
  const isOpen = proposal && (state === 'sent' || state === 'changes');
  return {
    ...{ id, revision, state, path: quotationPath(quotation) },
    expires: proposal ? writeDay(ctx, proposal.expiresOn) : '',
    hasAsked: quotation.status === 'changes',
    proposal: isListed ? describeProposal(ctx, quotation, proposal) : null,
    pdfPath: proposal && quotationPdfPath(quotation),
    orderPath: order && orderPath(order),
    acceptance: isOpen
      ? {
          methods: waysToPay(ctx, proposal),
          terms: await termsToAccept(ctx),
          purchaseOrder: proposal.terms.purchaseOrder ?? '',
          deposit: proposal.terms.deposit ?? null,
        }
      : null,
  };
}
