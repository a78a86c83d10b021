import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import type { Shop, Transaction } from '../platform/shop';
import { writeEntries } from './index-products';
import { INDEXES } from './indexes';
import { languageCode } from './language';
import { type IndexState, RULES, readState, writeState } from './state';
import { db } from './tables';

const PRODUCTS_AT_A_TIME = 100;

/** Builds the index again after an upgrade or a change of language, in short steps. One that is cut off goes on later. */
export async function refreshSearchIndex(shop: Shop, stopping?: AbortSignal): Promise<void> {
  while (!stopping?.aborted) {
    const language = languageCode(shop.settings.language);
    if (doneUpTo(await readState(shop.db), language) === null) return;
    await shop.transaction((tx) => step(tx, language));
    await yieldToEventLoop();
  }
}

/** Null when nothing is left to do. */
function doneUpTo(state: IndexState, language: string): number | null {
  return state.rules === RULES && state.language === language ? state.reached : 0;
}

async function step(tx: Transaction, language: string): Promise<void> {
  await INDEXES[tx.dialect].lock(tx.db, 'exclusive');
  const after = doneUpTo(await readState(tx.db), language);
  if (after === null) return;
  // By id alone: asked for products only, SQLite would sort all of them at each step.
  const items = await db(tx)
    .selectFrom('products')
    .select(['id', 'parent_id'])
    .where('id', '>', after)
    .orderBy('id')
    .limit(PRODUCTS_AT_A_TIME)
    .execute();
  const ids = items.filter(({ parent_id }) => parent_id === null).map(({ id }) => id);
  await writeEntries(tx, ids, language);
  await writeState(tx.db, { rules: RULES, language, reached: items.at(-1)?.id ?? null });
  // Results pages that were cached meanwhile lack what the new entries find.
  if (items.length === 0) tx.announce('catalog');
}
