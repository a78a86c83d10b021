import type { Tier } from '~/core/catalog/product';
import { groupBy } from '~/core/lists/group-by';
import type { Rescale } from '~/core/money/rescale';
import { batches } from '../../platform/db/batches';
import type { Transaction } from '../../platform/shop';
import { convertSetPrices } from './set-prices';
import type { ProductsTable } from './tables';
import { db } from './tables';

const COLUMNS = ['regular_price', 'sale_price', 'listing_price', 'tiers', 'sale_starts', 'sale_ends'] as const;
type PriceColumns = Pick<ProductsTable, (typeof COLUMNS)[number]>;

export function rescalePrices(tx: Transaction, rescale: Rescale): Promise<void> {
  return convertPrices(tx, (row) => {
    const regular = row.regular_price && rescale(row.regular_price);
    const sale = row.sale_price && rescale(row.sale_price);
    const tiers: Tier[] = JSON.parse(row.tiers);
    return {
      ...row,
      regular_price: regular,
      // Rounding can leave nothing of a sale.
      sale_price: sale === regular ? null : sale,
      listing_price: row.listing_price && rescale(row.listing_price),
      tiers: JSON.stringify(tiers.map((tier) => ({ ...tier, price: rescale(tier.price) }))),
    };
  });
}

export async function moveSaleDates(tx: Transaction, move: (instant: number) => number): Promise<void> {
  await convertPrices(tx, (row) => ({
    ...row,
    sale_starts: row.sale_starts && move(row.sale_starts),
    sale_ends: row.sale_ends && move(row.sale_ends),
  }));
  // A sale may have started or ended by the move, which `applyDueSales` then sees to.
  const dated = db(tx)
    .selectFrom('products')
    .select((row) => row.fn.coalesce('parent_id', 'id').as('id'))
    .where((row) => row('sale_starts', 'is not', null).or('sale_ends', 'is not', null));
  await db(tx).updateTable('products').set({ reprice_at: tx.now() }).where('id', 'in', dated).execute();
}

/** Not an edit, so `updated_at` stays. Items that are priced alike share a statement. */
async function convertPrices(tx: Transaction, change: (row: PriceColumns) => PriceColumns): Promise<void> {
  for (let after: number | undefined = 0; after !== undefined; ) {
    const later = db(tx)
      .selectFrom('products')
      .select(['id', ...COLUMNS])
      .where('id', '>', after);
    const rows: (PriceColumns & { id: number })[] = await later.orderBy('id').limit(5000).execute();
    for (const [before, alike] of groupBy(rows, ({ id: _, ...columns }) => JSON.stringify(columns))) {
      const changed = change(JSON.parse(before));
      if (JSON.stringify(changed) === before) continue;
      for (const ids of batches(alike.map(({ id }) => id))) {
        await db(tx).updateTable('products').set(changed).where('id', 'in', ids).execute();
      }
    }
    after = rows.at(-1)?.id;
  }
  await convertSetPrices(tx, ({ regular, sale, saleStarts, saleEnds, tiers }) => {
    const prices = { regular_price: regular, sale_price: sale, listing_price: null, tiers: JSON.stringify(tiers) };
    const row = change({ ...prices, sale_starts: saleStarts, sale_ends: saleEnds });
    const dates = { saleStarts: row.sale_starts, saleEnds: row.sale_ends };
    return { regular: row.regular_price, sale: row.sale_price, ...dates, tiers: JSON.parse(row.tiers) };
  });
  tx.announce('everything');
}
