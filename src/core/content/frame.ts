import type { Look } from '../appearance/look';
import type { Picture } from '../catalog/product';
import type { MenuEntry } from './menu';
import type { RowEntry } from './menu-row';

/** What stands around every page. */
export interface FrameContent {
  look: Look;
  logo: Picture | null;
  mainMenu: RowEntry[];
  footerMenu: MenuEntry[];
  /** The shop still has the demo, and was reached by a public address. */
  isPublicDemo: boolean;
  /** The id follows the words, so a new notice also reaches those who dismissed the last. */
  storeNotice: { id: string; text: string } | null;
  /** Of the pages that the storefront links to by itself, the slugs of those that exist. */
  linkedPages: string[];
  year: number;
}
