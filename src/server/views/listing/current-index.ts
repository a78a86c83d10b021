import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { changeFeed, type Topic } from '../../platform/changes';
import type { Context } from '../../platform/context';
import { batches } from '../../platform/db/batches';
import { db } from '../db';
import { ListingIndex } from './listing-index';
import { readEntries } from './read-entries';

interface Built {
  listingIndex: ListingIndex;
  changes: () => Promise<Topic[]>;
  /** The filter attributes that it was built for. */
  attributes: string;
}

interface Keeper {
  /** Null before the first update, and after one that failed half-way. */
  running: Promise<Built | null>;
  /** The update that starts next. All who ask meanwhile share it. */
  waiting: Promise<Built> | null;
}

const wholeKeepers = new WeakMap<Context['db'], Keeper>();
/** Without the demo's reviews the ratings differ, and so do their filter and sort. */
const publicKeepers = new WeakMap<Context['db'], Keeper>();

/** This process's index, with every change that any process has committed so far. */
export async function currentIndex(ctx: Context): Promise<ListingIndex> {
  const keepers = ctx.withholdsDemo ? publicKeepers : wholeKeepers;
  const keeper = keepers.get(ctx.db) ?? { running: Promise.resolve(null), waiting: null };
  keepers.set(ctx.db, keeper);
  if (!keeper.waiting) {
    keeper.waiting = keeper.running.then((built) => {
      keeper.waiting = null;
      return update(ctx, built);
    });
    keeper.running = keeper.waiting.catch(() => null);
  }
  return (await keeper.waiting).listingIndex;
}

async function update(ctx: Context, built: Built | null): Promise<Built> {
  const attributes = ctx.settings.filter_attributes.join();
  const topics = (await built?.changes()) ?? [];
  if (built?.attributes === attributes && !topics.includes('everything')) {
    const ids = topics.flatMap((topic) => (topic.startsWith('product:') ? [Number(topic.split(':')[1])] : []));
    await reindex(ctx, built.listingIndex, await withGroups(ctx, ids));
    return built;
  }

  const fresh = { listingIndex: new ListingIndex(), changes: await changeFeed(ctx), attributes };
  const products = await db(ctx).selectFrom('products').select('id').where('parent_id', 'is', null).execute();
  await reindex(
    ctx,
    fresh.listingIndex,
    products.map(({ id }) => id),
  );
  return fresh;
}

/** A grouped product's stock is that of its members. */
async function withGroups(ctx: Context, ids: number[]): Promise<number[]> {
  const all = new Set(ids);
  for (const batch of batches(ids)) {
    const links = db(ctx).selectFrom('product_links').select('product_id').where('kind', '=', 'grouped');
    for (const { product_id } of await links.where('linked_id', 'in', batch).execute()) all.add(product_id);
  }
  return [...all];
}

async function reindex(ctx: Context, listingIndex: ListingIndex, ids: number[]): Promise<void> {
  for (const batch of batches(ids)) {
    const entries = await readEntries(ctx, batch);
    for (const id of batch) listingIndex.remove(id);
    for (const product of entries) listingIndex.put(product);
    // SQLite answers without yielding, and a large catalogue must not hold up other requests.
    if (batch.length < ids.length) await yieldToEventLoop();
  }
}
