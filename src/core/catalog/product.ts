import type { Money } from '../money/money';

export type ProductType = 'simple' | 'variable' | 'grouped' | 'external';
export type ProductStatus = 'published' | 'private' | 'draft';
export type CatalogVisibility = 'visible' | 'catalog' | 'search' | 'hidden';
export type LinkKind = 'grouped' | 'upsell' | 'cross-sell';

export interface Picture {
  id: number;
  /** A hash of the content, so a picture's address can be cached for ever. */
  key: string;
  width: number;
  height: number;
  alt: string;
  title: string;
  caption: string;
}

export interface Tier {
  /** The fewest units that earn this price. */
  from: number;
  price: Money;
}

export interface Prices {
  /** Null when no price is set, which keeps the item off sale. */
  regular: Money | null;
  sale: Money | null;
  /** Epoch milliseconds; both ends are included. */
  saleStarts: number | null;
  saleEnds: number | null;
  /** Ascending. A variation with none uses its product's. */
  tiers: Tier[];
}

export type StockStatus = 'instock' | 'outofstock' | 'onbackorder';
export type Backorders = 'no' | 'notify' | 'yes';

export interface Stock {
  /** Whose count this is: the item's own id, or its product's when variations share one count. */
  holderId: number;
  /** Null when units are not counted. */
  quantity: number | null;
  status: StockStatus;
  backorders: Backorders;
}

/** What a product and a variation have in common. They share one range of ids. */
export interface Item {
  id: number;
  sku: string;
  /** The number under its barcode, if it has one. */
  gtin?: string;
  prices: Prices;
  stock: Stock;
  /** Empty for the standard class, null when the item is not taxed. */
  taxClass: string | null;
  weightGrams: number | null;
  virtual: boolean;
}

/** Chosen term values by attribute key, such as `{ pa_color: 'red' }`. */
export type Choices = Record<string, string>;

export interface Variation extends Item {
  /** An attribute that is missing here accepts any of the product's terms. */
  choices: Choices;
  picture: Picture | null;
}

export interface Term {
  value: string;
  name: string;
  /** A hex colour, for attributes shown as colour swatches. */
  color: string | null;
}

export type AttributeDisplay = 'color' | 'label' | 'select';

export interface Attribute {
  /** `pa_color` for a shop-wide attribute, `logo` for one typed on a product. */
  key: string;
  name: string;
  display: AttributeDisplay;
  terms: Term[];
  /** Listed under additional information. */
  visible: boolean;
  /** The shopper has to choose one term. */
  varies: boolean;
  defaultValue: string | null;
}

export interface CategoryLink {
  id: number;
  name: string;
  /** Slugs from the top, such as `basketball/jerseys`. */
  path: string;
}

export interface Product extends Item {
  type: ProductType;
  slug: string;
  name: string;
  status: ProductStatus;
  visibility: CatalogVisibility;
  featured: boolean;
  /** Sanitised HTML. */
  summary: string;
  /** Sanitised HTML. */
  description: string;
  purchaseNote: string;
  dimensions: string;
  soldIndividually: boolean;
  reviewsAllowed: boolean;
  /** The average of approved reviews in hundredths of a star, and how many there are. */
  rating: { hundredths: number; count: number };
  /** Whether a bulk tier counts all of the product's units in the cart, or one line's. */
  tiersCount: 'product' | 'line';
  external: { url: string; buttonText: string } | null;
  /** The owner's own named values, which formulas and conditions can read. */
  meta: Record<string, string>;
  pictures: Picture[];
  attributes: Attribute[];
  variations: Variation[];
  categories: CategoryLink[];
  tags: string[];
  links: Record<LinkKind, number[]>;
  /** Only as a club store sells it: its page there. */
  storePath?: string;
}
