import type { Selectable } from 'kysely';
import { type Benefit, type Coupon, couponCode } from '~/core/coupons/coupon';
import type { Paged } from '~/core/office/paging';
import type { Context } from '../../platform/context';
import { holdCurrency } from '../../platform/currency-lock';
import { mentions, pageOf } from '../../platform/db/lists';
import type { Tables } from '../../platform/db/tables';
import { Refusal } from '../../platform/refusal';
import type { Transaction } from '../../platform/shop';
import { fingerprint } from '../../platform/tokens';
import { db } from './tables';

export type CouponDraft = Pick<Coupon, 'code' | 'benefit'> & Partial<Omit<Coupon, 'id' | 'uses'>>;

/** Makes the coupon, or replaces the terms of the one with this code and keeps its count of uses. */
export async function saveCoupon(tx: Transaction, draft: CouponDraft): Promise<void> {
  await holdCurrency(tx);
  const code = couponCode(draft.code);
  if (code === '') throw new Refusal('A coupon needs a code.');
  if (!isSound(draft.benefit)) throw new Refusal('A coupon takes off a percentage up to 100, or a positive amount.');
  const terms = {
    benefit: JSON.stringify(draft.benefit),
    starts_at: draft.startsAt ?? null,
    ends_at: draft.endsAt ?? null,
    minimum_spend: draft.minimumSpend ?? 0,
    store_id: draft.storeId ?? null,
    use_limit: draft.useLimit ?? null,
    use_limit_each: draft.useLimitEach ?? null,
  };
  await db(tx)
    .insertInto('coupons')
    .values({ code, ...terms })
    .onConflict((conflict) => conflict.column('code').doUpdateSet(terms))
    .execute();
}

function isSound(benefit: Benefit): boolean {
  if (benefit.kind === 'percent') return /^(100|\d{1,2}(\.\d{1,4})?)$/.test(benefit.percent);
  return benefit.kind === 'shipping' || (Number.isSafeInteger(benefit.amount) && benefit.amount > 0);
}

export async function findCoupon(ctx: Context, typed: string): Promise<Coupon | null> {
  const row = await db(ctx).selectFrom('coupons').selectAll().where('code', '=', couponCode(typed)).executeTakeFirst();
  return row ? couponFrom(row) : null;
}

export async function couponById(ctx: Context, id: number): Promise<Coupon> {
  return couponFrom(await db(ctx).selectFrom('coupons').selectAll().where('id', '=', id).executeTakeFirstOrThrow(gone));
}

function gone(): Refusal {
  return new Refusal('This coupon no longer exists.');
}

/** Newest first. */
export async function listCoupons(ctx: Context, search: string, page: number): Promise<Paged<Coupon>> {
  const all = db(ctx).selectFrom('coupons').selectAll().orderBy('id', 'desc');
  const paged = await pageOf(search ? all.where(mentions(['code'], couponCode(search))) : all, page);
  return { ...paged, rows: paged.rows.map(couponFrom) };
}

export async function renameCoupon(tx: Transaction, id: number, typed: string): Promise<void> {
  await db(tx)
    .updateTable('coupons')
    .set({ code: couponCode(typed) })
    .where('id', '=', id)
    .execute();
}

/** Returns its code. Orders keep their discounts. */
export async function deleteCoupon(tx: Transaction, id: number): Promise<string> {
  return (await db(tx).deleteFrom('coupons').where('id', '=', id).returning('code').executeTakeFirstOrThrow(gone)).code;
}

function couponFrom(row: Selectable<Tables['coupons']>): Coupon {
  return {
    id: row.id,
    code: row.code,
    benefit: JSON.parse(row.benefit),
    startsAt: row.starts_at,
    endsAt: row.ends_at,
    minimumSpend: row.minimum_spend,
    storeId: row.store_id,
    useLimit: row.use_limit,
    useLimitEach: row.use_limit_each,
    uses: row.uses,
  };
}

export async function couponUsesBy(ctx: Context, coupon: Coupon, email: string): Promise<number> {
  const { uses } = await db(ctx)
    .selectFrom('coupon_uses')
    .select((row) => row.fn.countAll<number>().as('uses'))
    .where('coupon_id', '=', coupon.id)
    .where('shopper', '=', shopperOf(email))
    .executeTakeFirstOrThrow();
  return uses;
}

/** Counts one use. False when a limit is reached, and then the caller must roll back. */
export async function redeemCoupon(tx: Transaction, coupon: Coupon, orderId: number, email: string): Promise<boolean> {
  const { numUpdatedRows } = await db(tx)
    .updateTable('coupons')
    .set((row) => ({ uses: row('uses', '+', 1) }))
    .where('id', '=', coupon.id)
    .where((row) => row.or([row('use_limit', 'is', null), row('uses', '<', row.ref('use_limit'))]))
    .executeTakeFirstOrThrow();
  if (numUpdatedRows === 0n) return false;

  // The update holds the coupon's row until commit, so no other checkout can change this count meanwhile.
  if (coupon.useLimitEach !== null && (await couponUsesBy(tx, coupon, email)) >= coupon.useLimitEach) return false;
  await db(tx)
    .insertInto('coupon_uses')
    .values({ order_id: orderId, coupon_id: coupon.id, shopper: shopperOf(email) })
    .execute();
  return true;
}

/** Gives back the use of an order that fell through. Calling it again does nothing. */
export async function releaseCoupon(tx: Transaction, orderId: number): Promise<void> {
  const use = await db(tx).deleteFrom('coupon_uses').where('order_id', '=', orderId).returningAll().executeTakeFirst();
  if (!use) return;
  await db(tx)
    .updateTable('coupons')
    .set((row) => ({ uses: row('uses', '-', 1) }))
    .where('id', '=', use.coupon_id)
    .execute();
}

function shopperOf(email: string): string {
  return fingerprint(email.toLowerCase());
}
