import type { Offer } from '../catalog/offer';
import type { Club, Store, StoreItem } from './club';

export const CLUB_LIMITS = { name: 80, contacts: 10, squads: 100, squadName: 40 } as const;
export const STORE_LIMITS = { title: 100, slug: 60, welcome: 1000, passcode: 40, items: 60, itemName: 100 } as const;

/** The club's editor. A new squad has no key yet. */
export type ClubEntries = Omit<Club, 'id' | 'crest' | 'organiserKey'> & { crestId: number | null };

/** One item in the store's editor. A new one has no id yet. */
export type ItemEntries = Omit<StoreItem, 'id' | 'storeId' | 'slug' | 'position'> & { id: number | null };

/** The store's editor. */
export type StoreEntries = Omit<Store, 'id' | 'clubId' | 'isPublished' | 'previewKey'> & { items: ItemEntries[] };

/** A catalogue product with all that an item is made from. */
export type Goods = Pick<Offer, 'product' | 'form' | 'lettering'>;

export function clubEntries({ name, crest, colors, contacts, squads, address }: Club): ClubEntries {
  return { name, crestId: crest?.id ?? null, colors, contacts, squads, address };
}

export function itemEntries({ id, productId, name, choices, fixed, asked, price, share }: StoreItem): ItemEntries {
  return { id, productId, name, choices, fixed, asked, price, share };
}

export function storeEntries({ store, items }: { store: Store; items: readonly StoreItem[] }): StoreEntries {
  const { id: _id, clubId: _club, isPublished: _published, previewKey: _key, ...entries } = store;
  return { ...entries, items: items.map(itemEntries) };
}
