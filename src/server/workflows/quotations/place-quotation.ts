import { lockQuotation, recordQuotationEvent } from '../../areas/quotations';
import { Refusal } from '../../platform/refusal';
import type { Shop } from '../../platform/shop';
import { waysToPay } from '../../views/quotations/ways-to-pay';
import { makeOrder } from './make-order';
import { proposalSeen, refuseProblems, type Seen } from './send-quotation';

/**
 * Staff place the order themselves: a draft at today's prices, or a quote at its own, as for a yes by telephone.
 * Gives the order's number, also where it was made already.
 */
export function placeQuotation(shop: Shop, asked: Seen & { paymentMethod: string }, actor: string): Promise<number> {
  return shop.transaction(async (tx) => {
    const quotation = await lockQuotation(tx, asked.id);
    if (quotation.orderId !== null) return quotation.orderId;
    const { proposal, problems, isFrozen } = await proposalSeen(tx, quotation, asked);
    // An order has no expiry.
    const { expiresOn: _, ...standing } = problems;
    refuseProblems(standing);
    const paymentMethod = waysToPay(tx, proposal).find((id) => id === asked.paymentMethod);
    if (!paymentMethod) {
      const message = 'Choose a way to pay that the shop offers for this order.';
      throw new Refusal(message, { paymentMethod: message });
    }

    const remark = `Placed from ${isFrozen ? `quote ${asked.id}, revision ${quotation.revision}` : `draft ${asked.id}`}.`;
    const order = await makeOrder(tx, quotation, proposal, { actor, paymentMethod, remark });
    await recordQuotationEvent(tx, quotation, { actor, kind: 'placed' });
    return order.id;
  });
}
