import { decodeHTML } from 'entities';
import { searchWords } from '~/core/listing/words';
import { groupBy } from '~/core/lists/group-by';
import type { Context } from '../platform/context';
import { batches } from '../platform/db/batches';
import { INDEXES } from './indexes';
import { type Language, languageOf } from './language';
import { readState } from './state';
import { db } from './tables';
import type { SearchDocument } from './text-index';
import { headTokens, phraseTokens, tailTokens, wordTokens } from './tokens';
import { spellingsOf, type Word, wordsOf } from './words';

type Store = Pick<Context, 'db' | 'dialect'>;

/** Distinct words in one part of a product. PostgreSQL refuses a vector of more than a megabyte. */
const MOST_WORDS = 2000;
const MOST_TOKENS = 6000;

/** Creates the index and fills it with the products that exist. */
export async function createSearchIndex(store: Store): Promise<void> {
  await INDEXES[store.dialect].create(store.db);
  // Its state, and with it the language, comes with a later migration.
  await writeEntries(store, await allProducts(store), 'en');
}

/** The index differs between the databases, so a copy of a shop leaves these out and fills them again. */
export function isSearchTable(name: string): boolean {
  return /^(product_search|search_words|search_trigrams|search_state)(_|$)/.test(name);
}

async function allProducts(store: Store): Promise<number[]> {
  const products = await db(store).selectFrom('products').select('id').where('parent_id', 'is', null).execute();
  return products.map(({ id }) => id);
}

export async function indexAllProducts(store: Store): Promise<void> {
  await indexProducts(store, await allProducts(store));
}

/** Brings these products' entries up to date. Only what shoppers may find is in the index. */
export async function indexProducts(store: Store, ids: readonly number[]): Promise<void> {
  await INDEXES[store.dialect].lock(store.db, 'shared');
  await writeEntries(store, ids, (await readState(store.db)).language);
}

export async function writeEntries(store: Store, ids: readonly number[], language: string): Promise<void> {
  const index = INDEXES[store.dialect];
  for (const batch of batches(ids)) {
    const documents = await readDocuments(store, batch, await languageOf(language));
    await index.replace(store.db, batch, documents);
    const words = new Set(documents.flatMap((document) => document.words));
    await index.learn(
      store.db,
      [...words].filter((word) => /^\D{3,}$/.test(word)),
    );
  }
}

async function readDocuments(store: Store, ids: number[], language: Language): Promise<SearchDocument[]> {
  const items = await db(store)
    .selectFrom('products')
    .select(['id', 'parent_id', 'visibility', 'name', 'sku', 'summary', 'description'])
    .where((row) => row.or([row('id', 'in', ids), row('parent_id', 'in', ids)]))
    .where('status', '=', 'published')
    .execute();
  const labels = await db(store)
    .selectFrom('product_categories as placed')
    .innerJoin('categories', 'categories.id', 'placed.category_id')
    // A path's slugs spell the names of the categories above.
    .select((row) => ['placed.product_id', 'categories.name', row.ref('categories.path').as('also')])
    .where('placed.product_id', 'in', ids)
    .unionAll(
      db(store)
        .selectFrom('product_tags')
        .select(['product_id', 'name', 'name as also'])
        .where('product_id', 'in', ids),
    )
    .unionAll(
      db(store)
        .selectFrom('product_terms as held')
        .innerJoin('terms', 'terms.id', 'held.term_id')
        .select(['held.product_id', 'terms.name', 'terms.name as also'])
        .where('held.product_id', 'in', ids),
    )
    .execute();
  const itemsOf = groupBy(items, (item) => item.parent_id ?? item.id);
  const labelsOf = groupBy(labels, (label) => label.product_id);

  return items
    .filter(({ parent_id, visibility }) => parent_id === null && (visibility === 'visible' || visibility === 'search'))
    .map(({ id, name, sku, summary, description }) => {
      // Variations' SKUs spell out colours and sizes, which must not count as much as the name.
      const skus = (itemsOf.get(id) ?? []).map((item) => item.sku);
      const read = (...texts: string[]) => spellingsOf(texts.join(' '), language).slice(0, MOST_WORDS);
      const labelled = labelsOf.get(id) ?? [];
      const named = read(name);
      const title = [...named, ...read(sku, runTogether(sku))];
      const filed = read(...labelled.flatMap((label) => [label.name, label.also]));
      const others = read(
        // "T-shirt" is also found as "tshirt".
        ...name.split(' ').map(runTogether),
        ...named.flatMap(({ text }) => language.otherNames.get(text) ?? []),
        ...skus.flatMap((each) => [each, runTogether(each)]),
      );
      const body = read(...[summary, description].map((html) => decodeHTML(html.replace(/<[^>]*>/g, ' '))));
      const phrase = (text: string) => phraseTokens(wordsOf(text, language), language);
      const compounds = language.compounds ? [...named, ...filed] : named;
      return {
        id,
        title: distinctTokens(title, [...phrase(name), ...headTokens(name, language)]),
        labels: distinctTokens(
          [...filed, ...others],
          [
            ...labelled.flatMap((label) => phrase(label.name)),
            ...compounds.flatMap((word) => tailTokens(word, language)),
          ],
        ),
        body: distinctTokens(body, []),
        words: [...title, ...filed, ...others, ...body].filter(({ unspaced }) => !unspaced).map(({ text }) => text),
      };
    });
}

function runTogether(text: string): string {
  return searchWords(text).join('');
}

function distinctTokens(words: Word[], more: string[]): string[] {
  return [...new Set([...words.flatMap(wordTokens), ...more])].slice(0, MOST_TOKENS);
}
