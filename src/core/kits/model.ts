import type { Choices, Product } from '../catalog/product';
import type { Lettering } from '../lettering/model';
import type { Money } from '../money/money';

export interface PartDefinition {
  /** Names its inputs, and so outlives a change of name. Empty until it is first saved. */
  key: string;
  name: string;
  /** The first of them that comes in a player's size and colour is the one sold. */
  productIds: number[];
  optional: boolean;
  /** What an optional part adds. Null for its product's own price. */
  price: Money | null;
}

/** What an owner saves. The first part is never optional: the kit's own size is that garment's. */
export interface KitDefinition {
  /** Costs what its parts do, and not a price of its own. */
  summed: boolean;
  parts: PartDefinition[];
}

export interface PartProduct {
  product: Product;
  lettering: Lettering | null;
  /** The fields that it asks when it is sold alone. */
  fieldIds: string[];
  /** Those of them that it is never sold without. */
  requiredIds: string[];
}

export interface Part extends Omit<PartDefinition, 'productIds'> {
  /** Those of its products that are on sale today. */
  goods: PartProduct[];
}

/** A kit with today's catalogue filled in. */
export interface Kit {
  summed: boolean;
  parts: Part[];
}

/** What a field that was made for a kit asks. */
export interface PartQuestion {
  role: 'size' | 'optional' | 'color' | 'choice';
  /** The part's name; empty for a player's colour. */
  name: string;
}

/** One garment of one player's kit. */
export interface Piece {
  /** Indexes into the kit's parts, and into that part's goods. */
  part: number;
  goods: number;
  variationId: number | null;
  choices: Choices;
}

/** An order holds a kit as one group for each product in it. This ties them together, and holds nothing that was typed. */
export interface KitOrigin {
  /** The same for all the groups of one kit in an order. */
  id: number;
  productId: number;
  name: string;
  /** The kit's own lines, through which its players are numbered from 1. */
  lines: { variationId: number | null; choices: Choices; quantity: number }[];
  /** Whose each of this group's units is. */
  players: number[];
  /** The fields whose answers this group shows. */
  fieldIds: string[];
  /** The fields that say who a player is, where this group does not show them itself. */
  namedBy: string[];
  /** Whether it is the kit's first garment, of which every player has one. */
  leads: boolean;
}
