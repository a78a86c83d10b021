import type { Schedule } from '../bookings/schedule';
import type { KitDefinition } from '../kits/model';
import { NO_DETAILS, type ProductDetails } from '../search-engines/details';
import type { Attribute, Backorders, Choices, Item, Product, StockStatus } from './product';
import { slugify } from './slug';

/** What one save can carry. */
export const MOST_VARIATIONS = 1500;

export interface StockEntries {
  /** `shared` is for a variation that draws on its product's stock. A status is stock that is not counted. */
  mode: 'counted' | 'shared' | StockStatus;
  quantity: number;
  /** The count when the editor was opened. Only the difference from it is saved, so sales made since then stand. */
  seen: number | null;
  backorders: Backorders;
}

/** A variation that leaves these out follows its product. */
type Followed = 'taxClass' | 'virtual';

export interface ItemEntries extends Omit<Item, 'id' | 'stock' | Followed>, Partial<Pick<Item, Followed>> {
  id: number | null;
  stock: StockEntries;
}

export interface VariationEntries extends ItemEntries {
  choices: Choices;
  pictureId: number | null;
  enabled: boolean;
}

type Plain =
  | 'type'
  | 'name'
  | 'slug'
  | 'status'
  | 'visibility'
  | 'featured'
  | 'summary'
  | 'description'
  | 'purchaseNote'
  | 'dimensions'
  | 'soldIndividually'
  | 'reviewsAllowed'
  | 'tiersCount'
  | 'tags'
  | 'links';

/** A product as its editor holds it. */
export interface ProductEntries extends Omit<ItemEntries, Followed>, Pick<Product, Plain | Followed> {
  version: string;
  position: number;
  external: { url: string; buttonText: string };
  leadDays: number | null;
  needsApproval: boolean;
  values: { name: string; value: string }[];
  pictureIds: number[];
  categoryIds: number[];
  attributes: Attribute[];
  variations: VariationEntries[];
  schedule: Schedule | null;
  kit: KitDefinition | null;
  snippet: ProductDetails;
}

export const BLANK_PRODUCT: ProductEntries = {
  id: null,
  version: '',
  type: 'simple',
  name: '',
  slug: '',
  sku: '',
  status: 'published',
  visibility: 'visible',
  featured: false,
  summary: '',
  description: '',
  purchaseNote: '',
  dimensions: '',
  soldIndividually: false,
  reviewsAllowed: true,
  position: 0,
  prices: { regular: null, sale: null, saleStarts: null, saleEnds: null, tiers: [] },
  tiersCount: 'product',
  stock: { mode: 'instock', quantity: 0, seen: null, backorders: 'no' },
  taxClass: '',
  weightGrams: null,
  virtual: false,
  external: { url: '', buttonText: '' },
  leadDays: null,
  needsApproval: false,
  values: [],
  tags: [],
  pictureIds: [],
  categoryIds: [],
  attributes: [],
  variations: [],
  links: { grouped: [], upsell: [], 'cross-sell': [] },
  schedule: null,
  kit: null,
  snippet: NO_DETAILS,
};

/** An attribute's key or a term's value for a name. Names such as "C" and "C++" share a slug, and are numbered. */
export function freeName(name: string, taken: ReadonlySet<string>, prefix = ''): string {
  const wanted = prefix + (slugify(name) || 'option');
  let free = wanted;
  for (let number = 2; taken.has(free); number += 1) free = `${wanted}-${number}`;
  return free;
}
