import type { Order } from '~/core/orders/order';
import type { PaymentMethodId } from '~/core/orders/payment-methods';
import { LONGEST_PURCHASE_ORDER } from '~/core/payments/terms';
import type { Acceptance, Reply } from '~/core/quotations/answers';
import { QUOTATION_LIMITS } from '~/core/quotations/details';
import { isOut, type Proposal, type Quotation } from '~/core/quotations/quotation';
import { checkoutText } from '~/core/text/checkout';
import { type QuotationPhrase, quotationText } from '~/core/text/quotations';
import { translator } from '~/core/text/wording';
import { HOUR } from '~/core/time/zone';
import { lockCart } from '../../areas/cart';
import * as quotations from '../../areas/quotations';
import type { Context } from '../../platform/context';
import { holdCurrency } from '../../platform/currency-lock';
import { withinRate } from '../../platform/rate-limit';
import { Refusal } from '../../platform/refusal';
import type { Shop, Transaction } from '../../platform/shop';
import { termsToAccept } from '../../views/checkout/quote-checkout';
import { linkedOrderOf } from '../../views/quotations/quotation-page';
import { waysToPay } from '../../views/quotations/ways-to-pay';
import { announce } from './announce';
import { makeOrder, Shortage } from './make-order';

const ACTOR = 'shopper';
/** Each one mails the owner. */
const MESSAGES = { name: 'quote message', most: 10, windowMs: HOUR };

function refuse({ settings }: Context, phrase: QuotationPhrase): never {
  throw new Refusal(translator(quotationText, settings)(phrase));
}

/** Makes the order, or finds the one that was made already. Where goods are short, nothing is ordered and the owner is told. */
export async function acceptQuotation(shop: Shop, id: number, given: Acceptance): Promise<Order> {
  try {
    return await shop.transaction((tx) => accept(tx, id, given));
  } catch (error) {
    if (!(error instanceof Shortage)) throw error;
    await shop.transaction((tx) => reportShortage(tx, id, error.message));
    throw new Refusal(translator(quotationText, shop.settings)('short', { what: error.message }));
  }
}

async function accept(tx: Transaction, id: number, given: Acceptance): Promise<Order> {
  // A second press waits here for the first, and then finds its order.
  const quotation = await quotations.lockQuotation(tx, id);
  if (quotation.orderId !== null) return (await linkedOrderOf(tx, quotation)) ?? refuse(tx, 'notOpen');
  await lockCart(tx, quotation.cartId);
  await holdCurrency(tx);
  if (given.revision !== quotation.revision) refuse(tx, 'revisedSince');
  const proposal = (await quotations.openProposal(tx, quotation)) ?? refuse(tx, 'notOpen');
  const paymentMethod = await checkAcceptance(tx, proposal, given);

  const { name, purchaseOrder } = given;
  const terms = { ...proposal.terms, ...(purchaseOrder !== '' && { purchaseOrder }) };
  const remark = `${name} accepted quote ${id}, revision ${quotation.revision}.`;
  const order = await makeOrder(tx, quotation, { ...proposal, terms }, { actor: ACTOR, paymentMethod, remark });
  await quotations.recordQuotationEvent(tx, quotation, { actor: ACTOR, kind: 'accepted', detail: name });
  return order;
}

/** Refuses a form with mistakes, naming them all, and gives the payment method that it chose. */
async function checkAcceptance(ctx: Context, proposal: Proposal, given: Acceptance): Promise<PaymentMethodId> {
  const [say, sayCheckout] = [translator(quotationText, ctx.settings), translator(checkoutText, ctx.settings)];
  const errors: Record<string, string> = {};
  if (given.name === '') errors.name = sayCheckout('required', { label: say('yourName') });
  const tooLong = (label: QuotationPhrase, limit: number) => sayCheckout('tooLong', { label: say(label), limit });
  if (given.name.length > QUOTATION_LIMITS.name) errors.name = tooLong('yourName', QUOTATION_LIMITS.name);
  if (given.purchaseOrder.length > LONGEST_PURCHASE_ORDER) {
    errors.purchaseOrder = tooLong('purchaseOrder', LONGEST_PURCHASE_ORDER);
  }
  const methods = waysToPay(ctx, proposal);
  const method = methods.find((each) => each === given.paymentMethod);
  if (!method) errors.paymentMethod = sayCheckout(methods.length > 0 ? 'paymentNeeded' : 'noPayment');
  if (!given.acceptsTerms && (await termsToAccept(ctx))) errors.acceptsTerms = sayCheckout('termsNeeded');
  if (!method || Object.keys(errors).length > 0) throw new Refusal(sayCheckout('fixEntries'), errors);
  return method;
}

/** Whether the last thing that happened to it was this. */
async function wasLast(ctx: Context, { id }: Quotation, kind: string, detail: string): Promise<boolean> {
  const [last] = await quotations.quotationHistory(ctx, id);
  return last?.kind === kind && last.detail === detail;
}

async function reportShortage(tx: Transaction, id: number, detail: string): Promise<void> {
  const quotation = await quotations.lockQuotation(tx, id);
  if (!isOut(quotation) || (await wasLast(tx, quotation, 'short', detail))) return;
  await quotations.updateQuotation(tx, id, { waitsForShop: true });
  await quotations.recordQuotationEvent(tx, quotation, { actor: ACTOR, kind: 'short', detail });
  await announce(tx, quotation, 'short', detail);
}

/** Declines a quote, or asks for another. The second is open also once it has expired or been declined. */
export async function replyToQuotation(shop: Shop, id: number, { kind, revision, message }: Reply): Promise<void> {
  const [say, sayCheckout] = [translator(quotationText, shop.settings), translator(checkoutText, shop.settings)];
  const [label, limit] = [say(kind === 'changes' ? 'message' : 'reason'), QUOTATION_LIMITS.message];
  const missing = kind === 'changes' && message === '' && sayCheckout('required', { label });
  const problem = missing || (message.length > limit && sayCheckout('tooLong', { label, limit }));
  if (problem) throw new Refusal(problem, { message: problem });
  if (!(await withinRate(shop, MESSAGES, `${id}`))) refuse(shop, 'tooMany');

  await shop.transaction(async (tx) => {
    const quotation = await quotations.lockQuotation(tx, id);
    if (revision !== quotation.revision) refuse(tx, 'revisedSince');
    if (!isOut(quotation) && quotation.status !== 'declined') refuse(tx, 'notOpen');
    const isDeclined = quotation.status === 'declined';
    if ((isDeclined && kind === 'declined') || (await wasLast(tx, quotation, kind, message))) return;
    await quotations.updateQuotation(tx, id, { status: kind, waitsForShop: kind === 'changes' });
    await quotations.recordQuotationEvent(tx, quotation, { actor: ACTOR, kind, detail: message });
    await announce(tx, quotation, kind, message);
  });
}
