import type { Address } from '../address/address';
import type { Choices, Picture } from '../catalog/product';
import type { Money } from '../money/money';

export interface Squad {
  /** What forms post and orders keep, such as `u12`. It outlives a change of name. */
  key: string;
  name: string;
}

export interface Club {
  id: number;
  name: string;
  crest: Picture | null;
  /** As `#rrggbb`. */
  colors: { main: string; second: string };
  contacts: { name: string; email: string; phone: string }[];
  squads: Squad[];
  /** Where its box goes. */
  address: Address;
  /** The secret in the organiser's private link. */
  organiserKey: string;
}

/** A moment of each week, by the shop's clock. */
export interface Cutoff {
  /** From 0 for Sunday. */
  weekday: number;
  /** Such as `20:00`. */
  time: string;
}

export interface Store {
  id: number;
  clubId: number;
  slug: string;
  title: string;
  /** Plain text. */
  welcome: string;
  /** Until it is, only its preview link opens it. */
  isPublished: boolean;
  /** Whether the shop's own pages, and search engines, may lead to it. */
  isListed: boolean;
  opensAt: number;
  /** Null only for a store that stays open, which has a cut-off. */
  closesAt: number | null;
  cutoff: Cutoff | null;
  /** Empty for none. The owner has to be able to read it back, to put it on a flyer. */
  passcode: string;
  previewKey: string;
  allowsHome: boolean;
  hasUniqueNumbers: boolean;
  /** The fewest items that a round must gather to be made by itself. 0 for any. */
  minimumUnits: number;
}

/** What the club earns on each one that is sold. `percent` is a decimal, such as `12.5`. */
export type ShareRule = { amount: Money } | { percent: string };

/** What a store answers in the parent's place, at no charge: a text, one of the field's options, a colour, or the club's crest. */
export type FixedAnswer = { text: string } | { option: string } | { color: string } | { crest: true };

/** A catalogue product or kit, as one store sells it. It shares the product's SKUs and stock. */
export interface StoreItem {
  id: number;
  storeId: number;
  productId: number;
  slug: string;
  name: string;
  position: number;
  /** The attributes that the parent does not choose, such as the colour. */
  choices: Choices;
  /** By field id. */
  fixed: Record<string, FixedAnswer>;
  /** The ids of the fields that the parent answers, at the product's own charges. The others are left out. */
  asked: string[];
  /** In every size. */
  price: Money;
  share: ShareRule;
}

export interface ClubStore {
  club: Club;
  store: Store;
}

/** What an order keeps of the store that it was placed in. */
export interface OrderStore {
  id: number;
  clubId: number;
  /** The club's. */
  name: string;
  path: string;
  /** Whether it goes in the club's box, and not to a home. */
  toClub: boolean;
}

/** What an order's group keeps of the item that it was sold as. All the groups of a kit keep the same. */
export interface SoldItem {
  id: number;
  share: ShareRule;
  /** The fields that held the printed name and the number, and what its own product called the size. */
  nameId?: string;
  numberId?: string;
  sizeName?: string;
}

/** The two questions that every item asks. They are shared fields, so these are their inputs' names too. */
export const PLAYER_FIELD_ID = 'club_player';
export const SQUAD_FIELD_ID = 'club_squad';

/** The id of the way of shipping that puts an order in the club's box. */
export const TO_CLUB = 'club';

export function storePath({ slug }: Pick<Store, 'slug'>): string {
  return `/club/${encodeURIComponent(slug)}/`;
}

export function storeItemPath(store: Pick<Store, 'slug'>, { slug }: Pick<StoreItem, 'slug'>): string {
  return `${storePath(store)}${encodeURIComponent(slug)}/`;
}
