import type { Upload } from '~/core/fields/answers';
import { DRAFT_DAYS } from '~/core/roster/source';
import { DAY } from '~/core/time/zone';
import type { Context } from '../../platform/context';
import { batches } from '../../platform/db/batches';
import type { Transaction, Writer } from '../../platform/shop';
import { randomToken } from '../../platform/tokens';
import { db } from './tables';

export type Rendition = 'original' | 'preview';

const UNUSED_LIFE = 7 * DAY;

export function fileKey(id: string, rendition: Rendition): string {
  return `uploads/${id}.${rendition}`;
}

export async function storeUpload(
  ctx: Writer,
  visitor_id: string,
  file: { name: string; bytes: Uint8Array; preview: Uint8Array | null; pixels?: Upload['pixels'] },
): Promise<Upload> {
  const upload = { id: randomToken(), name: file.name, size: file.bytes.length };
  // The row comes first: should a write fail, expiry still finds what was left behind.
  await db(ctx)
    .insertInto('uploads')
    .values({ ...upload, width: 0, height: 0, ...file.pixels, visitor_id, created_at: ctx.now() })
    .execute();
  await ctx.files.put(fileKey(upload.id, 'original'), file.bytes);
  if (file.preview) await ctx.files.put(fileKey(upload.id, 'preview'), file.preview);
  return { ...upload, ...(file.pixels && { pixels: file.pixels }) };
}

/** Keeps exactly these uploads from expiring for as long as the cart has the group. */
export async function keepForGroup(tx: Transaction, group_id: number, ids: readonly string[]): Promise<void> {
  await db(tx).deleteFrom('cart_uploads').where('group_id', '=', group_id).execute();
  for (const rows of batches(ids.map((upload_id) => ({ upload_id, group_id })))) {
    await db(tx).insertInto('cart_uploads').values(rows).execute();
  }
}

/** Keeps uploads from expiring for as long as the team list lasts, and opens them to whoever has one of its links. */
export async function keepForTeamList(tx: Transaction, list_id: number, ids: readonly string[]): Promise<void> {
  for (const rows of batches(ids.map((upload_id) => ({ upload_id, list_id })))) {
    await db(tx)
      .insertInto('team_uploads')
      .values(rows)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}

/** Keeps a visitor's own uploads for as long as a draft that is changed today lasts. Gives those that are gone, or not theirs. */
export async function keepForDraft(ctx: Writer, visitorId: string, ids: readonly string[]): Promise<string[]> {
  const gone = new Set(ids);
  for (const batch of batches(ids)) {
    const kept = await db(ctx)
      .updateTable('uploads')
      .set({ kept_until: ctx.now() + (DRAFT_DAYS + 1) * DAY })
      .where('visitor_id', '=', visitorId)
      .where('id', 'in', batch)
      .returning('id')
      .execute();
    for (const { id } of kept) gone.delete(id);
  }
  return [...gone];
}

/** Keeps uploads for good, and opens them to whoever may see the order. */
export async function keepForOrder(tx: Transaction, order_id: number, ids: readonly string[]): Promise<void> {
  for (const batch of batches([...new Set(ids)])) {
    const stored = await db(tx).selectFrom('uploads').select('id').where('id', 'in', batch).execute();
    const rows = stored.map(({ id }) => ({ upload_id: id, order_id }));
    if (rows.length === 0) continue;
    await db(tx)
      .insertInto('order_uploads')
      .values(rows)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}

export async function moveUploads(tx: Transaction, fromVisitorId: string, toVisitorId: string): Promise<void> {
  await db(tx)
    .updateTable('uploads')
    .set({ visitor_id: toVisitorId })
    .where('visitor_id', '=', fromVisitorId)
    .execute();
}

function deletingUnordered(ctx: Writer) {
  return db(ctx)
    .deleteFrom('uploads')
    .where(({ not, exists, selectFrom }) =>
      not(exists(selectFrom('order_uploads').select('order_id').whereRef('upload_id', '=', 'uploads.id'))),
    )
    .returning('id');
}

async function removeFiles({ files }: Context, deleted: { id: string }[]): Promise<void> {
  for (const { id } of deleted) {
    await files.remove(fileKey(id, 'original'));
    await files.remove(fileKey(id, 'preview'));
  }
}

/** Removes a visitor's uploads that are on no order or quotation. Staff upload artwork for their customers. */
export async function eraseUploads(tx: Transaction, visitorId: string): Promise<void> {
  const own = deletingUnordered(tx).where('visitor_id', '=', visitorId);
  await removeFiles(tx, await own.where('id', 'not in', quotedUploads(tx).select('upload_id')).execute());
}

/** Removes the artwork of all an order's revisions, except what another order, a cart or a team list holds too. */
export async function eraseOrderUploads(tx: Transaction, orderId: number): Promise<void> {
  const held = await db(tx)
    .deleteFrom('order_uploads')
    .where('order_id', '=', orderId)
    .returning('upload_id')
    .execute();
  await eraseUnused(
    tx,
    held.map(({ upload_id }) => upload_id),
  );
}

/** Removes those of the uploads that no order, cart or team list holds. */
export async function eraseUnused(tx: Transaction, ids: readonly string[]): Promise<void> {
  for (const batch of batches(ids)) await removeFiles(tx, await deletingUnused(tx).where('id', 'in', batch).execute());
}

function quotedUploads(ctx: Context) {
  return db(ctx)
    .selectFrom('cart_uploads')
    .innerJoin('cart_groups', 'cart_groups.id', 'group_id')
    .innerJoin('quotations', 'quotations.cart_id', 'cart_groups.cart_id');
}

/** The secrets of the quotations that show an upload to their customers. */
export async function quotationKeysOf(ctx: Context, id: string): Promise<string[]> {
  const holding = quotedUploads(ctx).select('access_key').where('upload_id', '=', id);
  return (await holding.execute()).map(({ access_key }) => access_key);
}

function deletingUnused(ctx: Writer) {
  return deletingUnordered(ctx)
    .where(({ not, exists, selectFrom }) =>
      not(exists(selectFrom('cart_uploads').select('group_id').whereRef('upload_id', '=', 'uploads.id'))),
    )
    .where('id', 'not in', db(ctx).selectFrom('team_uploads').select('upload_id'));
}

export async function expireUploads(ctx: Writer): Promise<void> {
  await removeFiles(
    ctx,
    await deletingUnused(ctx)
      .where('created_at', '<', ctx.now() - UNUSED_LIFE)
      .where((row) => row.or([row('kept_until', 'is', null), row('kept_until', '<', ctx.now())]))
      .execute(),
  );
}
