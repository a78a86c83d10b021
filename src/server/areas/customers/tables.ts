import type { Generated } from 'kysely';
import { type Access, access } from '../../platform/db/access';

interface OwnTables {
  /** One row for each person who has ordered, has an account, or was entered by staff. */
  customers: {
    id: Generated<number>;
    /** As `canonicalEmail` gives it, and unique. It is the account's, where there is one. */
    email: string;
    account_id: number | null;
    /** From their latest order. The name on an account goes before it. */
    name: string;
    /** When they last ordered, or joined. */
    active_at: number;
    /** JSON: the phone, address and notes that staff keep. Null until they save the record. */
    details: string | null;
    /** The name and organisation in `details`, for searching. */
    known_as: string | null;
    /** Null unless they may order on account. */
    pay_days: number | null;
    /** The certificate or reason, and the last day on which it holds. */
    tax_exemption: string | null;
    tax_exempt_until: string | null;
  };
}

declare module '../../platform/db/tables' {
  interface Tables extends OwnTables {}
}

export const db: Access<keyof OwnTables, 'accounts' | 'orders'> = access;
