import type { OwnFont, OwnFontId } from '~/core/lettering/model';
import { type Access, access } from '../../platform/db/access';
import type { Bit } from '../../platform/db/tables';

interface OwnTables {
  letterings: { product_id: number; definition: string };
  /** One that is not listed is kept for the orders that were sold with it. */
  lettering_fonts: OwnFont & { listed: Bit };
  lettering_font_pages: { font_id: OwnFontId; page: number; outlines: string };
}

declare module '../../platform/db/tables' {
  interface Tables extends OwnTables {}
}

export const db: Access<keyof OwnTables, 'pictures'> = access;
