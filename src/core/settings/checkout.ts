import * as v from 'valibot';
import type { Place } from '../address/address';
import { type ShippingZone, shippingZonesSchema } from '../shipping/zones';
import { choice, custom, flag, section, shownAs, structured, text, unpublished, whole } from './setting';

const COUNTRY = 'must be a two-letter country code such as US';
const country = v.pipe(v.string(COUNTRY), v.toUpperCase(), v.regex(/^[A-Z]{2}$/, COUNTRY));
const words = v.pipe(v.string('must be text'), v.trim(), v.maxLength(200, 'must be at most 200 characters'));
const WEEKDAYS = 'must list weekdays from 0 (Sunday) to 6, such as [1,2,3,4,5]';

export interface BankDetail {
  label: string;
  value: string;
}

export const checkoutSettings = {
  ...section('shipping', 'Zones and rates', {
    shipping_zones: unpublished(
      structured<ShippingZone[]>(
        'Shipping zones',
        [],
        'Where you ship and what it costs. The first zone that holds an address serves it. With none, shipping is not charged.',
        shippingZonesSchema,
        { kind: 'shipping-zones' },
      ),
    ),
  }),
  ...section('shipping', 'Countries', {
    selling_countries: unpublished(
      structured<string[]>(
        'Countries you sell to',
        [],
        'With none chosen, you sell to all.',
        v.array(country, 'must be a list'),
        { kind: 'some-of', source: 'countries' },
      ),
    ),
    default_country: unpublished(
      custom('Home country', 'US', 'The country that shipping and tax assume until an address is typed.', country, {
        kind: 'one-of',
        source: 'countries',
      }),
    ),
  }),
  ...section('shipping', 'Dispatch', {
    lead_days: unpublished(
      whole('Days to make an order', 2, [0, 365], 'Working days from order to dispatch, unless a product has its own.'),
    ),
    working_days: unpublished(
      structured<number[]>(
        'Working days',
        [1, 2, 3, 4, 5],
        'The days on which you make and send orders.',
        v.pipe(v.array(v.picklist([0, 1, 2, 3, 4, 5, 6], WEEKDAYS), WEEKDAYS), v.nonEmpty(WEEKDAYS)),
        { kind: 'weekdays' },
      ),
    ),
  }),
  ...section('tax', 'How tax is worked out', {
    prices_include_tax: flag(
      'Prices include tax',
      false,
      'Whether the prices and shipping costs that you enter already hold their tax.',
    ),
    tax_based_on: unpublished(
      choice(
        'Tax follows',
        'shipping',
        { shipping: 'The delivery address', billing: 'The billing address', shop: 'The shop’s location' },
        'The address that decides the tax.',
      ),
    ),
    shipping_tax_class: unpublished(
      shownAs(
        { kind: 'one-of', source: 'taxClasses' },
        text('Tax class of shipping', 'inherit', 'Which rates apply to delivery, of those that tax shipping.'),
      ),
    ),
  }),
  ...section('tax', 'Where the shop is', {
    shop_location: unpublished(
      structured<Place | null>(
        'Shop location',
        null,
        'Pickups are taxed here, so they need it, as does tax that follows the shop.',
        v.nullable(
          v.strictObject({
            country,
            state: v.optional(words, ''),
            postcode: v.optional(words, ''),
            city: v.optional(words, ''),
          }),
        ),
        { kind: 'place' },
      ),
    ),
  }),
  ...section('payments', 'Bank transfer and cash', {
    bank_transfer: unpublished(flag('Accept bank transfers', true, 'An order waits until you mark it paid.')),
    bank_details: unpublished(
      structured<BankDetail[]>(
        'Bank details',
        [],
        'Shoppers see these after they order, and in their mail.',
        v.array(v.strictObject({ label: words, value: words }), 'must be a list'),
        { kind: 'bank-details' },
      ),
    ),
    pay_on_delivery: unpublished(
      flag('Accept payment on delivery', false, 'An order is ready to make at once, and is paid when it arrives.'),
    ),
  }),
  ...section('checkout', 'Checkout', {
    terms: unpublished(
      custom(
        'Terms',
        'Personalised items are made exactly as you entered them, so please check every name, number and size before you order.',
        'The terms that shoppers accept at checkout, as plain text, while the shop has no page at /terms/. Leave it empty to ask for none.',
        v.pipe(v.string('must be text'), v.trim(), v.maxLength(50_000, 'must be at most 50,000 characters')),
        { kind: 'long-text' },
      ),
    ),
    order_bump_product: unpublished(
      shownAs(
        { kind: 'product' },
        text('Last-minute offer', '', 'A simple product that shoppers can add with one tick.'),
      ),
    ),
    order_bump_text: unpublished(text('Line about the offer', '', 'One line that says why to add it.')),
  }),
  ...section('checkout', 'After ordering', {
    shopper_changes: unpublished(
      flag(
        'Shoppers can change their orders',
        true,
        'From the order’s page they correct a name, number, size or address until you start making it, add late players, and write to you.',
      ),
    ),
  }),
  ...section('shop', 'Invoices', {
    invoice_seller: unpublished(
      shownAs(
        { kind: 'long-text' },
        text(
          'Your address and tax number',
          '',
          'Your postal address and tax number, as invoices and packing slips show them. The invoices of earlier orders keep what they had.',
        ),
      ),
    ),
    invoice_footer: unpublished(
      shownAs(
        { kind: 'long-text' },
        text('Invoice footer', '', 'The words at the foot of every invoice, such as your terms of payment.'),
      ),
    ),
  }),
};
