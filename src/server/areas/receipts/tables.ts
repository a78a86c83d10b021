import { type Access, access } from '../../platform/db/access';
import type { Bit } from '../../platform/db/tables';

interface OwnTables {
  /** `id` is a hash of the write, and `outcome` is JSON. */
  receipts: { id: string; visitor_id: string; keyed: Bit; outcome: string; created_at: number };
}

declare module '../../platform/db/tables' {
  interface Tables extends OwnTables {}
}

export const db: Access<keyof OwnTables, 'notices'> = access;
