import type { Generated } from 'kysely';
import type { Upload } from '~/core/fields/answers';
import { type Access, access } from '../../platform/db/access';
import type { Bit } from '../../platform/db/tables';

interface OwnTables {
  uploads: Omit<Upload, 'pixels'> & {
    /** Null until it has been measured, and 0 for a file that is not made of pixels. */
    width: number | null;
    height: number | null;
    visitor_id: string;
    created_at: number;
    lost: Generated<Bit>;
    /** While a browser's draft holds it. */
    kept_until: number | null;
  };
  cart_uploads: { upload_id: string; group_id: number };
  order_uploads: { upload_id: string; order_id: number };
  team_uploads: { upload_id: string; list_id: number };
}

declare module '../../platform/db/tables' {
  interface Tables extends OwnTables {}
}

export const db: Access<keyof OwnTables, 'cart_groups' | 'orders' | 'quotations' | 'team_lists'> = access;
