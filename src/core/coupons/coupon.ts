import Big from 'big.js';
import { type Money, roundMoney } from '../money/money';

/** `percent` is decimal text, such as `12.5`. */
export type Benefit = { kind: 'percent'; percent: string } | { kind: 'amount'; amount: Money } | { kind: 'shipping' };

export interface Coupon {
  id: number;
  code: string;
  benefit: Benefit;
  /** Epoch milliseconds; both ends are included. */
  startsAt: number | null;
  endsAt: number | null;
  minimumSpend: Money;
  /** The one club store that it is for. Null for the shop itself, and then it is for no store. */
  storeId: number | null;
  useLimit: number | null;
  /** Counted by e-mail address. */
  useLimitEach: number | null;
  uses: number;
}

export type CouponProblem =
  'couponUnknown' | 'couponEarly' | 'couponExpired' | 'couponUsedUp' | 'couponUsedByYou' | 'couponMinimum';

/** Codes are read out and retyped, so case and spaces do not count. */
export function couponCode(typed: string): string {
  return typed.normalize('NFKC').replace(/\s/g, '').toUpperCase();
}

export function couponProblem(
  coupon: Coupon,
  { subtotal, now, usesByShopper }: { subtotal: Money; now: number; usesByShopper: number },
): CouponProblem | null {
  if (now < (coupon.startsAt ?? now)) return 'couponEarly';
  if (now > (coupon.endsAt ?? now)) return 'couponExpired';
  if (coupon.useLimit !== null && coupon.uses >= coupon.useLimit) return 'couponUsedUp';
  if (coupon.useLimitEach !== null && usesByShopper >= coupon.useLimitEach) return 'couponUsedByYou';
  return subtotal < coupon.minimumSpend ? 'couponMinimum' : null;
}

/** Never more than the goods cost. */
export function discountOn(subtotal: Money, benefit: Benefit): Money {
  if (benefit.kind === 'shipping') return 0;
  const full =
    benefit.kind === 'amount' ? benefit.amount : roundMoney(new Big(benefit.percent).times(subtotal).div(100));
  return Math.min(full, subtotal);
}
