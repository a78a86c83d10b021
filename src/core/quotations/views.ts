import type { GroupView } from '../cart/view';
import type { Money } from '../money/money';
import type { AddressRules } from '../orders/check-entries';
import type { Entries } from '../orders/entries';
import type { PaymentMethodId } from '../orders/payment-methods';
import type { CheckoutTerms } from '../orders/views';
import type { Paper } from '../papers/paper';
import type { QuotationState } from './quotation';

/** A proposal as its customer reads it, on the page, in the mail and on paper. */
export type ProposalView = Omit<Paper, 'title' | 'link'>;

export interface QuotationPage {
  id: number;
  revision: number;
  state: QuotationState;
  /** The day on which it expires, written out. */
  expires: string;
  /** Whether the customer waits for a new one. */
  hasAsked: boolean;
  /** Null once its prices are no longer worth showing. */
  proposal: ProposalView | null;
  path: string;
  pdfPath: string | null;
  orderPath: string | null;
  /** Null unless it can be accepted. */
  acceptance: {
    methods: PaymentMethodId[];
    terms: CheckoutTerms | null;
    purchaseOrder: string;
    deposit: Money | null;
  } | null;
}

export interface RequestPage extends AddressRules {
  entries: Entries;
  groups: GroupView[];
  today: string;
}

/** What a cart's page offers beside the checkout. */
export interface CartQuoting {
  mayAsk: boolean;
  isStaff: boolean;
  /** The quotation whose goods a member of staff has in their cart. */
  editing: number | null;
}

/** A quote that waits for its customer, as their account lists it. */
export interface OpenQuotation {
  id: number;
  path: string;
  total: string;
  expires: string;
}
