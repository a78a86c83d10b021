import type { Address } from '~/core/address/address';
import type { Money } from '~/core/money/money';
import type { AddressRole, Entries, EntryName } from '~/core/orders/entries';

const ADDRESS_INPUTS: Record<keyof Address, string> = {
  firstName: 'first_name',
  lastName: 'last_name',
  company: 'company',
  line1: 'address_1',
  line2: 'address_2',
  city: 'city',
  state: 'state',
  postcode: 'postcode',
  country: 'country',
};

const addressInputs = (role: AddressRole) =>
  Object.entries(ADDRESS_INPUTS).map(([part, name]) => [`${role}.${part}`, `${role}_${name}`]);

/** WooCommerce's input names, which browsers' autofill and shoppers' password managers already know. */
export const ENTRY_INPUTS = {
  email: 'billing_email',
  phone: 'billing_phone',
  shipsElsewhere: 'ship_to_different_address',
  note: 'order_comments',
  shippingId: 'shipping_method',
  paymentMethod: 'payment_method',
  purchaseOrder: 'purchase_order',
  coupon: 'coupon_code',
  acceptsTerms: 'terms',
  ...Object.fromEntries([...addressInputs('billing'), ...addressInputs('shipping')]),
} as Record<EntryName, string>;

export const CHECKOUT_INPUTS = { key: 'checkout_key', total: 'checkout_total', intent: 'intent' } as const;

const INTENTS = ['update', 'remove-coupon', 'add-bump', 'remove-bump'] as const;

/** Which button was pressed. A form that names none places the order. */
export type Intent = (typeof INTENTS)[number] | 'place';

export interface CheckoutPost {
  intent: Intent;
  entries: Entries;
  /** Names this attempt, so that sending it twice makes one order. */
  key: string;
  /** The total that the shopper was looking at. */
  totalShown: Money | null;
}

/** Far above every entry's own limit, so what is cut here is still refused as too long. */
const LONGEST_KEPT = 10_000;

export function readCheckoutPost(form: FormData): CheckoutPost {
  const text = (name: string) => {
    const value = form.get(name);
    return typeof value === 'string' ? value.slice(0, LONGEST_KEPT).toWellFormed().normalize().trim() : '';
  };
  const line = (entry: EntryName) => text(ENTRY_INPUTS[entry]).replace(/[\s\p{Cc}]+/gu, ' ');
  const ticked = (entry: EntryName) => !['', '0'].includes(line(entry));
  const address = (role: AddressRole): Address => ({
    firstName: line(`${role}.firstName`),
    lastName: line(`${role}.lastName`),
    company: line(`${role}.company`),
    line1: line(`${role}.line1`),
    line2: line(`${role}.line2`),
    city: line(`${role}.city`),
    state: line(`${role}.state`),
    postcode: line(`${role}.postcode`),
    country: line(`${role}.country`),
  });

  const intent = INTENTS.find((known) => known === text(CHECKOUT_INPUTS.intent)) ?? 'place';
  const total = text(CHECKOUT_INPUTS.total);
  return {
    intent,
    key: text(CHECKOUT_INPUTS.key),
    totalShown: /^\d{1,15}$/.test(total) ? Number(total) : null,
    entries: {
      email: line('email'),
      phone: line('phone'),
      billing: address('billing'),
      shipsElsewhere: ticked('shipsElsewhere'),
      shipping: address('shipping'),
      note: text(ENTRY_INPUTS.note).replaceAll('\r\n', '\n'),
      shippingId: line('shippingId'),
      paymentMethod: line('paymentMethod'),
      ...(form.has(ENTRY_INPUTS.purchaseOrder) && { purchaseOrder: line('purchaseOrder') }),
      coupon: intent === 'remove-coupon' ? '' : line('coupon'),
      acceptsTerms: ticked('acceptsTerms'),
    },
  };
}

/** The button, posted to an order's pay page, that turns the order back into the cart. */
export const RETURN_TO_CART_INPUT = 'return_to_cart';
