import type { GroupView } from '../cart/view';
import type { Currency } from '../money/money';
import type { Totals } from '../orders/totals';

export type Labelled = [label: string, value: string];

/** A priced document for a customer. Its words are in the customer's language already. */
export interface Paper {
  /** Such as "Quote 12". */
  title: string;
  /** Dates, references and terms. */
  facts: Labelled[];
  addresses: { label: string; lines: string[] }[];
  /** Those with lettering are followed by their proofs. */
  groups: GroupView[];
  totals: Totals;
  /** Below the total, such as a deposit. */
  afterTotal: Labelled[];
  currency: Currency;
  /** Paragraphs at the end. */
  notes: string[];
  /** Where the customer can answer it: a whole address. */
  link: { label: string; href: string } | null;
}
