import type { Generated } from 'kysely';
import type { AttributeDisplay, CatalogVisibility, LinkKind, ProductStatus, ProductType } from '~/core/catalog/product';
import { type Access, access } from '../../platform/db/access';
import type { Bit } from '../../platform/db/tables';

/** Products and their variations, which share one range of ids. */
export interface ProductsTable {
  id: Generated<number>;
  parent_id: number | null;
  type: ProductType | 'variation';
  status: ProductStatus;
  slug: string | null;
  sku: string;
  gtin: Generated<string>;
  /** What the item was called in the shop that it came from, such as `woocommerce:44`. */
  origin: string | null;
  name: Generated<string>;
  visibility: Generated<CatalogVisibility>;
  featured: Generated<Bit>;
  summary: Generated<string>;
  description: Generated<string>;
  purchase_note: Generated<string>;
  dimensions: Generated<string>;
  external_url: Generated<string>;
  button_text: Generated<string>;
  sold_individually: Generated<Bit>;
  reviews_allowed: Generated<Bit>;
  meta: Generated<string>;
  choices: Generated<string>;
  position: number;
  regular_price: number | null;
  sale_price: number | null;
  sale_starts: number | null;
  sale_ends: number | null;
  tiers: string;
  tiers_count: Generated<'product' | 'line'>;
  tax_class: string | null;
  weight_grams: number | null;
  virtual: Bit;
  /** Without these, a variation's `tax_class` and `virtual` mean nothing: its product's apply. */
  own_tax_class: Generated<Bit>;
  own_virtual: Generated<Bit>;
  /** The lowest price today, kept for sorting and filtering, and good until `reprice_at`. */
  listing_price: number | null;
  reprice_at: number | null;
  units_sold: Generated<number>;
  review_count: Generated<number>;
  rating_hundredths: Generated<number>;
  created_at: number;
  updated_at: number;
}

interface OwnTables {
  products: ProductsTable;
  product_pictures: { product_id: number; picture_id: number; position: number };
  product_links: { product_id: number; kind: LinkKind; linked_id: number; position: number };
  categories: {
    id: Generated<number>;
    parent_id: number | null;
    path: string;
    name: string;
    description: Generated<string>;
    picture_id: number | null;
    position: Generated<number>;
  };
  product_categories: { product_id: number; category_id: number; position: number };
  kits: {
    product_id: number;
    /** A `KitDefinition`, as JSON. */
    definition: string;
    /** While it costs the sum of its parts: the `Prices` that it had before, by item id, as JSON. */
    set_prices: string | null;
  };
  product_tags: { product_id: number; name: string };
  attributes: { id: Generated<number>; key: string; name: string; display: AttributeDisplay };
  terms: { id: Generated<number>; attribute_id: number; value: string; name: string; color: string | null };
  product_attributes: {
    product_id: number;
    attribute_id: number;
    position: number;
    visible: Bit;
    varies: Bit;
    default_value: string | null;
  };
  product_terms: { product_id: number; term_id: number; position: number };
  /** Each points at its record and not at the next address, so there are no chains or loops. */
  former_slugs: { slug: string; product_id: number };
  former_paths: { path: string; category_id: number };
}

declare module '../../platform/db/tables' {
  interface Tables extends OwnTables {}
}

export const db: Access<keyof OwnTables, 'pictures' | 'stock'> = access;
