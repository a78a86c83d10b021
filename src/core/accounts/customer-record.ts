import type { Address } from '../address/address';

/** What staff keep about a customer. */
export interface CustomerRecord {
  email: string;
  phone: string;
  /** With their name, and their organisation as its company. Any part may be empty. */
  billing: Address;
  /** Only for staff. */
  notes: string;
  /** Null unless they may order on account. */
  payDays: number | null;
  /** The certificate or reason. Empty for a customer who pays tax. */
  taxExemption: string;
  /** Its last day, as `2026-03-09`. Empty if it has none. */
  taxExemptUntil: string;
}
