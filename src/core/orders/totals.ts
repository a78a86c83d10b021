import type { Place } from '../address/address';
import { type Coupon, discountOn } from '../coupons/coupon';
import { allocate, type Money, sum } from '../money/money';
import type { Settings } from '../settings/schema';
import { methodsAt, type ShippingOption, shippingOptions, shortOfFreeShipping } from '../shipping/options';
import { assessTax, type TaxRow } from '../tax/assess';
import { inheritedTaxClass, ratesAt, type TaxRate } from '../tax/rates';

/** Anything in a cart that costs money: a line, or the fees of a group. */
export interface Charge {
  amount: Money;
  /** Empty for the standard class, null when it is not taxed. */
  taxClass: string | null;
  /** The whole weight, or null when there is nothing to send. */
  grams: number | null;
}

export interface Sale {
  charges: readonly Charge[];
  billTo: Place;
  shipTo: Place;
  /** The option that the shopper picked. One that is not on offer gives way to the cheapest. */
  shippingId: string;
  /** Already known to be usable. */
  coupon: Pick<Coupon, 'code' | 'benefit'> | null;
  /** For an order that is placed already: its shipping, whatever is on offer today. */
  agreedShipping?: ShippingOption | null;
  /** The customer pays no tax. */
  isTaxExempt?: boolean;
}

export interface Totals {
  subtotal: Money;
  coupon: string | null;
  discount: Money;
  /** The part of `discount` that is not the coupon's, but was waived in a change. */
  waived?: Money;
  /** Only for a customer who pays no tax: the tax that the prices hold, which is another part of `discount`. */
  exempt?: Money;
  shipping: ShippingOption | null;
  taxes: TaxRow[];
  /** Whether the other amounts already hold the taxes. */
  taxIncluded: boolean;
  total: Money;
}

/** A charge's part of the order's discount and tax, which is what a refund of it needs. */
export interface Share {
  discount: Money;
  tax: Money;
}

export interface Calculation {
  totals: Totals;
  /** One for each charge, in the order given. */
  shares: Share[];
  shippingTax: Money;
  /** For each charge and then the shipping, its part of each tax row. */
  taxesByRate: Money[][];
  shippingOptions: ShippingOption[];
  /** There are goods to send, and no method takes them to this address. */
  undeliverable: boolean;
  shortOfFreeShipping: Money | null;
}

type Rules = Pick<
  Settings,
  'shipping_zones' | 'prices_include_tax' | 'tax_based_on' | 'shipping_tax_class' | 'shop_location'
>;

/** Discount first, then shipping on what is left, then tax on both. */
export function calculateTotals(sale: Sale, rates: readonly TaxRate[], rules: Rules): Calculation {
  const { charges, coupon } = sale;
  const amounts = charges.map(({ amount }) => amount);
  const subtotal = sum(amounts);
  const discount = coupon ? discountOn(subtotal, coupon.benefit) : 0;
  const discounts = allocate(discount, amounts);

  const sent = charges.filter(({ grams }) => grams !== null);
  const parcel = { value: subtotal - discount, grams: sum(sent.map(({ grams }) => grams ?? 0)) };
  const methods = sent.length > 0 ? methodsAt(rules.shipping_zones, sale.shipTo) : [];
  const options = shippingOptions(methods, parcel, coupon?.benefit.kind === 'shipping');
  const { agreedShipping: shipping = options.find(({ id }) => id === sale.shippingId) ?? options[0] ?? null } = sale;

  const place = taxPlace(sale, shipping, rules);
  const shippingClass = shippingTaxClass(sent, rules);
  const classes = new Set([...charges.map(({ taxClass }) => taxClass), shippingClass]);
  const ratesOf = new Map([...classes].map((name) => [name, name === null ? [] : ratesAt(rates, place, name)]));
  const tax = assessTax(
    [
      ...charges.map(({ amount, taxClass }, index) => ({
        amount: amount - (discounts[index] ?? 0),
        rates: ratesOf.get(taxClass) ?? [],
      })),
      { amount: shipping?.cost ?? 0, rates: ratesOf.get(shippingClass)?.filter((rate) => rate.shipping) ?? [] },
    ],
    rules.prices_include_tax,
  );

  const taxIncluded = rules.prices_include_tax;
  const total = parcel.value + (shipping?.cost ?? 0) + (taxIncluded ? 0 : sum(tax.shares));
  const calculation: Calculation = {
    totals: { subtotal, coupon: coupon?.code ?? null, discount, shipping, taxes: tax.rows, taxIncluded, total },
    shares: discounts.map((share, index) => ({ discount: share, tax: tax.shares[index] ?? 0 })),
    shippingTax: tax.shares.at(-1) ?? 0,
    taxesByRate: tax.byRate,
    shippingOptions: options,
    undeliverable: sent.length > 0 && rules.shipping_zones.length > 0 && shipping === null,
    shortOfFreeShipping: shipping?.cost === 0 ? null : shortOfFreeShipping(methods, parcel),
  };
  return sale.isTaxExempt ? withoutTax(calculation) : calculation;
}

/** Tax that is added is left off. Tax that the prices hold comes off each of them, so the customer pays the net price. */
function withoutTax(taxed: Calculation): Calculation {
  const { totals, shares, taxesByRate } = taxed;
  const tax = sum(totals.taxes.map(({ amount }) => amount));
  const exempt = totals.taxIncluded ? tax : 0;
  return {
    ...taxed,
    totals: { ...totals, exempt, discount: totals.discount + exempt, taxes: [], total: totals.total - tax },
    shares: shares.map((share) => ({ discount: share.discount + (totals.taxIncluded ? share.tax : 0), tax: 0 })),
    shippingTax: 0,
    taxesByRate: taxesByRate.map(() => []),
  };
}

function taxPlace({ billTo, shipTo }: Sale, shipping: ShippingOption | null, rules: Rules): Place {
  if (rules.shop_location && (shipping?.pickup || rules.tax_based_on === 'shop')) return rules.shop_location;
  return rules.tax_based_on === 'billing' ? billTo : shipTo;
}

function shippingTaxClass(sent: readonly Charge[], { shipping_tax_class: name }: Rules): string | null {
  if (name === 'inherit') return inheritedTaxClass(sent.map(({ taxClass }) => taxClass));
  return name === 'standard' ? '' : name;
}
