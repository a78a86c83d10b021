import type { Booking } from '~/core/bookings/booking';
import { isWithin } from '~/core/catalog/category';
import type { Attribute, Product } from '~/core/catalog/product';
import type { FieldSet } from '~/core/fields/combine';
import { linkedProductIds } from '~/core/fields/linked-products';
import type { Field } from '~/core/fields/model';
import type { Money } from '~/core/money/money';
import type { Settings } from '~/core/settings/schema';
import type { Context } from '../../platform/context';
import { bookingsFor, slotSet } from '../bookings';
import { allCategories, holderIds, loadProducts, shopAttributes } from '../catalog';
import { linkedPrices, productsHolding } from './forms';
import { type PlacedSet, setsOf } from './sets';
import { db } from './tables';

/** Another set that meets this one on at least one product. */
interface Neighbour {
  id: number;
  name: string;
  /** One such product's name. */
  product: string;
  fields: Pick<Field, 'id' | 'scope'>[];
}

/** A product on which to try a set out. */
interface Stage {
  product: Product;
  booking: Booking | null;
  /** The product's other sets, oldest first. */
  others: PlacedSet[];
  /** The variations that the set reaches; null for the whole product. */
  variationIds: number[] | null;
}

export interface SetPlacement {
  neighbours: Neighbour[];
  /** Some of the products that the set is attached to. */
  products: { id: number; name: string }[];
  stage: Stage | null;
  attributes: Pick<Attribute, 'key' | 'name' | 'terms'>[];
  /** Null for an item that a product group cannot offer. */
  prices: [itemId: number, price: Money | null][];
  /** The products that those items belong to. */
  linked: Product[];
  now: number;
  /** The settings that a deadline needs, and that browsers are not otherwise sent. */
  pace: Pick<Settings, 'lead_days' | 'working_days'>;
}

interface Question {
  id: number | null;
  itemIds: number[];
  categoryIds: number[];
  /** The product to show it on, if it reaches that one. */
  productId: number | null;
  /** The items of its product groups. */
  linkedIds: number[];
}

interface Reach {
  productIds: number[];
  /** With all those below them. */
  categoryIds: number[];
}

const MOST_PRODUCTS = 30;

/** What a set that is being edited would meet, where it is about to be attached. */
export async function placementOf(ctx: Context, question: Question): Promise<SetPlacement> {
  const categories = await allCategories(ctx);
  const tops = categories.filter(({ id }) => question.categoryIds.includes(id));
  const reach: Reach = {
    productIds: await holderIds(ctx, question.itemIds),
    categoryIds: categories.filter(({ path }) => tops.some((top) => isWithin(path, top.path))).map(({ id }) => id),
  };
  const products = await db(ctx)
    .selectFrom('products')
    .select(['id', 'name'])
    .where('id', 'in', reached(ctx, reach))
    .where('type', 'in', ['simple', 'variable'])
    .orderBy('id')
    .limit(MOST_PRODUCTS)
    .execute();
  const shown = products.find(({ id }) => id === question.productId) ?? products[0];
  const [product] = shown ? await loadProducts(ctx, [shown.id]) : [];
  const stage = product ? await stageOn(ctx, product, question, reach) : null;
  const linkedIds = [...question.linkedIds, ...(stage?.others.flatMap(({ set }) => linkedProductIds(set)) ?? [])];
  const attributes = [
    ...(await shopAttributes(ctx)),
    ...(product?.attributes.filter(({ key }) => !key.startsWith('pa_')) ?? []),
  ];
  const prices = await linkedPrices(ctx, linkedIds);
  return {
    neighbours: await neighboursOf(ctx, question.id, reach),
    products,
    stage,
    attributes: attributes.map(({ key, name, terms }) => ({ key, name, terms })),
    prices: linkedIds.map((id) => [id, prices.get(id) ?? null]),
    linked: await productsHolding(ctx, linkedIds),
    now: ctx.now(),
    pace: { lead_days: ctx.settings.lead_days, working_days: ctx.settings.working_days },
  };
}

function reached(ctx: Context, { productIds, categoryIds }: Reach) {
  const own = db(ctx)
    .selectFrom('products')
    .select('id')
    .where('id', 'in', [0, ...productIds]);
  return own.union(
    db(ctx)
      .selectFrom('product_categories')
      .select('product_id as id')
      .where('category_id', 'in', [0, ...categoryIds]),
  );
}

async function stageOn(ctx: Context, product: Product, { id, itemIds }: Question, reach: Reach): Promise<Stage> {
  const booking = (await bookingsFor(ctx, [product.id])).get(product.id) ?? null;
  const sets = (await setsOf(ctx, [product])).get(product.id) ?? [];
  const slot = booking ? [{ id: 0, set: slotSet(ctx), variationIds: null }] : [];
  const isWhole =
    itemIds.includes(product.id) || product.categories.some((each) => reach.categoryIds.includes(each.id));
  return {
    product,
    booking,
    others: [...slot, ...sets.filter((each) => each.id !== id)],
    variationIds: isWhole ? null : itemIds,
  };
}

async function neighboursOf(ctx: Context, ownId: number | null, reach: Reach): Promise<Neighbour[]> {
  const direct = await db(ctx)
    .selectFrom('field_set_items')
    .innerJoin('products as item', 'item.id', 'item_id')
    .select((row) => ['set_id', row.fn.min<number>(row.fn.coalesce('item.parent_id', 'item.id')).as('product_id')])
    .where((row) => row(row.fn.coalesce('item.parent_id', 'item.id'), 'in', reached(ctx, reach)))
    .groupBy('set_id')
    .execute();
  const occupied = await db(ctx)
    .selectFrom('product_categories')
    .innerJoin('categories', 'categories.id', 'category_id')
    .select((row) => ['path', row.fn.min<number>('product_id').as('product_id')])
    .where('product_id', 'in', reached(ctx, reach))
    .groupBy('path')
    .execute();
  const byCategory = await db(ctx)
    .selectFrom('field_set_categories')
    .innerJoin('categories', 'categories.id', 'category_id')
    .select(['set_id', 'path'])
    .execute();

  const meetings = new Map(direct.map(({ set_id, product_id }) => [set_id, product_id]));
  for (const { set_id, path } of byCategory) {
    const met = occupied.find((each) => isWithin(each.path, path));
    if (met) meetings.set(set_id, met.product_id);
  }
  if (ownId !== null) meetings.delete(ownId);
  if (meetings.size === 0) return [];

  const named = await db(ctx)
    .selectFrom('products')
    .select(['id', 'name'])
    .where('id', 'in', [...meetings.values()])
    .execute();
  const names = new Map(named.map(({ id, name }) => [id, name]));
  const rows = await db(ctx)
    .selectFrom('field_sets')
    .selectAll()
    .where('id', 'in', [...meetings.keys()])
    .orderBy('id')
    .execute();
  return rows.map(({ id, name, definition }) => {
    const { fields }: FieldSet = JSON.parse(definition);
    const product = names.get(meetings.get(id) ?? 0) ?? '';
    return { id, name, product, fields: fields.map((field) => ({ id: field.id, scope: field.scope })) };
  });
}
