import type { Territory } from '~/core/address/address';
import type { Money } from '~/core/money/money';
import type { PaymentMethodId } from '~/core/orders/payment-methods';
import type { Totals } from '~/core/orders/totals';
import { listPriceOf } from '~/core/quotations/agreed-price';
import type { QuotationDetails } from '~/core/quotations/details';
import {
  type Proposal,
  type Quotation,
  type QuotationEvent,
  type QuotationState,
  quotationPath,
} from '~/core/quotations/quotation';
import type { ProposalView } from '~/core/quotations/views';
import type { ShippingOption } from '~/core/shipping/options';
import { customerIdOf } from '../../areas/customers';
import { sellingCountries } from '../../areas/geography';
import { describeProposal, openProposal, quotationHistory, requireQuotation, stateOf } from '../../areas/quotations';
import type { Context } from '../../platform/context';
import { versionOf } from '../../platform/edit-guard';
import { priceQuotation } from './price-quotation';
import { supplyOf } from './supply';
import { waysToPay } from './ways-to-pay';

export interface QuotationFile extends Pick<Quotation, 'id' | 'revision' | 'version' | 'orderId'> {
  state: QuotationState;
  /** Whether the proposal is the one that the customer holds. Otherwise it is what would be sent today. */
  isFrozen: boolean;
  proposal: ProposalView;
  /** Goes back with "Send" and "Place", so that neither acts on other goods or prices than those on the screen. */
  seen: string;
  contact: { email: string; phone: string; customerId: number | null };
  /** By the part of the details at fault, or `goods`. */
  problems: Record<string, string>;
  shortages: string[];
  methods: PaymentMethodId[];
  /** The customer's link, once it has been sent. */
  path: string | null;
  history: (QuotationEvent & { id: number })[];
}

/** The proposal that staff see and act on. One that is sent holds until it expires; any other follows the shop. */
export async function standingProposal(
  ctx: Context,
  quotation: Quotation,
): Promise<{ proposal: Proposal; problems: Record<string, string>; isFrozen: boolean }> {
  const frozen = quotation.status === 'accepted' ? quotation.proposal : await openProposal(ctx, quotation);
  if (frozen) return { proposal: frozen, problems: {}, isFrozen: true };
  const { proposal, problems } = await priceQuotation(ctx, quotation.cartId, quotation.details);
  return { proposal, problems, isFrozen: false };
}

export function markOf({ goodsMark, totals, terms }: Proposal): string {
  return versionOf([goodsMark, totals, terms]);
}

export async function quotationFile(ctx: Context, id: number): Promise<QuotationFile> {
  const quotation = await requireQuotation(ctx, id);
  const { revision, version, orderId, sentAt, details } = quotation;
  const { proposal, problems, isFrozen } = await standingProposal(ctx, quotation);
  const { email, phone } = details;
  return {
    ...{ id, revision, version, orderId, isFrozen, problems, seen: markOf(proposal) },
    state: await stateOf(ctx, quotation),
    proposal: describeProposal(ctx, isFrozen ? quotation : { revision: 0, sentAt: null }, proposal),
    contact: { email, phone, customerId: await customerIdOf(ctx, email) },
    shortages: orderId === null ? (await supplyOf(ctx, proposal)).shortages : [],
    methods: waysToPay(ctx, proposal),
    path: sentAt === null ? null : quotationPath(quotation),
    history: await quotationHistory(ctx, id),
  };
}

export interface QuotationForm extends Pick<Quotation, 'id' | 'version' | 'details' | 'orderId'> {
  /** Whether saving takes back a quote that the customer can still accept. */
  isOpen: boolean;
  items: { id: number; name: string; quantity: number; listPrice: Money }[];
  countries: Territory[];
}

export async function quotationForm(ctx: Context, id: number): Promise<QuotationForm> {
  const quotation = await requireQuotation(ctx, id);
  const { version, details, cartId, orderId } = quotation;
  const { cart } = await priceQuotation(ctx, cartId, details);
  const items = cart.groups.map(({ stored, product, quote }) => {
    return { id: stored.id, name: product.name, quantity: quote.quantity, listPrice: listPriceOf(quote) };
  });
  const prices = { ...Object.fromEntries(items.map((item) => [item.id, null])), ...details.prices };
  return {
    ...{ id, version, orderId, items, details: { ...details, prices }, countries: sellingCountries(ctx.settings) },
    isOpen: (await openProposal(ctx, quotation)) !== null,
  };
}

export interface QuotationPreview {
  totals: Totals;
  deposit: Money | null;
  taxExemption: string | null;
  shippingOptions: ShippingOption[];
}

/** What details that are being typed would come to. */
export async function previewQuotation(ctx: Context, id: number, details: QuotationDetails): Promise<QuotationPreview> {
  const { proposal, shippingOptions } = await priceQuotation(ctx, (await requireQuotation(ctx, id)).cartId, details);
  const { deposit = null, taxExemption = null } = proposal.terms;
  return { totals: proposal.totals, deposit, taxExemption, shippingOptions };
}
