import { type Coupon, couponProblem } from '~/core/coupons/coupon';
import type { Paged } from '~/core/office/paging';
import { listCoupons } from '../../areas/coupons';
import type { Context } from '../../platform/context';
import { versionOf } from '../../platform/edit-guard';
import { db } from '../db';

export type CouponRow = Coupon & { version: string; problem: ReturnType<typeof couponProblem> };

/** A shopper's use of a coupon is no conflict. */
export function termsOf({ uses: _uses, ...terms }: Coupon): Omit<Coupon, 'uses'> {
  return terms;
}

export async function couponRows(ctx: Context, search: string, page: number): Promise<Paged<CouponRow>> {
  const paged = await listCoupons(ctx, search, page);
  const rows = paged.rows.map(
    (coupon): CouponRow => ({
      ...coupon,
      version: versionOf(termsOf(coupon)),
      problem: couponProblem(coupon, { subtotal: coupon.minimumSpend, now: ctx.now(), usesByShopper: 0 }),
    }),
  );
  return { ...paged, rows };
}

/** The club stores that a coupon can be for, the newest first. */
export function storesToName(ctx: Context): Promise<{ id: number; title: string }[]> {
  return db(ctx).selectFrom('stores').select(['id', 'title']).orderBy('id', 'desc').execute();
}
