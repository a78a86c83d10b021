import type { Address } from '~/core/address/address';
import { addressLines } from '~/core/address/conventions';
import { hasProof, needsApproval } from '~/core/approvals/approval';
import { formatMoney, type Money } from '~/core/money/money';
import { forShopper } from '~/core/orders/order';
import type { Paper } from '~/core/papers/paper';
import { type Proposal, type Quotation, quotationPath } from '~/core/quotations/quotation';
import type { ProposalView } from '~/core/quotations/views';
import { checkoutText } from '~/core/text/checkout';
import { quotationText } from '~/core/text/quotations';
import { translator } from '~/core/text/wording';
import { formatWallClock } from '~/core/time/format';
import { dayAt } from '~/core/time/zone';
import type { Context } from '../../platform/context';
import { countryName } from '../geography';
import { letteringWarnings } from '../lettering';

type Heading = Pick<Quotation, 'revision' | 'sentAt'>;

export function writeDay({ settings }: Context, day: string): string {
  return formatWallClock(new Date(day), settings.date_format, settings.language);
}

export function describeProposal(ctx: Context, heading: Heading, proposal: Proposal): ProposalView {
  const { settings } = ctx;
  const [say, sayCheckout] = [translator(quotationText, settings), translator(checkoutText, settings)];
  const { groups, totals, currency, billing, shipping, terms, note } = proposal;
  const money = (amount: Money) => formatMoney(amount, currency);
  const lines = (address: Address) => addressLines(address, countryName(address.country, settings.language));
  const pickup = totals.shipping?.pickup ? [totals.shipping.label, totals.shipping.description] : [];
  const waitsForProof = groups.some(proposal.needsApproval ? hasProof : needsApproval);
  return {
    ...{ totals, currency, facts: factsOf(ctx, heading, proposal) },
    groups: groups.map(forShopper).map((group) => ({ ...group, warnings: letteringWarnings(ctx, group) })),
    addresses: [
      { label: sayCheckout('billingAddress'), lines: lines(billing) },
      { label: sayCheckout('shipping'), lines: shipping ? lines(shipping) : [] },
      { label: sayCheckout('pickup'), lines: pickup.filter(Boolean) },
    ].filter((address) => address.lines.length > 0),
    afterTotal: terms.deposit
      ? [
          [say('deposit'), money(terms.deposit)],
          [say('balance'), money(totals.total - terms.deposit)],
        ]
      : [],
    notes: [note, waitsForProof ? say('approvalNote') : '', say('stockNote')].filter(Boolean),
  };
}

function factsOf(ctx: Context, { revision, sentAt }: Heading, proposal: Proposal): ProposalView['facts'] {
  const say = translator(quotationText, ctx.settings);
  const { expiresOn, dueOn, dispatchTerms, terms, totals } = proposal;
  const days = dispatchTerms?.usualDays;
  const facts: ProposalView['facts'] = [
    [say('date'), sentAt === null ? '' : writeDay(ctx, dayAt(sentAt, ctx.settings.time_zone))],
    [say('revision'), revision > 1 ? String(revision) : ''],
    [say('validUntil'), writeDay(ctx, expiresOn)],
    [say(totals.shipping?.pickup ? 'readyOn' : 'dueOn'), dueOn ? writeDay(ctx, dueOn) : ''],
    [say('leadTime'), days ? say('workingDays', { count: days }) : ''],
    [say('purchaseOrder'), terms.purchaseOrder ?? ''],
    [say('payment'), terms.payDays === undefined ? '' : say('onAccount', { count: terms.payDays })],
    [say('taxExemption'), terms.taxExemption ?? ''],
  ];
  return facts.filter(([, value]) => value !== '');
}

/** Without an `origin` it has no link, as for a draft. */
export function paperOf(ctx: Context, quotation: Quotation, proposal: Proposal, origin: string | null): Paper {
  const say = translator(quotationText, ctx.settings);
  const path = quotationPath(quotation, quotation.revision);
  return {
    ...describeProposal(ctx, quotation, proposal),
    title: say('title', { number: quotation.id }),
    link: origin === null ? null : { label: say('answerOnline'), href: origin + path },
  };
}
