import type { Context } from '../../platform/context';
import type { Transaction } from '../../platform/shop';
import { db } from './tables';

/** A member of staff has copies of a quotation's goods in their own cart. */
export interface GoodsEdit {
  quotationId: number;
  /** Of the goods when they were copied. */
  goodsMark: string;
  /** The id of each copy's original, by the copy's. */
  originals: Record<number, number>;
}

export async function goodsEditOf(ctx: Context, visitorId: string): Promise<GoodsEdit | null> {
  const own = db(ctx).selectFrom('quotation_edits').selectAll().where('visitor_id', '=', visitorId);
  const row = await own.executeTakeFirst();
  if (!row) return null;
  return { quotationId: row.quotation_id, goodsMark: row.goods_mark, originals: JSON.parse(row.originals) };
}

/** Lock the visitor's cart first. Null ends the edit. */
export async function setGoodsEdit(tx: Transaction, visitor_id: string, edit: GoodsEdit | null): Promise<void> {
  await db(tx).deleteFrom('quotation_edits').where('visitor_id', '=', visitor_id).execute();
  if (!edit) return;
  const row = { quotation_id: edit.quotationId, goods_mark: edit.goodsMark, originals: JSON.stringify(edit.originals) };
  await db(tx)
    .insertInto('quotation_edits')
    .values({ visitor_id, ...row })
    .execute();
}
