import { quotationText } from '~/core/text/quotations';
import { translator } from '~/core/text/wording';
import { HOUR } from '~/core/time/zone';
import { renderPaper } from '../../areas/papers';
import { paperOf, quotationByLink, requireQuotation } from '../../areas/quotations';
import type { Context } from '../../platform/context';
import { withinRate } from '../../platform/rate-limit';
import { Refusal } from '../../platform/refusal';
import type { Shop } from '../../platform/shop';
import { standingProposal } from '../../views/quotations/quotation-file';
import { shownProposal } from '../../views/quotations/quotation-page';

/** Drawing a team's proofs is work. */
const DOWNLOADS = { name: 'quote download', most: 30, windowMs: HOUR };

/** The PDF behind a private link. Null where the page shows no prices either. */
export async function pdfByLink(shop: Shop, id: string, key: string, origin: string): Promise<Uint8Array | null> {
  const quotation = await quotationByLink(shop, id, key);
  const proposal = quotation && shownProposal(quotation);
  if (!quotation || !proposal) return null;
  if (!(await withinRate(shop, DOWNLOADS, id))) throw new Refusal(translator(quotationText, shop.settings)('tooMany'));
  return renderPaper(shop, paperOf(shop, quotation, proposal, origin));
}

/** What the office's screen shows. One that has not been sent like this has no date and no link. */
export async function pdfForStaff(ctx: Context, id: number, origin: string): Promise<Uint8Array> {
  const quotation = await requireQuotation(ctx, id);
  const { proposal, isFrozen } = await standingProposal(ctx, quotation);
  const isSent = isFrozen && quotation.sentAt !== null;
  const heading = isSent ? quotation : { ...quotation, revision: 0, sentAt: null };
  return renderPaper(ctx, paperOf(ctx, heading, proposal, isSent ? origin : null));
}
