import type { Club, Store, StoreItem } from '~/core/clubs/club';
import { toBit } from '../../platform/db/tables';
import type { Transaction } from '../../platform/shop';
import { randomToken } from '../../platform/tokens';
import { db } from './tables';

/** Edits of clubs and stores take this lock, and then those of the stores. */
export const STORE_EDITS = 'store edits';

type Unsaved<Record> = Omit<Record, 'id'> & { id?: number | undefined };

export type ClubDraft = Unsaved<Omit<Club, 'crest' | 'organiserKey'>> & { crestId: number | null };
export type StoreDraft = Unsaved<Omit<Store, 'previewKey'>>;
export type StoreItemDraft = Unsaved<Omit<StoreItem, 'storeId' | 'position'>>;

export async function saveClub(
  tx: Transaction,
  { id, name, crestId, colors, contacts, squads, address }: ClubDraft,
): Promise<number> {
  const row = {
    ...{ name, crest_id: crestId, colors: JSON.stringify(colors), contacts: JSON.stringify(contacts) },
    ...{ squads: JSON.stringify(squads), address: JSON.stringify(address) },
  };
  if (id === undefined) {
    const added = db(tx)
      .insertInto('clubs')
      .values({ ...row, organiser_key: randomToken() });
    return (await added.returning('id').executeTakeFirstOrThrow()).id;
  }
  await db(tx).updateTable('clubs').set(row).where('id', '=', id).execute();
  for (const store of await db(tx).selectFrom('stores').select('id').where('club_id', '=', id).execute()) {
    tx.announce(`store:${store.id}`);
  }
  tx.announce('stores');
  return id;
}

export async function saveStore(
  tx: Transaction,
  { id, slug, title, welcome, passcode, cutoff, ...draft }: StoreDraft,
): Promise<number> {
  const row = {
    ...{ slug, title, welcome, passcode, club_id: draft.clubId, cutoff: cutoff && JSON.stringify(cutoff) },
    ...{ opens_at: draft.opensAt, closes_at: draft.closesAt, minimum_units: draft.minimumUnits },
    ...{ published: toBit(draft.isPublished), listed: toBit(draft.isListed) },
    ...{ allows_home: toBit(draft.allowsHome), unique_numbers: toBit(draft.hasUniqueNumbers) },
  };
  await keepFormerSlug(tx, id, slug);
  const saving =
    id === undefined
      ? db(tx)
          .insertInto('stores')
          .values({ ...row, preview_key: randomToken() })
          .returning('id')
      : db(tx).updateTable('stores').set(row).where('id', '=', id).returning('id');
  const saved = await saving.executeTakeFirstOrThrow();
  tx.announce('stores');
  tx.announce(`store:${saved.id}`);
  return saved.id;
}

async function keepFormerSlug(tx: Transaction, id: number | undefined, slug: string): Promise<void> {
  await db(tx).deleteFrom('former_store_slugs').where('slug', '=', slug).execute();
  const old = id && (await db(tx).selectFrom('stores').select('slug').where('id', '=', id).executeTakeFirst());
  if (!old || old.slug === slug) return;
  await db(tx).insertInto('former_store_slugs').values({ slug: old.slug, store_id: id }).execute();
}

/** Makes a store's items these, in this order. One that keeps its id stays in the carts that hold it. */
export async function saveStoreItems(
  tx: Transaction,
  storeId: number,
  items: readonly StoreItemDraft[],
): Promise<void> {
  const kept = [0, ...items.flatMap(({ id }) => id ?? [])];
  await db(tx).deleteFrom('store_items').where('store_id', '=', storeId).where('id', 'not in', kept).execute();
  for (const [position, { id, productId, slug, name, price, choices, fixed, asked, share }] of items.entries()) {
    const row = {
      ...{ store_id: storeId, product_id: productId, slug, name, position, price },
      ...{ choices: JSON.stringify(choices), fixed: JSON.stringify(fixed) },
      ...{ asked: JSON.stringify(asked), share: JSON.stringify(share) },
    };
    if (id === undefined) await db(tx).insertInto('store_items').values(row).execute();
    else
      await db(tx).updateTable('store_items').set(row).where('id', '=', id).where('store_id', '=', storeId).execute();
  }
  tx.announce(`store:${storeId}`);
}
