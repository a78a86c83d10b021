import type { Generated } from 'kysely';
import type { QuotationEvent, QuotationStatus } from '~/core/quotations/quotation';
import { type Access, access } from '../../platform/db/access';
import type { Bit } from '../../platform/db/tables';

interface OwnTables {
  quotations: {
    id: Generated<number>;
    access_key: string;
    cart_id: string;
    /** Whoever began it, so that a repeat of their request finds it. */
    visitor_id: string;
    status: QuotationStatus;
    /** The customer has asked for something, or could not accept. */
    waits_for_shop: Generated<Bit>;
    revision: Generated<number>;
    version: Generated<number>;
    /** Staff can correct a customer's address, and erasure must still find their quotations. */
    customer_id: number | null;
    /** These two repeat the details, for lists and erasure. */
    email: string;
    name: string;
    details: string;
    /** The decimal places in which the details' amounts were written. */
    decimals: number;
    proposal: string | null;
    /** These four repeat the proposal, which may be long. */
    picture_ids: Generated<string>;
    total: number | null;
    currency: string | null;
    expires_on: string | null;
    sent_at: number | null;
    order_id: number | null;
    created_at: number;
    updated_at: number;
  };
  quotation_events: QuotationEvent & { id: Generated<number>; quotation_id: number };
  quotation_edits: { visitor_id: string; quotation_id: number; goods_mark: string; originals: string };
}

declare module '../../platform/db/tables' {
  interface Tables extends OwnTables {}
}

export const db: Access<keyof OwnTables> = access;
