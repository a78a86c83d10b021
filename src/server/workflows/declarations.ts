import { privacy as accounts } from '../areas/accounts/privacy';
import { privacy as analytics } from '../areas/analytics/privacy';
import { privacy as approvals } from '../areas/approvals/privacy';
import { privacy as audit } from '../areas/audit/privacy';
import { privacy as backup } from '../areas/backup/privacy';
import { privacy as bookings } from '../areas/bookings/privacy';
import { privacy as cart } from '../areas/cart/privacy';
import { privacy as catalog } from '../areas/catalog/privacy';
import { privacy as clubEarnings } from '../areas/club-earnings/privacy';
import { privacy as clubPlayers } from '../areas/club-players/privacy';
import { privacy as clubs } from '../areas/clubs/privacy';
import { privacy as content } from '../areas/content/privacy';
import { privacy as coupons } from '../areas/coupons/privacy';
import { privacy as customers } from '../areas/customers/privacy';
import { privacy as demoData } from '../areas/demo-data/privacy';
import { privacy as fields } from '../areas/fields/privacy';
import { privacy as imports } from '../areas/imports/privacy';
import { privacy as lettering } from '../areas/lettering/privacy';
import { privacy as mail } from '../areas/mail/privacy';
import { privacy as media } from '../areas/media/privacy';
import { privacy as notices } from '../areas/notices/privacy';
import { privacy as orders } from '../areas/orders/privacy';
import { privacy as pageFonts } from '../areas/page-fonts/privacy';
import { privacy as payments } from '../areas/payments/privacy';
import { privacy as production } from '../areas/production/privacy';
import { privacy as quotations } from '../areas/quotations/privacy';
import { privacy as receipts } from '../areas/receipts/privacy';
import { privacy as reviews } from '../areas/reviews/privacy';
import { privacy as searchEngines } from '../areas/search-engines/privacy';
import { privacy as secrets } from '../areas/secrets/privacy';
import { privacy as settings } from '../areas/settings/privacy';
import { privacy as stock } from '../areas/stock/privacy';
import { privacy as tax } from '../areas/tax/privacy';
import { privacy as teamLists } from '../areas/team-lists/privacy';
import { privacy as uploads } from '../areas/uploads/privacy';
import type { Tables } from '../platform/db/tables';
import { type Declaration, type Holding, type PictureUse, privacy as platform } from '../platform/privacy';

/** What every table holds of a person, and which pictures it uses. A table that no area declares is a type error here. */
export const DECLARATIONS: Record<keyof Tables, Declaration> = {
  ...accounts,
  ...analytics,
  ...approvals,
  ...audit,
  ...backup,
  ...bookings,
  ...cart,
  ...catalog,
  ...clubEarnings,
  ...clubPlayers,
  ...clubs,
  ...content,
  ...coupons,
  ...customers,
  ...demoData,
  ...fields,
  ...imports,
  ...lettering,
  ...mail,
  ...media,
  ...notices,
  ...orders,
  ...pageFonts,
  ...payments,
  ...production,
  ...quotations,
  ...receipts,
  ...reviews,
  ...searchEngines,
  ...secrets,
  ...settings,
  ...stock,
  ...tax,
  ...teamLists,
  ...uploads,
  ...platform,
};

/** In the order in which they are erased. */
export const HOLDINGS: readonly Holding[] = Object.values(DECLARATIONS)
  .flatMap(({ person }) => person ?? [])
  .toSorted((a, b) => Number(a.erasedLast ?? false) - Number(b.erasedLast ?? false));

export const PICTURE_USES: readonly PictureUse[] = Object.values(DECLARATIONS).flatMap(
  ({ pictures }) => pictures ?? [],
);
