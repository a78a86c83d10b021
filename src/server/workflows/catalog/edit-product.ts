import { addressSlug } from '~/core/catalog/address-slug';
import type { ItemEntries, ProductEntries } from '~/core/catalog/editing';
import { saveSchedule } from '../../areas/bookings';
import { keepFormerSlug, PRODUCT_EDITS, saveKit, saveProduct, setLinks } from '../../areas/catalog';
import { copyAttachments } from '../../areas/fields';
import { copyLettering } from '../../areas/lettering';
import { saveDetails } from '../../areas/search-engines';
import { holdStock, type StockCause } from '../../areas/stock';
import type { Context } from '../../platform/context';
import { lockExclusive } from '../../platform/db/locks';
import { guardEdit } from '../../platform/edit-guard';
import { Refusal } from '../../platform/refusal';
import type { Transaction } from '../../platform/shop';
import { entriesOf, lastEdit } from '../../views/catalog/product-form';
import { db } from '../../views/db';
import { withAddedSizes, withFirstPartsOptions } from './kit-entries';
import { draftOf } from './product-draft';
import { productProblems } from './product-problems';

/** Saves the editor's entries, and returns the product's id. */
export async function editProduct(tx: Transaction, entries: ProductEntries, actor: string): Promise<number> {
  await lockExclusive(tx, PRODUCT_EDITS);
  const { id } = entries;
  if (id !== null) await holdStock(tx, [id]);
  const stored = id === null ? null : await entriesOf(tx, id);
  if (id !== null) await guardEdit(tx, PRODUCT_EDITS, entries.version, () => lastEdit(tx, id));

  const problems = await productProblems(tx, entries, stored);
  if (problems.length > 0) throw new Refusal('Some entries need another look.', Object.fromEntries(problems));
  const sized = await withAddedSizes(tx, await withoutDeleted(tx, entries), stored);
  const whole = await withFirstPartsOptions(tx, sized);
  const saved = await store(tx, whole, stored, { reason: 'edited', actor });
  if (stored && stored.slug !== entries.slug) await keepFormerSlug(tx, saved, stored.slug);
  return saved;
}

async function store(
  tx: Transaction,
  entries: ProductEntries,
  stored: ProductEntries | null,
  cause: StockCause,
): Promise<number> {
  const { type, links, schedule } = entries;
  const slug = addressSlug(entries.slug, entries.name, tx.settings.language);
  // First, so that what is no longer a kit does not follow its old parts once more.
  if (entries.id !== null) await saveKit(tx, entries.id, null);
  const id = await saveProduct(tx, draftOf({ ...entries, slug }, stored), cause);
  await setLinks(tx, id, 'grouped', type === 'grouped' ? links.grouped : []);
  await setLinks(tx, id, 'upsell', links.upsell);
  await setLinks(tx, id, 'cross-sell', links['cross-sell']);
  await saveSchedule(tx, id, type === 'simple' || type === 'variable' ? schedule : null);
  if (entries.kit) await saveKit(tx, id, entries.kit);
  await saveDetails(tx, id, entries.snippet);
  return id;
}

/** Whatever was deleted while the editor was open is dropped, as it would have been a moment after the save. */
async function withoutDeleted(ctx: Context, entries: ProductEntries): Promise<ProductEntries> {
  const existing = async (table: 'pictures' | 'categories' | 'products', ids: number[]) => {
    const rows = await db(ctx)
      .selectFrom(table)
      .select('id')
      .where('id', 'in', [0, ...ids])
      .execute();
    const found = new Set(rows.map(({ id }) => id));
    return ids.filter((id) => found.has(id));
  };
  const { links, variations } = entries;
  const shown = new Set(
    await existing(
      'pictures',
      variations.map(({ pictureId }) => pictureId ?? 0),
    ),
  );
  return {
    ...entries,
    pictureIds: await existing('pictures', entries.pictureIds),
    categoryIds: await existing('categories', entries.categoryIds),
    variations: variations.map((each) => (shown.has(each.pictureId ?? 0) ? each : { ...each, pictureId: null })),
    links: {
      grouped: await existing('products', links.grouped),
      upsell: await existing('products', links.upsell),
      'cross-sell': await existing('products', links['cross-sell']),
    },
  };
}

/** Makes a draft copy with the same fields. SKUs, barcodes and units belong to the original, so the copy has none. */
export async function duplicateProduct(
  tx: Transaction,
  id: number,
  actor: string,
): Promise<{ id: number; name: string }> {
  await lockExclusive(tx, PRODUCT_EDITS);
  const original = await entriesOf(tx, id);
  const fresh = <Each extends ItemEntries>(item: Each): Each => ({
    ...item,
    id: null,
    sku: '',
    gtin: '',
    stock: { ...item.stock, quantity: 0, seen: null },
  });
  const name = `${original.name} (copy)`;
  const variations = original.variations.map(fresh);
  const snippet = { ...original.snippet, title: '', description: '' };
  const copyId = await store(
    tx,
    { ...fresh(original), name, slug: '', status: 'draft', featured: false, variations, snippet },
    null,
    { reason: 'duplicated', actor },
  );

  const copy = await entriesOf(tx, copyId);
  const pairs = copy.variations.map((each, index) => [original.variations[index]?.id ?? 0, each.id ?? 0] as const);
  await copyAttachments(tx, new Map([[id, copyId], ...pairs]));
  await copyLettering(tx, id, copyId);
  return { id: copyId, name: original.name };
}
