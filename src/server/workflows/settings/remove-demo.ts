import { deleteAttribute, deleteCategory, deleteProducts, PRODUCT_EDITS } from '../../areas/catalog';
import { dropClub, dropStore, lockStore, STORE_EDITS } from '../../areas/clubs';
import { removeMenu, removePage } from '../../areas/content';
import { deleteCoupon } from '../../areas/coupons';
import { type DemoKind, type DemoRow, demoRows, forgetDemo, unneeded } from '../../areas/demo-data';
import { deleteSet } from '../../areas/fields';
import { dropPicture } from '../../areas/media';
import { eraseReviewer } from '../../areas/reviews';
import { detailsOf, saveDetails } from '../../areas/search-engines';
import { saveSettings } from '../../areas/settings';
import { holdAllStock } from '../../areas/stock';
import { deleteTaxRate } from '../../areas/tax';
import { lockExclusive } from '../../platform/db/locks';
import type { Transaction } from '../../platform/shop';
import { indexProducts } from '../../search';
import { db } from '../../views/db';
import { demoReviews, settingsWithoutDemo } from '../../views/settings/demo-plan';
import { stripDemoPages } from './strip-demo-pages';

const REMOVERS: Record<DemoKind, (tx: Transaction, row: DemoRow) => Promise<unknown>> = {
  stores: (tx, { id }) => dropStore(tx, id),
  clubs: (tx, { id }) => dropClub(tx, id),
  async products(tx, { id }) {
    await deleteProducts(tx, [id]);
    await indexProducts(tx, [id]);
  },
  categories: (tx, { id }) => deleteCategory(tx, id),
  attributes: (tx, { id }) => deleteAttribute(tx, id),
  field_sets: (tx, { id }) => deleteSet(tx, id),
  async pages(tx, { id }) {
    const { slug } = await db(tx).selectFrom('pages').select('slug').where('id', '=', id).executeTakeFirstOrThrow();
    await removePage(tx, slug);
  },
  menus: (tx, { name }) => removeMenu(tx, name),
  // The files stay, as past orders show them.
  pictures: (tx, { id }) => dropPicture(tx, id),
  tax_rates: (tx, { id }) => deleteTaxRate(tx, id),
  coupons: (tx, { id }) => deleteCoupon(tx, id),
};

/** Takes out what the demo put in, except what the owner has edited or built on. Orders hold their own copies. */
export async function removeDemo(tx: Transaction): Promise<void> {
  for (const subject of [PRODUCT_EDITS, 'categories', 'content', 'settings', STORE_EDITS])
    await lockExclusive(tx, subject);
  for (const { id } of await demoRows(tx, ['stores'])) await lockStore(tx, id);
  await holdAllStock(tx);
  const rows = await demoRows(tx);
  const leaving = await unneeded(tx, rows);
  await stripDemoPages(tx, rows, leaving);

  // A product that stays only because something needs it is still an invented one.
  for (const { id } of rows.filter((row) => row.kind === 'products' && !row.edited && !leaving.includes(row))) {
    await saveDetails(tx, id, { ...(await detailsOf(tx, id)), unlisted: true });
  }

  // Invented reviews go even from a product that stays.
  const reviewers = new Set((await demoReviews(tx)).map(({ visitor_id }) => visitor_id));
  for (const visitorId of reviewers) await eraseReviewer(tx, { visitorId, email: '' });

  for (const [kind, remove] of Object.entries(REMOVERS)) {
    // Newest first, so that a category goes before the one that it is in.
    for (const row of leaving.filter((each) => each.kind === kind).reverse()) await remove(tx, row);
  }
  await saveSettings(tx, await settingsWithoutDemo(tx));
  await forgetDemo(tx);
  tx.announce('everything');
}
