import { setImmediate } from 'node:timers/promises';
import { SLOT_FIELD_ID } from '~/core/bookings/booking';
import { categoryPath, productPath, SHOP_PATH } from '~/core/catalog/paths';
import type { Product } from '~/core/catalog/product';
import { STORES_PATH, STORES_SLUG } from '~/core/clubs/store-front';
import type { Page } from '~/core/content/page-schema';
import { HOME_SLUG, pagePath } from '~/core/content/paths';
import { type FieldForm, NO_FIELDS } from '~/core/fields/model';
import { NO_DETAILS, type ProductDetails } from '~/core/search-engines/details';
import { publishedProducts } from '../../areas/catalog';
import { withheldIds, withheldPages } from '../../areas/demo-data';
import { formsFor } from '../../areas/fields';
import { detailsFor } from '../../areas/search-engines';
import type { Context } from '../../platform/context';
import { NO_MEMORY } from '../../platform/memory';
import { listedStores } from '../club-pages/listed-stores';
import { db } from '../db';

/** A page that search engines should list. */
export interface ListedPage {
  path: string;
  changedAt?: number;
  pictureKey?: string | null;
}

export interface FeedProduct {
  product: Product;
  form: FieldForm;
  details: ProductDetails;
  /** By product id. It holds those of a kit's first part. */
  partDetails: ReadonlyMap<number, ProductDetails>;
}

function listedProducts(ctx: Context, withheld: number[]) {
  return db(ctx)
    .selectFrom('products')
    .leftJoin('product_snippets as snippet', 'snippet.product_id', 'products.id')
    .where('parent_id', 'is', null)
    .where('products.id', 'not in', [0, ...withheld])
    .where('status', '=', 'published')
    .where('visibility', '!=', 'hidden')
    .where(({ eb, fn, lit }) => eb(fn.coalesce('snippet.unlisted', lit(0)), '=', 0));
}

/** The home page, the shop, the owner's pages, the categories that have something to show, and the listed club stores. */
export async function listedPages(ctx: Context): Promise<ListedPage[]> {
  const stored = await db(ctx).selectFrom('pages').selectAll().where('draft', '=', 0).orderBy('id').execute();
  const [withheld, inventedPages] = [await withheldIds(ctx, 'products'), await withheldIds(ctx, 'pages')];
  const blank = await withheldPages(ctx);
  const pages = stored
    .filter(({ id, slug }) => slug === HOME_SLUG || !(inventedPages.includes(id) || blank.includes(slug)))
    .filter(({ content }) => !(JSON.parse(content) as Partial<Page>).unlisted)
    .map(({ slug, updated_at }) => ({ path: pagePath(slug), changedAt: updated_at }));
  const automaticHome = stored.some(({ slug }) => slug === HOME_SLUG) ? [] : [{ path: '/' }];

  const categories = await db(ctx)
    .selectFrom('categories')
    .leftJoin('category_snippets as snippet', 'snippet.category_id', 'categories.id')
    .select(({ exists, selectFrom }) => [
      'path',
      'snippet.unlisted',
      exists(
        selectFrom('product_categories as placed')
          .innerJoin('products', 'products.id', 'placed.product_id')
          .select('products.id')
          .whereRef('placed.category_id', '=', 'categories.id')
          .where('products.id', 'not in', [0, ...withheld])
          .where('status', '=', 'published')
          .where('visibility', 'in', ['visible', 'catalog']),
      ).as('stocked'),
    ])
    .orderBy('path')
    .execute();
  const filled = new Set(categories.flatMap(({ path, stocked }) => (stocked ? withAncestors(path) : [])));
  const listedCategories = categories.filter(({ path, unlisted }) => filled.has(path) && !unlisted);
  const shop = (await listedProducts(ctx, withheld).select('id').limit(1).execute()).map(() => ({ path: SHOP_PATH }));
  const stores = (await listedStores(ctx)).stores.map(({ path }) => ({ path }));
  const hasIndex = stores.length > 0 && !stored.some(({ slug }) => slug === STORES_SLUG);
  const clubs = hasIndex ? [{ path: STORES_PATH }, ...stores] : stores;
  return [
    ...automaticHome,
    ...pages,
    ...shop,
    ...listedCategories.map((each) => ({ path: categoryPath(each) })),
    ...clubs,
  ];
}

function withAncestors(path: string): string[] {
  return path.split('/').map((_, depth, slugs) => slugs.slice(0, depth + 1).join('/'));
}

export async function countListedProducts(ctx: Context): Promise<number> {
  const counted = listedProducts(ctx, await withheldIds(ctx, 'products')).select(({ fn }) =>
    fn.countAll<number>().as('count'),
  );
  return (await counted.executeTakeFirstOrThrow()).count;
}

/** Oldest first, so that a new product moves no other to another part of the sitemap. */
export async function listedProductPages(ctx: Context, skip: number, most: number): Promise<ListedPage[]> {
  const ids = listedProducts(ctx, await withheldIds(ctx, 'products'))
    .select('products.id')
    .orderBy('products.id')
    .offset(skip)
    .limit(most);
  const rows = await db(ctx)
    .selectFrom('products')
    .leftJoin('product_pictures as shown', (join) =>
      join.onRef('shown.product_id', '=', 'products.id').on('shown.position', '=', 0),
    )
    .leftJoin('pictures', 'pictures.id', 'shown.picture_id')
    .select(['products.slug', 'products.updated_at', 'pictures.key'])
    .where('products.id', 'in', ids)
    .orderBy('products.id')
    .execute();
  return rows.map(({ slug, updated_at, key }) => ({
    path: productPath({ slug: slug ?? '' }),
    changedAt: updated_at,
    pictureKey: key,
  }));
}

const FEED_BATCH = 50;

/** The goods that the shop itself sends, a few at a time, with a turn for shoppers' requests in between. */
export async function* feedProducts(shop: Context): AsyncGenerator<FeedProduct[]> {
  // One pass over everything would push out what shoppers are asking for.
  const ctx = { ...shop, memory: NO_MEMORY };
  const goods = listedProducts(ctx, await withheldIds(ctx, 'products'))
    .select('id')
    .where('type', 'in', ['simple', 'variable'])
    .orderBy('id');
  for (let after = 0; ; await setImmediate()) {
    const ids = (await goods.where('id', '>', after).limit(FEED_BATCH).execute()).map(({ id }) => id);
    if (ids.length === 0) return;
    after = Math.max(...ids);
    const products = await publishedProducts(ctx, ids);
    const forms = await formsFor(ctx, products);
    const leads = [...forms.values()].flatMap(({ kit }) => kit?.parts[0]?.goods ?? []);
    const details = await detailsFor(ctx, [...ids, ...leads.map(({ product }) => product.id)]);
    yield products
      .map((product) => ({
        product,
        form: forms.get(product.id) ?? NO_FIELDS,
        details: details.get(product.id) ?? NO_DETAILS,
        partDetails: details,
      }))
      .filter(({ form }) => !form.fields.some(({ id }) => id === SLOT_FIELD_ID));
  }
}
