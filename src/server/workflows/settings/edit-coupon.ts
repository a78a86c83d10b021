import type { Coupon } from '~/core/coupons/coupon';
import { storeById } from '../../areas/clubs';
import { couponById, findCoupon, renameCoupon, saveCoupon } from '../../areas/coupons';
import { lockExclusive } from '../../platform/db/locks';
import { guardEdit } from '../../platform/edit-guard';
import { Refusal } from '../../platform/refusal';
import type { Transaction } from '../../platform/shop';
import { termsOf } from '../../views/settings/coupons';

function refuse(field: string, problem: string): never {
  throw new Refusal(problem, { [field]: problem });
}

type CouponEntries = Omit<Coupon, 'id' | 'uses'> & { id: number | null; version: string };

export async function editCoupon(tx: Transaction, { id, version, ...coupon }: CouponEntries): Promise<void> {
  const { code, startsAt, endsAt } = coupon;
  if (startsAt !== null && endsAt !== null && endsAt < startsAt) refuse('endsAt', 'The last day is before the first.');
  if (coupon.storeId && !(await storeById(tx, coupon.storeId))) refuse('storeId', 'That store no longer exists.');
  await lockExclusive(tx, 'coupons');
  if (id) await guardEdit(tx, 'coupons', version, async () => termsOf(await couponById(tx, id)));
  const holder = await findCoupon(tx, code);
  if (holder && holder.id !== id) refuse('code', `There is already a coupon with the code ${code}.`);
  if (id) await renameCoupon(tx, id, code);
  await saveCoupon(tx, coupon);
}
