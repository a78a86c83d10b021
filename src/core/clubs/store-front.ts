import type { Offer } from '../catalog/offer';
import type { Picture } from '../catalog/product';
import type { ProofSide } from '../lettering/proof';
import type { Money } from '../money/money';
import type { ChoiceLabel } from '../variations/choose';
import type { Club, Squad } from './club';
import type { StoreState } from './schedule';

export const STORES_SLUG = 'club';
export const STORES_PATH = '/club/';
export const PREVIEW_PARAM = 'preview';
export const PLAYER_LINK_PARAM = 'player';
/** Posted to a store, it asks for the checkout of that store's part of a mixed cart. */
export const CHECKOUT_INPUT = 'store_checkout';

/** What anyone who has a published store's address may know of it, with or without its passcode. */
export interface StoreSign extends Pick<Club, 'crest' | 'colors'> {
  path: string;
  title: string;
  clubName: string;
}

/** What a store's pages say of it. It holds no key, contact or share. */
export interface StoreFront extends StoreSign {
  welcome: string;
  squads: Squad[];
  state: StoreState;
  /** Written out by the shop's clock, with its zone. */
  opens: string;
  /** The next cut-off or the close, written likewise. */
  closes: string;
  /** Whether orders are taken again after `closes`. */
  isCutoff: boolean;
  /** Midnights until then. */
  daysLeft: number;
  /** The day on which what is ordered now leaves, written out. */
  leaves: string;
  allowsHome: boolean;
  minimumUnits: number;
}

export interface ItemTile {
  name: string;
  path: string;
  price: Money;
  /** Its garments with the club's prints. A kit has several. */
  sides: ProofSide[];
  /** For an item that has no print areas. */
  picture: Picture | null;
  isSoldOut: boolean;
  /** The labels of what a parent may have printed on it. */
  printable: string[];
}

export interface ItemOffer {
  offer: Offer;
  /** The attributes and the fields that the store has settled, which the form does not ask. */
  fixedKeys: string[];
  fixedIds: string[];
  /** The same, in words. */
  included: ChoiceLabel[];
}
