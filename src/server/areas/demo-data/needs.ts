import { categoryPath } from '~/core/catalog/paths';
import type { KitDefinition } from '~/core/kits/model';
import type { Context } from '../../platform/context';
import { withOwnWords } from './own-page';
import { type DemoRow, demoSettings } from './record';
import type { DemoKind } from './tables';
import { db } from './tables';

/** A row, as `products 12`. */
type Node = `${DemoKind | 'shop'} ${number}`;

interface Need {
  by: Node;
  of: Node;
  /** A mere mention counts when the owner made what holds it: one edit to the demo's home page must not keep all it shows. */
  mention?: boolean;
}

const SHOP: Node = 'shop 0';

/** The demo's rows that can go: not edited, and not needed by anything that stays, however indirectly. */
export async function unneeded(ctx: Context, rows: readonly DemoRow[]): Promise<DemoRow[]> {
  const nodeOf = ({ kind, id }: DemoRow): Node => `${kind} ${id}`;
  const idsOf = (wanted: DemoKind) => [0, ...rows.filter(({ kind }) => kind === wanted).map(({ id }) => id)];
  const demo = new Set(rows.map(nodeOf));
  const leaving = new Set(rows.filter(({ edited }) => !edited).map(nodeOf));
  const needs = [...(await catalogNeeds(ctx, idsOf)), ...(await writtenNeeds(ctx, idsOf))].filter(
    ({ by, mention }) => !(mention && demo.has(by)),
  );

  for (let before = -1; before !== leaving.size; ) {
    before = leaving.size;
    for (const { by, of } of needs) if (!leaving.has(by)) leaving.delete(of);
  }
  return rows.filter((row) => leaving.has(nodeOf(row)));
}

type IdsOf = (kind: DemoKind) => number[];

/** What keys in the database say. */
async function catalogNeeds(ctx: Context, idsOf: IdsOf): Promise<Need[]> {
  const needs: Need[] = [];
  const add = (by: DemoKind, of: DemoKind, pairs: { from: number; to: number | null }[], mention = false) => {
    for (const { from, to } of pairs) needs.push({ by: `${by} ${from}`, of: `${of} ${to ?? 0}`, mention });
  };
  const swapped = (pairs: { from: number; to: number }[]) => pairs.map(({ from, to }) => ({ from: to, to: from }));
  const product = db(ctx).fn.coalesce('products.parent_id', 'products.id').$castTo<number>().as('from');

  const placed = db(ctx).selectFrom('product_categories').select(['product_id as from', 'category_id as to']);
  add('products', 'categories', await placed.where('category_id', 'in', idsOf('categories')).execute());
  const described = db(ctx).selectFrom('product_attributes').select(['product_id as from', 'attribute_id as to']);
  add('products', 'attributes', await described.where('attribute_id', 'in', idsOf('attributes')).execute());
  const shown = db(ctx)
    .selectFrom('products')
    .innerJoin('product_pictures', 'product_id', 'products.id')
    .select([product, 'picture_id as to']);
  add('products', 'pictures', await shown.where('picture_id', 'in', idsOf('pictures')).execute());

  const links = db(ctx)
    .selectFrom('product_links')
    .select(['product_id as from', 'linked_id as to'])
    .where('linked_id', 'in', idsOf('products'));
  add('products', 'products', await links.where('kind', '=', 'grouped').execute());
  add('products', 'products', await links.execute(), true);

  for (const { product_id: from, definition } of await db(ctx).selectFrom('kits').selectAll().execute()) {
    const { parts }: KitDefinition = JSON.parse(definition);
    add(
      'products',
      'products',
      parts.flatMap(({ productIds }) => productIds.map((to) => ({ from, to }))),
    );
  }

  const categories = db(ctx).selectFrom('categories').select('id as from');
  add('categories', 'categories', await categories.select('parent_id as to').execute());
  add('categories', 'pictures', await categories.select('picture_id as to').execute());

  const onProducts = await db(ctx)
    .selectFrom('products')
    .innerJoin('field_set_items', 'item_id', 'products.id')
    .select([product, 'set_id as to'])
    .execute();
  const onCategories = await db(ctx)
    .selectFrom('field_set_categories')
    .select(['category_id as from', 'set_id as to'])
    .execute();
  add('products', 'field_sets', onProducts);
  add('categories', 'field_sets', onCategories);
  add('field_sets', 'products', swapped(onProducts), true);
  add('field_sets', 'categories', swapped(onCategories), true);

  const stores = db(ctx).selectFrom('stores').select('id as from');
  add('stores', 'clubs', await stores.select('club_id as to').execute());
  add('clubs', 'pictures', await db(ctx).selectFrom('clubs').select(['id as from', 'crest_id as to']).execute());
  const sold = db(ctx).selectFrom('store_items').select(['store_id as from', 'product_id as to']);
  add('stores', 'products', await sold.where('product_id', 'in', idsOf('products')).execute());
  add('coupons', 'stores', await db(ctx).selectFrom('coupons').select(['id as from', 'store_id as to']).execute());
  // Its orders wait for it to close, and the club's statement is made of them.
  const ordered = db(ctx).selectFrom('orders').select('store_id').distinct().where('store_id', 'in', idsOf('stores'));
  for (const { store_id } of await ordered.execute()) needs.push({ by: SHOP, of: `stores ${store_id ?? 0}` });

  const reviewed = await db(ctx)
    .selectFrom('reviews')
    .select('product_id')
    .distinct()
    .where('product_id', 'in', idsOf('products'))
    .where('demo', '=', 0)
    .where('status', '=', 'approved')
    .execute();
  return [...needs, ...reviewed.map(({ product_id }): Need => ({ by: SHOP, of: `products ${product_id}` }))];
}

