import type { GroupView } from '../cart/view';
import type { Currency, Money } from '../money/money';
import type { AddressRules } from '../orders/check-entries';
import type { Entries } from '../orders/entries';
import type { PaymentMethodId } from '../orders/payment-methods';
import type { Totals } from '../orders/totals';
import type { CheckoutTerms } from '../orders/views';
import type { QuotationState } from './quotation';

type Labelled = [label: string, value: string];

/** A proposal as its customer reads it, on the page, in the mail and on paper. */
export interface ProposalView {
  facts: Labelled[];
  addresses: { label: string; lines: string[] }[];
  groups: GroupView[];
  totals: Totals;
  afterTotal: Labelled[];
  currency: Currency;
  notes: string[];
}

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
