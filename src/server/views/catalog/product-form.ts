import { asksApproval, PROOF_APPROVAL } from '~/core/approvals/approval';
import { BLANK_PRODUCT, type ItemEntries, type ProductEntries } from '~/core/catalog/editing';
import { schedulesOf } from '../../areas/bookings';
import {
  kitOf,
  kitsHolding,
  loadProducts,
  type ProductDraft,
  type ShopAttribute,
  setPricesOf,
  shopAttributes,
  type VariationDraft,
} from '../../areas/catalog';
import { type SetInUse, setsInUse } from '../../areas/fields';
import { detailsOf } from '../../areas/search-engines';
import type { Context } from '../../platform/context';
import { versionOf } from '../../platform/edit-guard';
import { Refusal } from '../../platform/refusal';
import { db } from '../db';
import { storedDraft } from './stored-draft';

export const LEAD_DAYS = 'lead_days';

/** A stored product as its editor starts with it. */
export async function entriesOf(ctx: Context, id: number): Promise<ProductEntries> {
  // Read first: a save that slips in between must give a conflict, not old entries under a new version.
  const version = versionOf(await lastEdit(ctx, id));
  const [product] = await loadProducts(ctx, [id]);
  const draft = await storedDraft(ctx, id);
  if (!product || !draft) throw new Refusal('This product no longer exists.');

  const { pictures: _pictures, categories: _categories, rating: _rating, meta, external, ...plain } = product;
  const leadDays = /^\d{1,3}$/.test(meta[LEAD_DAYS] ?? '') ? Number(meta[LEAD_DAYS]) : null;
  // The editor shows no price of a summed kit, and holds those that come back when it is given a set price again.
  const setPrices = await setPricesOf(ctx, id);
  const entered = (item: ProductDraft | VariationDraft) => {
    const prices = setPrices?.[item.id ?? 0];
    return { ...itemEntries(item), ...(prices && { prices }) };
  };
  return {
    ...plain,
    ...entered(draft),
    version,
    position: draft.position ?? 0,
    external: external ?? BLANK_PRODUCT.external,
    leadDays,
    needsApproval: asksApproval(meta),
    values: Object.entries(meta)
      .filter(([name]) => name !== PROOF_APPROVAL && (name !== LEAD_DAYS || leadDays === null))
      .map(([name, value]) => ({ name, value })),
    pictureIds: draft.pictureIds ?? [],
    categoryIds: draft.categoryIds ?? [],
    variations: (draft.variations ?? []).map((variation) => ({
      ...entered(variation),
      taxClass: variation.taxClass,
      virtual: variation.virtual,
      choices: variation.choices,
      pictureId: variation.pictureId ?? null,
      enabled: variation.enabled ?? true,
    })),
    kit: await storedKit(ctx, id),
    snippet: await detailsOf(ctx, id),
    schedule: (await schedulesOf(ctx, [id])).get(id) ?? null,
  };
}

/** Without the products that have been deleted, so that the editor shows which part needs another. */
async function storedKit(ctx: Context, id: number): Promise<ProductEntries['kit']> {
  const kit = await kitOf(ctx, id);
  if (!kit) return null;
  const named = [0, ...kit.parts.flatMap(({ productIds }) => productIds)];
  const rows = await db(ctx).selectFrom('products').select('id').where('id', 'in', named).execute();
  const exists = (productId: number) => rows.some((row) => row.id === productId);
  return { ...kit, parts: kit.parts.map((part) => ({ ...part, productIds: part.productIds.filter(exists) })) };
}

/**
 * What a version is made from. Every save, bulk action and import stamps the product. A sale does not, so it is no
 * conflict, while two people who both change only a count do meet.
 */
export function lastEdit(ctx: Context, id: number): Promise<unknown> {
  return db(ctx).selectFrom('products').select(['id', 'updated_at']).where('id', '=', id).execute();
}

function itemEntries(item: ProductDraft | VariationDraft): Omit<ItemEntries, 'taxClass' | 'virtual'> {
  const { id = null, sku = '', gtin = '', weightGrams = null, prices, stock } = item;
  const seen = stock?.quantity ?? null;
  const mode = seen === null ? (stock?.status ?? 'shared') : 'counted';
  return {
    ...{ id, sku, gtin, weightGrams },
    prices: { ...BLANK_PRODUCT.prices, ...prices },
    stock: { mode, quantity: seen ?? 0, seen, backorders: stock?.backorders ?? 'no' },
  };
}

export interface ProductEditing {
  entries: ProductEntries;
  attributes: ShopAttribute[];
  taxClasses: string[];
  fieldSets: SetInUse[];
  shopLeadDays: number;
  /** The kits that hold it. */
  partOf: { id: number; name: string }[];
}

export async function productForm(ctx: Context, id: number | undefined): Promise<ProductEditing> {
  const entries = id ? await entriesOf(ctx, id) : BLANK_PRODUCT;
  const itemIds = [entries, ...entries.variations].map((item) => item.id ?? 0);
  const classes = await db(ctx).selectFrom('tax_rates').select('tax_class').distinct().orderBy('tax_class').execute();
  return {
    entries,
    attributes: await shopAttributes(ctx),
    taxClasses: classes.map(({ tax_class }) => tax_class),
    fieldSets: await setsInUse(ctx, itemIds, entries.categoryIds),
    shopLeadDays: ctx.settings.lead_days,
    partOf: await kitsHolding(ctx, entries.id),
  };
}
