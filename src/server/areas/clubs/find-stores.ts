import type { Selectable } from 'kysely';
import type { Club, ClubStore, Store, StoreItem } from '~/core/clubs/club';
import type { Context } from '../../platform/context';
import type { Tables } from '../../platform/db/tables';
import type { Kind } from '../../platform/memory';
import type { Transaction } from '../../platform/shop';
import { picturesById } from '../content';
import { db } from './tables';

/** A store with its club and all its items, in their order. */
export interface WholeStore extends ClubStore {
  items: StoreItem[];
}

const STORE: Kind = { name: 'store', topicsOf: (id) => [`store:${id}`] };

export async function clubById(ctx: Context, id: number): Promise<Club | null> {
  const row = await db(ctx).selectFrom('clubs').selectAll().where('id', '=', id).executeTakeFirst();
  if (!row) return null;
  const crest = row.crest_id === null ? undefined : (await picturesById(ctx, [row.crest_id])).get(row.crest_id);
  return {
    ...{ id, name: row.name, crest: crest ?? null, organiserKey: row.organiser_key },
    colors: JSON.parse(row.colors),
    contacts: JSON.parse(row.contacts),
    squads: JSON.parse(row.squads),
    address: JSON.parse(row.address),
  };
}

export function storeFromRow(row: Selectable<Tables['stores']>): Store {
  const { id, slug, title, welcome, passcode } = row;
  return {
    ...{ id, slug, title, welcome, passcode, clubId: row.club_id, previewKey: row.preview_key },
    ...{ opensAt: row.opens_at, closesAt: row.closes_at, minimumUnits: row.minimum_units },
    cutoff: row.cutoff === null ? null : JSON.parse(row.cutoff),
    isPublished: row.published === 1,
    isListed: row.listed === 1,
    allowsHome: row.allows_home === 1,
    hasUniqueNumbers: row.unique_numbers === 1,
  };
}

function itemFromRow({
  store_id,
  product_id,
  choices,
  fixed,
  asked,
  share,
  ...row
}: Selectable<Tables['store_items']>): StoreItem {
  return {
    ...{ ...row, storeId: store_id, productId: product_id },
    choices: JSON.parse(choices),
    fixed: JSON.parse(fixed),
    asked: JSON.parse(asked),
    share: JSON.parse(share),
  };
}

/** A write to a store, its items or its club announces `store:ID`. */
export async function storeById(ctx: Context, id: number): Promise<WholeStore | null> {
  const found = await ctx.memory.each(STORE, [id], async () => {
    const row = await db(ctx).selectFrom('stores').selectAll().where('id', '=', id).executeTakeFirst();
    const club = row && (await clubById(ctx, row.club_id));
    if (!row || !club) return new Map<number, WholeStore>();
    const items = await db(ctx)
      .selectFrom('store_items')
      .selectAll()
      .where('store_id', '=', id)
      .orderBy('position')
      .orderBy('id')
      .execute();
    return new Map([[id, { club, store: storeFromRow(row), items: items.map(itemFromRow) }]]);
  });
  return found.get(id) ?? null;
}

/** Also by a slug that it once had. */
export async function storeBySlug(ctx: Context, slug: string): Promise<WholeStore | null> {
  const row =
    (await db(ctx).selectFrom('stores').select('id').where('slug', '=', slug).executeTakeFirst()) ??
    (await db(ctx)
      .selectFrom('former_store_slugs')
      .select('store_id as id')
      .where('slug', '=', slug)
      .executeTakeFirst());
  return row ? storeById(ctx, row.id) : null;
}

export async function storeOfItem(ctx: Context, itemId: number): Promise<(WholeStore & { item: StoreItem }) | null> {
  const row = await db(ctx).selectFrom('store_items').select('store_id').where('id', '=', itemId).executeTakeFirst();
  const whole = row && (await storeById(ctx, row.store_id));
  const item = whole?.items.find(({ id }) => id === itemId);
  return whole && item ? { ...whole, item } : null;
}

/** Orders, closings and edits of one store take turns. Lock a cart before this, and orders after. */
export async function lockStore(tx: Transaction, id: number): Promise<void> {
  await db(tx)
    .updateTable('stores')
    .set((row) => ({ title: row.ref('title') }))
    .where('id', '=', id)
    .execute();
}
