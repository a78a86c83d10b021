import { type Address, blankAddress } from '../address/address';

/** What a shopper has put into the checkout form, right or wrong. */
export interface Entries {
  email: string;
  phone: string;
  billing: Address;
  shipsElsewhere: boolean;
  shipping: Address;
  note: string;
  shippingId: string;
  paymentMethod: string;
  /** Only from a customer who may order on account. */
  purchaseOrder?: string;
  coupon: string;
  acceptsTerms: boolean;
}

export type AddressRole = 'billing' | 'shipping';
export type EntryName = Exclude<keyof Entries, AddressRole> | `${AddressRole}.${keyof Address}`;
export type EntryErrors = Partial<Record<EntryName, string>>;

export const ENTRY_LIMITS = { line: 200, note: 2000 } as const;

export function blankEntries(country: string): Entries {
  return {
    email: '',
    phone: '',
    billing: blankAddress(country),
    shipsElsewhere: false,
    shipping: blankAddress(country),
    note: '',
    shippingId: '',
    paymentMethod: '',
    coupon: '',
    acceptsTerms: false,
  };
}

export function destinationOf({ shipsElsewhere, shipping, billing }: Entries): Address {
  return shipsElsewhere ? shipping : billing;
}
