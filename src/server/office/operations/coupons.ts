import * as v from 'valibot';
import { type Benefit, couponCode } from '~/core/coupons/coupon';
import { deleteCoupon } from '../../areas/coupons';
import { amount, filled, idInput, listInput, whole } from '../../platform/inputs';
import { couponRows, storesToName } from '../../views/settings/coupons';
import { editCoupon } from '../../workflows/settings/edit-coupon';
import { read, write } from '../operation';
import { percentInput } from '../percent-input';

export const list = read({
  needs: 'ownership',
  input: v.object(listInput),
  run: ({ shop }, { search, page }) => couponRows(shop, search, page),
});

export const stores = read({ needs: 'ownership', input: v.object({}), run: ({ shop }) => storesToName(shop) });

const instant = v.nullable(v.pipe(v.number(), v.safeInteger()));

const benefitInput: v.GenericSchema<Benefit> = v.variant('kind', [
  v.object({
    kind: v.literal('percent'),
    percent: v.pipe(percentInput('The percentage'), v.notValue('0', 'The percentage must be above 0.')),
  }),
  v.object({
    kind: v.literal('amount'),
    amount: v.pipe(amount('The amount'), v.minValue(1, 'The amount must be above 0.')),
  }),
  v.object({ kind: v.literal('shipping') }),
]);

export const save = write({
  needs: 'ownership',
  input: v.object({
    id: v.nullable(idInput),
    version: v.string(),
    code: v.pipe(filled('The code', 50), v.transform(couponCode)),
    benefit: benefitInput,
    startsAt: instant,
    endsAt: instant,
    minimumSpend: amount('The minimum spend'),
    storeId: v.optional(v.nullable(idInput), null),
    useLimit: v.nullable(whole('The limit on all uses', 1, 1_000_000_000)),
    useLimitEach: v.nullable(whole('The limit for each shopper', 1, 1_000_000)),
  }),
  run: ({ shop }, input) => shop.transaction((tx) => editCoupon(tx, input)),
  audit: ({ id, code }) => `${id ? 'Changed' : 'Added'} the coupon ${code}`,
});

export const remove = write({
  needs: 'ownership',
  input: v.object({ id: idInput }),
  run: ({ shop }, { id }) => shop.transaction((tx) => deleteCoupon(tx, id)),
  audit: (_, code) => `Deleted the coupon ${code}`,
});
