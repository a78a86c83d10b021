import type { Item, Product } from '~/core/catalog/product';
import type { KitOrigin } from '~/core/kits/model';
import type { Money } from '~/core/money/money';
import type { LineQuote, Quote } from '~/core/pricing/model';
import type { Places } from '../bookings';
import type { Terms } from './quote';
import type { StoredGroup } from './store';

interface PricedLine {
  key: string;
  /** The variation, or the product itself. */
  item: Item;
  quote: LineQuote;
}

/** Units of another product, chosen in a product group. */
export interface Extra {
  product: Product;
  item: Item;
  choices: Record<string, string>;
  quantity: number;
}

export interface PricedGroup extends Terms {
  stored: StoredGroup;
  quote: Quote;
  lines: PricedLine[];
  extras: Extra[];
}

/** A group as an order will hold it: a kit is one for each product in it. */
export interface SoldGroup extends PricedGroup {
  kit?: KitOrigin;
}

/** The units that the whole cart asks of one stock count. */
export interface Demand {
  item: Item;
  name: string;
  units: number;
  groupIds: number[];
}

/** The places that the whole cart asks of one booking slot. */
export interface SlotDemand extends Places {
  left: number;
  groupIds: number[];
}

export interface PricedCart {
  revision: number;
  groups: PricedGroup[];
  /** The same goods, as they are taxed, weighed, taken from stock and made. */
  sold: SoldGroup[];
  /** Groups whose product or variation is no longer sold. They cost nothing and block the checkout. */
  withdrawn: StoredGroup[];
  /** By stock holder, so that twelve named jerseys draw on the same blanks. */
  demand: Map<number, Demand>;
  places: SlotDemand[];
  /** Why a group cannot be ordered as it stands, by its id. */
  problems: Map<number, string>;
  /** For bulk tiers, towards which a club store's items do not count. */
  unitsByProduct: Map<number, number>;
  subtotal: Money;
}
