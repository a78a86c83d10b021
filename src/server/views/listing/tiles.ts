import { type Matching, type Tile, toTile } from '~/core/catalog/tile';
import { takesInput } from '~/core/fields/model';
import type { Sort } from '~/core/listing/query';
import { publishedProducts } from '../../areas/catalog';
import { formsFor, tileFormsFor } from '../../areas/fields';
import type { Context } from '../../platform/context';
import { currentIndex } from './current-index';

/** Tiles of the published products among `ids`, in that order. */
export function tilesFor(ctx: Context, ids: readonly number[]): Promise<Tile[]> {
  return loadTiles(ctx, ids, 'badge');
}

/** How much of a product's fields its tile knows. Only listings take the form, as it brings the price engine along. */
type FieldDetail = 'none' | 'badge' | 'form';

export async function loadTiles(
  ctx: Context,
  ids: readonly number[],
  detail: FieldDetail,
  matching?: (id: number) => Matching,
): Promise<Tile[]> {
  const products = await publishedProducts(ctx, ids);
  const forms = detail === 'none' ? null : await formsFor(ctx, products);
  const personalisable = products.filter(({ id }) => forms?.get(id)?.fields.some(takesInput));
  const tileForms = detail === 'form' ? await tileFormsFor(ctx, personalisable) : null;
  const members = await publishedProducts(
    ctx,
    products.flatMap(({ links }) => links.grouped),
  );
  return products.map((product) => {
    const placement = {
      members: members.filter(({ id }) => product.links.grouped.includes(id)),
      personalisable: personalisable.includes(product),
      fields: tileForms?.get(product.id) ?? null,
      matching: matching?.(product.id),
    };
    return toTile(product, placement, ctx.now());
  });
}

export interface TileSelection {
  /** Includes the categories below it. */
  categoryPath?: string | null;
  featured?: boolean;
  onSale?: boolean;
  orderby?: Sort;
  exclude?: readonly number[];
  limit: number;
}

/** Tiles from the catalogue. A page that shows them depends on `catalog` and on each one's `product:ID`. */
export async function selectTiles(ctx: Context, selection: TileSelection): Promise<Tile[]> {
  const { categoryPath, featured, onSale, orderby = 'menu_order', exclude = [], limit } = selection;
  const listingIndex = await currentIndex(ctx);
  let among = listingIndex.products('listed');
  if (categoryPath) among = among.and(listingIndex.products(`category:${categoryPath}`));
  if (featured) among = among.and(listingIndex.products('featured'));
  if (onSale) among = listingIndex.having(listingIndex.items('on-sale'), among);
  const ids = listingIndex
    .ids(among, listingIndex.items(), orderby, 0, limit + exclude.length)
    .filter((id) => !exclude.includes(id));
  return tilesFor(ctx, ids.slice(0, limit));
}
