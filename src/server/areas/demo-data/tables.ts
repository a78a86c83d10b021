import { type Access, access } from '../../platform/db/access';

interface OwnTables {
  demo_rows: { kind: DemoKind; row_id: number; version: string };
  /** Both values are JSON. `earlier` is what the demo replaced. */
  demo_settings: { key: string; value: string; earlier: string };
}

declare module '../../platform/db/tables' {
  interface Tables extends OwnTables {}
}

export const db: Access<
  keyof OwnTables,
  | 'categories'
  | 'clubs'
  | 'coupons'
  | 'field_set_categories'
  | 'field_set_items'
  | 'field_sets'
  | 'kits'
  | 'letterings'
  | 'menus'
  | 'orders'
  | 'pages'
  | 'product_attributes'
  | 'product_categories'
  | 'product_links'
  | 'product_pictures'
  | 'products'
  | 'reviews'
  | 'settings'
  | 'store_items'
  | 'stores'
  | 'terms'
> = access;

/** The tables that the demo fills: the column that names a row, and the others that only an edit changes. */
export const COLUMNS = {
  products: ['name', 'updated_at'],
  categories: ['name', 'path', 'description', 'picture_id'],
  attributes: ['name', 'display'],
  field_sets: ['definition'],
  pages: ['title', 'slug', 'content'],
  menus: ['name', 'items'],
  pictures: ['alt', 'caption'],
  tax_rates: 'name percent country state postcodes cities priority compound shipping tax_class'.split(' '),
  coupons: 'code benefit starts_at ends_at minimum_spend use_limit use_limit_each'.split(' '),
  clubs: 'name crest_id colors contacts squads address'.split(' '),
  stores: 'title slug welcome listed passcode'.split(' '),
};

export type DemoKind = keyof typeof COLUMNS;

export const DEMO_KINDS = Object.keys(COLUMNS) as DemoKind[];
