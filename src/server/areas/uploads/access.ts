import type { Upload } from '~/core/fields/answers';
import type { Context } from '../../platform/context';
import { batches } from '../../platform/db/batches';
import { sameSecret } from '../../platform/tokens';
import { fileKey, quotationKeysOf, type Rendition } from './store';
import { db } from './tables';

/** Whatever is known about who is asking for a file. */
interface FileViewer {
  visitorId: string | null;
  accountId: number | null;
  /** From the private link of an order, a quotation or a team list. */
  orderKey: string | null;
  /** Staff may see every upload. */
  staff: boolean;
}

function selecting(ctx: Context, ids: readonly string[]) {
  return db(ctx).selectFrom('uploads').select(['id', 'name', 'size', 'width', 'height']).where('id', 'in', ids);
}

function toUpload({ width, height, ...upload }: Upload & { width: number | null; height: number | null }): Upload {
  return { ...upload, ...(width && height && { pixels: { width, height } }) };
}

/** Whoever they belong to: only for ids that the shop itself has stored. */
export async function uploadsById(ctx: Context, ids: readonly string[]): Promise<Upload[]> {
  const found: Upload[] = [];
  for (const batch of batches(ids)) found.push(...(await selecting(ctx, batch).execute()).map(toUpload));
  return found;
}

/** Those of the uploads that the visitor sent, or that their cart already holds. */
export async function uploadsOf(ctx: Context, visitorId: string, ids: readonly string[]): Promise<Upload[]> {
  const inCart = db(ctx)
    .selectFrom('cart_uploads')
    .innerJoin('cart_groups', 'cart_groups.id', 'group_id')
    .select('upload_id')
    .where('cart_id', '=', visitorId);
  const found: Upload[] = [];
  for (const batch of batches(ids)) {
    const own = selecting(ctx, batch).where((row) =>
      row.or([row('visitor_id', '=', visitorId), row('id', 'in', inCart)]),
    );
    found.push(...(await own.execute()).map(toUpload));
  }
  return found;
}

async function teamKeysOf(ctx: Context, id: string): Promise<string[]> {
  const lists = await db(ctx)
    .selectFrom('team_uploads')
    .innerJoin('team_lists', 'team_lists.id', 'list_id')
    .select(['share_key', 'coach_key'])
    .where('upload_id', '=', id)
    .execute();
  return lists.flatMap(Object.values);
}

async function maySee(ctx: Context, { visitorId, accountId, orderKey, staff }: FileViewer, id: string) {
  if (staff || (visitorId !== null && (await uploadsOf(ctx, visitorId, [id])).length > 0)) return true;
  if (orderKey !== null) {
    const keys = [...(await teamKeysOf(ctx, id)), ...(await quotationKeysOf(ctx, id))];
    if (keys.some((key) => sameSecret(orderKey, key))) return true;
  }
  const orders = await db(ctx)
    .selectFrom('order_uploads')
    .innerJoin('orders', 'orders.id', 'order_id')
    .select(['cart_id', 'account_id', 'access_key'])
    .where('upload_id', '=', id)
    .execute();
  return orders.some(
    (order) =>
      order.cart_id === visitorId ||
      (accountId !== null && order.account_id === accountId) ||
      (orderKey !== null && sameSecret(orderKey, order.access_key)),
  );
}

/** Null alike for a file that does not exist and for one that the viewer may not see. */
export async function readUpload(
  ctx: Context,
  viewer: FileViewer,
  id: string,
  rendition: Rendition,
): Promise<{ name: string; bytes: Buffer } | null> {
  const [upload] = await uploadsById(ctx, [id]);
  if (!upload || !(await maySee(ctx, viewer, id))) return null;
  const bytes = await ctx.files.get(fileKey(upload.id, rendition));
  return bytes && { name: upload.name, bytes };
}
