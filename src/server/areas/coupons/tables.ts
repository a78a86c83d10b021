import type { Generated } from 'kysely';
import { type Access, access } from '../../platform/db/access';

interface OwnTables {
  coupons: {
    id: Generated<number>;
    code: string;
    benefit: string;
    starts_at: number | null;
    ends_at: number | null;
    minimum_spend: number;
    store_id: number | null;
    use_limit: number | null;
    use_limit_each: number | null;
    uses: Generated<number>;
  };
  /** `shopper` is a hash of the e-mail address, so that erasing a customer leaves nothing to erase here. */
  coupon_uses: { order_id: number; coupon_id: number; shopper: string };
}

declare module '../../platform/db/tables' {
  interface Tables extends OwnTables {}
}

export const db: Access<keyof OwnTables> = access;
