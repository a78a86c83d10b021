import type { Address } from '~/core/address/address';
import type { Item } from '~/core/catalog/product';
import { type Draft, type DraftUnit, groupOf, unitsOf } from '~/core/changes/draft';
import { type Assessed, exemptionIn, followDiscount, followTax, inRows, netOf, type Part } from '~/core/changes/shares';
import { type Money, sum } from '~/core/money/money';
import type { Credit } from '~/core/orders/credit';
import type { Totals } from '~/core/orders/totals';
import { NO_PRODUCT } from '~/core/quotations/free-lines';
import type { ShippingOption } from '~/core/shipping/options';
import type { TaxRow } from '~/core/tax/assess';
import { loadProducts } from '../../areas/catalog';
import { findCoupon } from '../../areas/coupons';
import type { Context } from '../../platform/context';
import { calculateSale } from '../../views/checkout/rules-in-force';
import { shippingTo } from './change-address';

interface TaxedPart extends Part {
  /** Before and after the change. */
  taxClasses: [string | null, string | null];
  grams: number | null;
  /** Whether a new address decides its tax. What has left was taxed where it went. */
  follows: boolean;
}

export interface Reshared extends Pick<Totals, 'exempt'> {
  /** All that stays on the order, the shipping last. */
  parts: Part[];
  taxes: TaxRow[];
  shipping: ShippingOption | null;
  isRetaxed: boolean;
}

interface Terms {
  /** The totals as the order was placed. */
  first: Totals;
  credits: readonly Credit[];
  address: Address | null;
  /** The price of a remake is agreed as it is, so no coupon comes off it. */
  isDiscounted: boolean;
}

/** Gives each part whose price moved its share of the discount and the taxes, and follows a new address to its zones. */
export async function reshare(
  ctx: Context,
  draft: Draft,
  { first, credits, address, isDiscounted }: Terms,
): Promise<Reshared> {
  const { order } = draft;
  const goods = await partsOf(ctx, draft);
  const benefit = first.coupon === null ? null : (await findCoupon(ctx, first.coupon))?.benefit;
  const byCoupon = { subtotal: first.subtotal, discount: first.discount - (first.exempt ?? 0) };
  const { exempt, taxIncluded } = order.totals;
  const holdsTax = exempt !== undefined && taxIncluded && isDiscounted;
  const heldIn = async (postage?: TaxedPart, shipping = order.totals.shipping) =>
    holdsTax ? taxInMoves(ctx, draft, goods, { postage, shipping, address }) : undefined;
  const offGoods = followDiscount(goods, isDiscounted && benefit?.kind === 'percent' ? byCoupon : null, await heldIn());

  const parcel = { value: sum(goods.map(({ now }) => netOf(now))), grams: sum(goods.map(({ grams }) => grams ?? 0)) };
  const shipping = address
    ? shippingTo(ctx, draft, address, { ...parcel, isFree: benefit?.kind === 'shipping' })
    : order.totals.shipping;
  const postage = shippingPart(draft, shipping);
  const offPostage = followDiscount([postage], null, await heldIn(postage, shipping));
  const parts = [...goods, postage];
  const taxes = order.totals.taxes.map((row) => ({ ...row }));
  if (exempt !== undefined) {
    const dropped = order.charges.filter(({ key }) => !draft.charges.some(({ charge }) => charge.key === key));
    const offDropped = exemptionIn(dropped, first);
    return { parts, taxes, shipping, isRetaxed: false, exempt: exempt + offGoods + offPostage - offDropped };
  }
  if (!address && parts.every(({ was, now }) => netOf(was) === netOf(now)))
    return { parts, taxes, shipping, isRetaxed: false };

  const assess = async (when: 'was' | 'now', shipTo: Address): Promise<Assessed> => {
    const charges = goods.map((part) => ({
      ...{ amount: netOf(part[when]), grams: part.grams },
      taxClass: part.taxClasses[when === 'was' ? 0 : 1],
    }));
    const agreed = shipping && { ...shipping, cost: netOf(postage[when]) };
    const sale = {
      charges,
      billTo: order.store?.toClub ? shipTo : order.billing,
      shipTo,
      shippingId: '',
      coupon: null,
      agreedShipping: agreed,
    };
    const settings = { ...ctx.settings, prices_include_tax: order.totals.taxIncluded };
    const { totals, taxesByRate } = await calculateSale({ ...ctx, settings }, sale);
    return { rows: totals.taxes, byPart: taxesByRate };
  };
  const here = order.shipping ?? order.billing;
  const [before, after] = [await assess('was', here), await assess('now', here)];
  const there = address && (await assess('now', address));
  const isRetaxed = there !== null && JSON.stringify(there) !== JSON.stringify(after);
  const [earlier = [], later = [], moved] = [before, after, ...(isRetaxed ? [there] : [])].map((each) =>
    inRows(taxes, each),
  );
  followTax(parts, taxes.length, earlier, later);
  if (moved) {
    for (const [at, part] of parts.entries()) if (part.follows) part.now.taxes = moved[at] ?? [];
    keepCreditedTax(draft, parts, credits, taxes.length);
  }
  return { parts, taxes, shipping, isRetaxed };
}

