import { fullName } from '~/core/accounts/account';
import { formatMoney } from '~/core/money/money';
import { type Quotation, quotationPath } from '~/core/quotations/quotation';
import { mailText } from '~/core/text/mail';
import { quotationText } from '~/core/text/quotations';
import { translator } from '~/core/text/wording';
import type { Context } from '../../platform/context';
import type { Messages } from '../../platform/outbox';
import { renderPaper } from '../papers';
import { describeProposal, paperOf, quotationById, writeDay } from '../quotations';
import type { Block, Fact, Letter } from './letter';
import { ownerAddress } from './owner-letters';

type ToOwner = 'requested' | 'changes' | 'declined' | 'short';

declare module '../../platform/outbox' {
  interface Messages {
    /** `email` is the customer's, whoever the mail goes to, so that erasing them finds it. */
    quotation: {
      quotationId: number;
      revision: number;
      occasion: 'received' | 'sent' | 'withdrawn' | ToOwner;
      text: string;
      email: string;
    };
  }
}

/** Null for a quotation that is gone, and for a mail to the customer that would no longer be true. */
export async function quotationLetter(ctx: Context, message: Messages['quotation']): Promise<Letter | null> {
  const { occasion, revision, email, text } = message;
  const quotation = await quotationById(ctx, message.quotationId);
  if (!quotation) return null;
  if (occasion === 'sent') return quotation.revision === revision ? quoteSent(ctx, quotation) : null;
  if (occasion !== 'received' && occasion !== 'withdrawn') return toOwner(ctx, quotation, occasion, text);
  if (occasion === 'withdrawn' && quotation.status !== 'withdrawn') return null;

  // Anyone can ask in another's name, so the receipt repeats nothing that they typed.
  const say = translator(quotationText, ctx.settings);
  const values = { number: quotation.id, shop: ctx.settings.shop_name };
  return {
    to: email,
    subject: say(`${occasion}Subject`, values),
    title: say(`${occasion}Title`),
    body: () => [{ type: 'text', text: say(occasion === 'received' ? 'receivedText' : 'withdrawn', values) }],
  };
}

function quoteSent(ctx: Context, quotation: Quotation): Letter | null {
  const { id, revision, proposal, status } = quotation;
  if (!proposal || status === 'draft' || status === 'withdrawn') return null;
  const say = translator(quotationText, ctx.settings);
  const total = formatMoney(proposal.totals.total, proposal.currency);
  const values = { number: id, shop: ctx.settings.shop_name, total, date: writeDay(ctx, proposal.expiresOn) };
  const { facts, afterTotal, groups } = describeProposal(ctx, quotation, proposal);
  const goods = groups.map(({ name, total }): Fact => [name, formatMoney(total, proposal.currency)]);
  return {
    to: proposal.email,
    subject: say(revision > 1 ? 'revisedSubject' : 'sentSubject', values),
    eyebrow: say('title', values),
    title: say('sentTitle'),
    body: () => [
      { type: 'text', text: say('sentText', values) },
      ...quoted(proposal.note),
      { type: 'button', text: say('viewQuote'), href: quotationPath(quotation, revision) },
      { type: 'facts', facts: [...goods, ...afterTotal, ...facts] },
    ],
    async attachments(origin) {
      const content = await renderPaper(ctx, paperOf(ctx, quotation, proposal, origin));
      return [{ filename: `quote-${id}.pdf`, contentType: 'application/pdf', content }];
    },
  };
}

function quoted(text: string): Block[] {
  return text === '' ? [] : [{ type: 'quote', text }];
}

async function toOwner(ctx: Context, { id, details }: Quotation, occasion: ToOwner, text: string): Promise<Letter> {
  const say = translator(quotationText, ctx.settings);
  const { billing, email, phone } = details;
  const values = { number: id, name: billing.company || fullName(billing) };
  const from = [fullName(billing), billing.company, email, phone].filter(Boolean).join('\n');
  return {
    to: await ownerAddress(ctx),
    replyTo: email,
    subject: say(`${occasion}Subject`, values),
    eyebrow: say('title', values),
    title: say(`${occasion}Title`),
    body: () => [
      { type: 'facts', facts: [[translator(mailText, ctx.settings)('from'), from]] },
      ...quoted(text),
      { type: 'button', text: say('openQuote'), href: `/admin/quotes/${id}` },
    ],
  };
}
