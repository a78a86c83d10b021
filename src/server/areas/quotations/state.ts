import { isOut, isSameMoney, type Proposal, type Quotation, type QuotationState } from '~/core/quotations/quotation';
import { currencyOf } from '~/core/settings/currency';
import { dayAt } from '~/core/time/zone';
import type { Context } from '../../platform/context';
import { fingerprint } from '../../platform/tokens';
import { loadCart } from '../cart';

export function today({ now, settings }: Context): string {
  return dayAt(now(), settings.time_zone);
}

/** Changes whenever a group comes, goes or is replaced, as that gives its lines new keys. */
export async function goodsMarkOf(ctx: Context, cartId: string): Promise<string> {
  const { groups } = await loadCart(ctx, cartId);
  return fingerprint(JSON.stringify(groups.flatMap(({ lines }) => lines.map(({ key }) => key))));
}

export async function stateOf(ctx: Context, quotation: Quotation): Promise<QuotationState> {
  const { status, proposal, cartId } = quotation;
  if (!proposal || !isOut(quotation)) return status;
  if (proposal.expiresOn < today(ctx)) return 'expired';
  const isPayable = isSameMoney(proposal.currency, currencyOf(ctx.settings));
  return isPayable && proposal.goodsMark === (await goodsMarkOf(ctx, cartId)) ? status : 'outdated';
}

/** The proposal, while the shop is held to it. */
export async function openProposal(ctx: Context, quotation: Quotation): Promise<Proposal | null> {
  const state = await stateOf(ctx, quotation);
  return state === 'sent' || state === 'changes' ? quotation.proposal : null;
}
