import type { Acceptance, Reply } from '~/core/quotations/answers';
import { ENTRY_INPUTS, readCheckoutPost } from './checkout';

export const QUOTATION_INPUTS = {
  answer: 'answer',
  revision: 'revision',
  name: 'accepted_by',
  wantedOn: 'wanted_on',
} as const;

/** The buttons on the cart's page that are for staff, and the quotation that they act on. */
export const STAFF_CART_INPUTS = { intent: 'intent', id: 'quote' } as const;

export type PostedAnswer = ({ kind: 'accept' } & Acceptance) | Reply;

/** Far above the limit of any entry, so what is cut here is still refused as too long. */
const LONGEST_KEPT = 1000;

export function lineIn(form: FormData, name: string): string {
  const value = form.get(name);
  const kept = typeof value === 'string' ? value.slice(0, LONGEST_KEPT).toWellFormed().normalize() : '';
  return kept.replace(/[\s\p{Cc}]+/gu, ' ').trim();
}

/** Null for a form that names no answer, which must not be taken for a yes. */
export function readAnswer(form: FormData): PostedAnswer | null {
  const kind = lineIn(form, QUOTATION_INPUTS.answer);
  const revision = Number(lineIn(form, QUOTATION_INPUTS.revision)) || 0;
  const { note: message, paymentMethod, acceptsTerms } = readCheckoutPost(form).entries;
  if (kind === 'changes' || kind === 'declined') return { kind, revision, message };
  if (kind !== 'accept') return null;
  const [name, purchaseOrder] = [lineIn(form, QUOTATION_INPUTS.name), lineIn(form, ENTRY_INPUTS.purchaseOrder)];
  return { kind, revision, name, purchaseOrder, paymentMethod, acceptsTerms };
}
