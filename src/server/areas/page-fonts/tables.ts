import type { PageFont } from '~/core/appearance/page-font';
import { type Access, access } from '../../platform/db/access';

interface OwnTables {
  /** `measures` is JSON. `seen_at` is when it was uploaded, or last found in use. */
  page_fonts: Pick<PageFont, 'key' | 'name' | 'format'> & { measures: string; seen_at: number };
}

declare module '../../platform/db/tables' {
  interface Tables extends OwnTables {}
}

export const db: Access<keyof OwnTables> = access;