/** The tax that each part's rise or fall in price would hold, if its customer paid tax. */
async function taxInMoves(
  ctx: Context,
  { order }: Draft,
  goods: readonly TaxedPart[],
  { postage, shipping, address }: { postage?: Part; shipping: ShippingOption | null; address: Address | null },
): Promise<Map<Part, Money>> {
  const moveOf = ({ was, now }: Part) => Math.abs(now.amount - (was?.amount ?? 0));
  const charges = goods.map((part) => ({ amount: moveOf(part), grams: part.grams, taxClass: part.taxClasses[1] }));
  const agreedShipping = shipping && { ...shipping, cost: postage ? moveOf(postage) : 0 };
  const places = { billTo: order.billing, shipTo: address ?? order.shipping ?? order.billing };
  const sale = { ...places, charges, shippingId: '', coupon: null, agreedShipping };
  const { taxesByRate } = await calculateSale(
    { ...ctx, settings: { ...ctx.settings, prices_include_tax: true } },
    sale,
  );
  return new Map([...goods, ...(postage ? [postage] : [])].map((part, at) => [part, sum(taxesByRate[at] ?? [])]));
}

async function partsOf(ctx: Context, draft: Draft): Promise<TaxedPart[]> {
  const { order } = draft;
  const products = await loadProducts(
    ctx,
    draft.groups.map(({ group }) => group.productId),
  );
  const items = new Map<number, Item>(
    products.flatMap((each) => [each, ...each.variations]).map((item) => [item.id, item]),
  );
  const soldAs = new Map(order.groups.flatMap(({ lines }) => lines.map(({ id, variationId }) => [id, variationId])));
  const itemOf = (garment: DraftUnit, variationId: number | null | undefined) =>
    items.get(variationId ?? 0) ?? items.get(groupOf(draft, garment).group.productId);
  // Of a product that is gone, only its tax tells whether it was taxed.
  const classOf = (garment: DraftUnit, item: Item | undefined) => {
    const { productId, isUntaxed } = groupOf(draft, garment).group;
    if (productId === NO_PRODUCT) return isUntaxed ? null : '';
    return item ? item.taxClass : order.totals.taxes.length > 0 && sum(garment.unit.taxes) === 0 ? null : '';
  };
  const classesOf = (garment: DraftUnit): TaxedPart['taxClasses'] => [
    classOf(garment, itemOf(garment, garment.was ? soldAs.get(garment.was.lineId) : garment.line.variationId)),
    classOf(garment, itemOf(garment, garment.line.variationId)),
  ];

  const units = unitsOf(draft).flatMap((garment): TaxedPart[] => {
    const { unit: now, was, leaves, line } = garment;
    if (now.creditId !== null || leaves) return [];
    const item = itemOf(garment, line.variationId);
    const grams = item?.virtual ? null : (item?.weightGrams ?? 0) * now.count;
    return [{ was, now, grams, taxClasses: classesOf(garment), follows: now.shipmentId === null }];
  });
  const fees = draft.charges.flatMap(({ charge: now, was, leaves }): TaxedPart[] => {
    const leading = draft.groups[now.group ?? -1]?.units[0];
    if (!leading || now.creditId !== null || leaves) return [];
    const [, taxClass] = classesOf(leading);
    return [{ was, now, grams: null, taxClasses: [taxClass, taxClass], follows: !was || order.shipments.length === 0 }];
  });
  return [...units, ...fees];
}

/** Shipping that is free, or was refunded, stands in as a part of nothing. */
function shippingPart(draft: Draft, shipping: ShippingOption | null): TaxedPart {
  const cost = shipping?.cost ?? 0;
  const fresh = { key: 'shipping', group: null, fee: null, amount: 0, discount: 0, taxes: [], creditId: null };
  const stored = draft.charges.find(({ charge }) => charge.group === null);
  const { charge, was } = stored?.charge.creditId === null ? stored : { charge: fresh, was: null };
  if (!stored && cost > 0) draft.charges.push({ charge, was, leaves: false });
  if (!stored || was) charge.amount = cost;
  return { was, now: charge, grams: null, taxClasses: [null, null], follows: draft.order.shipments.length === 0 };
}

/** Tax that went back with a price reduction cannot go back again when the address leaves its rate. */
function keepCreditedTax(draft: Draft, parts: TaxedPart[], credits: readonly Credit[], rates: number): void {
  const all = [...unitsOf(draft).map(({ unit }) => unit), ...draft.charges.map(({ charge }) => charge)];
  const leaving = [
    ...unitsOf(draft).flatMap(({ unit, leaves }) => (leaves ? unit : [])),
    ...draft.charges.flatMap(({ charge, leaves }) => (leaves ? charge : [])),
  ];
  const [bearer] = parts.filter(({ follows }) => follows).sort((a, b) => netOf(b.now) - netOf(a.now));
  if (!bearer) return;
  bearer.now.taxes = Array.from({ length: rates }, (_, rate) => {
    const taxOf = (some: readonly { taxes: number[] }[]) => sum(some.map(({ taxes }) => taxes[rate] ?? 0));
    return (bearer.now.taxes[rate] ?? 0) + Math.max(0, taxOf(credits) + taxOf(leaving) - taxOf(all));
  });
}
