import { currentPrice } from '~/core/catalog/price';
import type { Item, Product } from '~/core/catalog/product';
import { combineSets, uncloned } from '~/core/fields/combine';
import { withEarliestDays } from '~/core/fields/deadline';
import { linkedProductIds, withLinkedPrices } from '~/core/fields/linked-products';
import { type Field, type FieldForm, NO_FIELDS } from '~/core/fields/model';
import { META_PREFIX } from '~/core/formula/placeholder';
import { kitFields } from '~/core/kits/fields';
import type { Kit } from '~/core/kits/model';
import { formatMoney, type Money } from '~/core/money/money';
import { currencyOf } from '~/core/settings/currency';
import { kitText } from '~/core/text/kits';
import { translator } from '~/core/text/wording';
import type { Context } from '../../platform/context';
import { schedulesOf, slotSet } from '../bookings';
import { allKits, holderIds, publishedProducts } from '../catalog';
import { kitsOf } from './kits';
import { setsOf } from './sets';

/** Each product's fields, by product id. */
export async function formsFor(ctx: Context, products: readonly Product[]): Promise<Map<number, FieldForm>> {
  const sets = await setsOf(ctx, products);
  const schedules = await schedulesOf(
    ctx,
    products.map(({ id }) => id),
  );
  const kits = await kitsOf(ctx, products);
  const forms = products.map((product) => {
    const { id } = product;
    const slot = schedules.has(id) ? [{ set: slotSet(ctx), variationIds: null }] : [];
    const form = combineSets([...slot, ...(sets.get(id) ?? [])]);
    return { product, form: withPartsFields(form, kits.get(id)?.fields) };
  });
  const prices = await linkedPrices(
    ctx,
    forms.flatMap(({ form }) => linkedProductIds(form)),
  );
  return new Map(
    forms.map(({ product, form }) => {
      const priced = withLinkedPrices(ctx.settings.cloning ? form : uncloned(form), prices);
      const asked = withEarliestDays(priced, product.meta, ctx.settings, ctx.now());
      const kit = kits.get(product.id)?.kit;
      return [product.id, kit ? withKit(ctx, product, asked, kit) : asked];
    }),
  );
}

/** A kit's own field stands for a part's of the same name, in whichever size the part asks it. */
function withPartsFields(form: FieldForm, ofParts: readonly Field[] | undefined): FieldForm {
  if (!ofParts) return form;
  const own = form.fields.map((field) =>
    ofParts.some(({ id }) => id === field.id) ? { ...field, variationIds: null } : field,
  );
  return { ...form, fields: [...own, ...ofParts.filter(({ id }) => !own.some((field) => field.id === id))] };
}

/** A form goes to browsers whole, so its parts keep only the named values that it, or the day of dispatch, needs. */
function withKit({ settings }: Context, product: Product, form: FieldForm, kit: Kit): FieldForm {
  const published = (part: Product): Product => {
    const days = Object.entries(part.meta).filter(([name]) => name.startsWith('lead_days'));
    return { ...part, meta: { ...Object.fromEntries(days), ...withPublicMeta(part, form).meta } };
  };
  const parts = kit.parts.map((part) => ({
    ...part,
    goods: part.goods.map((goods) => ({ ...goods, product: published(goods.product) })),
  }));
  const money = (amount: Money) => formatMoney(amount, currencyOf(settings));
  const own = kitFields(product, kit, translator(kitText, settings), money);
  const others = form.fields.filter(({ id }) => !own.some((field) => field.id === id));
  // What goes with a garment is asked after the choice of that garment.
  const fields = [...others.filter(({ wornWith }) => !wornWith), ...own, ...others.filter(({ wornWith }) => wornWith)];
  return { ...form, fields, kit: { ...kit, parts } };
}

/** What these items of product groups cost today. */
export async function linkedPrices(ctx: Context, itemIds: readonly number[]): Promise<Map<number, Money | null>> {
  const items = (await productsHolding(ctx, itemIds)).flatMap(soldItems);
  return new Map(items.map(({ id, prices }) => [id, currentPrice(prices, ctx.now())]));
}

/** What a product group can offer of a product. */
export function soldItems(product: Product): Item[] {
  return product.type === 'simple' ? [product] : product.variations;
}

export async function formFor(ctx: Context, product: Product): Promise<FieldForm> {
  return (await formsFor(ctx, [product])).get(product.id) ?? NO_FIELDS;
}

/** An owner's named values may be private, such as a cost price. A browser gets only those that the form reads. */
export function withPublicMeta(product: Product, form: FieldForm): Product {
  const named = Object.entries(product.meta);
  if (named.length === 0) return product;
  const tests = form.fields.flatMap(({ condition }) => condition?.anyOf.flat() ?? []);
  const written = JSON.stringify(form);
  const isRead = (name: string) =>
    tests.some((test) => test.field === 'custom_field' && test.name === name) ||
    written.includes(`{${META_PREFIX}${name}}`);
  return { ...product, meta: Object.fromEntries(named.filter(([name]) => isRead(name))) };
}

/** The published products that have these ids, or variations with them. A kit is left out: it would be sent with no parts. */
export async function productsHolding(ctx: Context, itemIds: readonly number[]): Promise<Product[]> {
  if (itemIds.length === 0) return [];
  const kits = await allKits(ctx);
  return (await publishedProducts(ctx, await holderIds(ctx, itemIds))).filter(({ id }) => !kits.has(id));
}