/** What field sets, pages, menus and settings name in their JSON. */
async function writtenNeeds(ctx: Context, idsOf: IdsOf): Promise<Need[]> {
  const { settings } = ctx;
  const items = await db(ctx)
    .selectFrom('products')
    .select(['id', 'parent_id', 'slug'])
    .where((row) => row.or([row('id', 'in', idsOf('products')), row('parent_id', 'in', idsOf('products'))]))
    .execute();
  const categories = await db(ctx).selectFrom('categories').select(['id', 'path']).execute();
  const sets = await db(ctx).selectFrom('field_sets').select(['id', 'definition']).execute();
  const pages = await db(ctx).selectFrom('pages').select(['id', 'slug', 'content']).execute();
  const menus = await db(ctx).selectFrom('menus').select(['id', 'name', 'items']).execute();
  const letterings = await db(ctx).selectFrom('letterings').selectAll().execute();

  // Each way in which JSON can name a row, as `key=value`.
  const names = new Map<string, Omit<Need, 'by'>>();
  const name = (ways: string[], of: Node, mention = false) => {
    for (const way of ways) names.set(way, { of, mention });
  };
  for (const id of idsOf('pictures')) {
    name([`pictureId=${id}`, `phonePictureId=${id}`, `picture.id=${id}`], `pictures ${id}`);
  }
  for (const { id, parent_id, slug } of items) {
    name([`product.id=${id}`], `products ${parent_id ?? id}`);
    if (slug) name([`productIds=${id}`, `href=/product/${slug}/`, `bump=${slug}`], `products ${id}`, true);
  }
  for (const { id, path } of categories) {
    const ways = [`path=${path}`, `paths=${path}`, `categoryPath=${path}`, `href=${categoryPath({ path })}`];
    name(ways, `categories ${id}`, true);
  }
  // An unedited page is all invented, so a link keeps it only for its contact form.
  for (const { id, slug, content } of pages) {
    if (content.includes('"type":"contact"')) name([`href=/${slug}/`, `slug=${slug}`], `pages ${id}`);
  }
  for (const menu of menus) name([`name=${menu.name}`], `menus ${menu.id}`);

  const bump = (await demoSettings(ctx)).has('order_bump_product') ? '' : settings.order_bump_product;
  const keptOf = (id: number, content: string) =>
    idsOf('pages').includes(id) ? JSON.stringify(withOwnWords(JSON.parse(content), idsOf('pictures'))) : content;
  const writings: [Node, string][] = [
    ...sets.map(({ id, definition }): [Node, string] => [`field_sets ${id}`, definition]),
    ...pages.map(({ id, content }): [Node, string] => [`pages ${id}`, keptOf(id, content)]),
    ...menus.map((menu): [Node, string] => [`menus ${menu.id}`, menu.items]),
    ...letterings.map(({ product_id, definition }): [Node, string] => [`products ${product_id}`, definition]),
    [SHOP, JSON.stringify({ pictureId: settings.logo_picture, shared: { pictureId: settings.share_picture }, bump })],
  ];
  return writings.flatMap(([by, json]) =>
    entriesIn(JSON.parse(json), '').flatMap((entry) => {
      const need = names.get(entry);
      return need ? [{ by, ...need }] : [];
    }),
  );
}

function entriesIn(value: unknown, key: string): string[] {
  if (Array.isArray(value)) return value.flatMap((item) => entriesIn(item, key));
  if (typeof value !== 'object' || value === null) return [`${key}=${value}`];
  return Object.entries(value).flatMap(([inner, part]) => entriesIn(part, inner === 'id' ? `${key}.id` : inner));
}
