import { sql } from 'kysely';
import type { Match, SearchDocument, TextIndex } from './text-index';

const WEIGHTS = { title: 'A', labels: 'AB', body: '' };

// Vectors and queries are written out and cast, as PostgreSQL's parser would split the words by rules of its own.
function vector({ title, labels, body }: SearchDocument): string {
  return [title, labels, body]
    .flatMap((words, rank) => words.map((word) => `'${word}':${rank + 1}${'ABC'[rank]}`))
    .join(' ');
}

function expression({ clauses, reach }: Match): string {
  const flagged = (flags: string) => (token: string) => `'${token}'${flags && `:${flags}`}`;
  const each = clauses.map(({ tokens, starts }) =>
    [...tokens.map(flagged(WEIGHTS[reach])), ...starts.map(flagged(`*${WEIGHTS[reach]}`))].join(' | '),
  );
  return `(${each.join(') & (')})`;
}

export const postgresIndex: TextIndex = {
  async create(db) {
    await sql`create extension if not exists pg_trgm`.execute(db);
    await sql`create table product_search (
      product_id bigint primary key references products (id) on delete cascade, words tsvector not null
    )`.execute(db);
    await sql`create index product_search_words on product_search using gin (words)`.execute(db);
    await sql`create table search_words (word text primary key)`.execute(db);
    await sql`create index search_words_trigrams on search_words using gist (word gist_trgm_ops)`.execute(db);
  },

  async lock(db, mode) {
    const take = sql.raw(mode === 'shared' ? 'pg_advisory_xact_lock_shared' : 'pg_advisory_xact_lock');
    await sql`select ${take}(hashtext('search index'))`.execute(db);
  },

  async replace(db, ids, documents) {
    const kept = new Set(documents.map(({ id }) => id));
    const gone = ids.filter((id) => !kept.has(id));
    if (gone.length > 0) await sql`delete from product_search where product_id = any(${gone})`.execute(db);
    if (documents.length === 0) return;
    const rows = documents.map((document) => sql`(${document.id}, ${vector(document)}::tsvector)`);
    // An update, unlike a new row, does not wait for a save that holds the product and is itself waiting for the lock.
    await sql`insert into product_search (product_id, words) values ${sql.join(rows)}
      on conflict (product_id) do update set words = excluded.words`.execute(db);
  },

  async learn(db, words) {
    await sql`insert into search_words (word) select unnest(${words.toSorted()}::text[]) on conflict do nothing`.execute(
      db,
    );
  },

  async find(db, matches, limit) {
    const lists = matches.map(
      (match, index) => sql`to_json(array(
        select product_id from product_search where words @@ ${expression(match)}::tsquery
        order by product_id limit ${limit}
      )) as ${sql.id(String(index))}`,
    );
    const { rows } = await sql<Record<number, number[]>>`select ${sql.join(lists)}`.execute(db);
    return matches.map((_, index) => rows[0]?.[index] ?? []);
  },

  async alike(db, word, limit) {
    const { rows } = await sql<{
      word: string;
    }>`select word from search_words order by word <-> ${word} limit ${limit}`.execute(db);
    return rows.map((row) => row.word);
  },
};
