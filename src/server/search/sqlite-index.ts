import { sql } from 'kysely';
import type { Match, TextIndex } from './text-index';

const COLUMNS = { title: '{title} : ', labels: '{title labels} : ', body: '' };

function expression({ clauses, reach }: Match): string {
  const each = clauses.map(({ tokens, starts }) =>
    [...tokens.map((token) => `"${token}"`), ...starts.map((start) => `"${start}"*`)].join(' OR '),
  );
  return `${COLUMNS[reach]}((${each.join(') AND (')}))`;
}

/** Padded as pg_trgm pads them, so that the first and last letters count. */
function trigrams(word: string): string[] {
  const letters = [...`00${word}0`];
  return letters.slice(2).map((_, start) => letters.slice(start, start + 3).join(''));
}

export const sqliteIndex: TextIndex = {
  async create(db) {
    // The ascii tokenizer splits at spaces and leaves the rest of an already folded word alone.
    await sql`create virtual table product_search using fts5(
      title, labels, body, tokenize = 'ascii', prefix = '2 3 4', detail = column, content = '', contentless_delete = 1
    )`.execute(db);
    await sql`create trigger product_search_forget after delete on products when old.parent_id is null
      begin delete from product_search where rowid = old.id; end`.execute(db);
    await sql`create table search_words (id integer primary key, word text not null unique)`.execute(db);
    await sql`create virtual table search_trigrams using fts5(trigrams, tokenize = 'ascii', content = '')`.execute(db);
  },

  // SQLite has one writer at a time.
  async lock() {},

  async replace(db, ids, documents) {
    await sql`delete from product_search where rowid in (${sql.join(ids)})`.execute(db);
    if (documents.length === 0) return;
    const rows = documents.map(
      ({ id, title, labels, body }) => sql`(${id}, ${title.join(' ')}, ${labels.join(' ')}, ${body.join(' ')})`,
    );
    await sql`insert into product_search (rowid, title, labels, body) values ${sql.join(rows)}`.execute(db);
  },

  async learn(db, words) {
    const { rows } = await sql<{ id: number; word: string }>`
      insert or ignore into search_words (word) select value from json_each(${JSON.stringify(words)})
      returning id, word`.execute(db);
    if (rows.length === 0) return;
    const learnt = JSON.stringify(rows.map(({ id, word }) => [id, trigrams(word).join(' ')]));
    await sql`insert into search_trigrams (rowid, trigrams)
      select value ->> 0, value ->> 1 from json_each(${learnt})`.execute(db);
  },

  async find(db, matches, limit) {
    // One text for each list: a row for each id would cost more than the search itself.
    // SQLite plans a statement again each time that a bare limit is bound, but not one in a cast.
    const lists = matches.map(
      (match, index) => sql`(select json_group_array(rowid) from (
        select rowid from product_search where product_search match ${expression(match)}
        order by rowid limit cast(${limit} as integer)
      )) as ${sql.id(String(index))}`,
    );
    const { rows } = await sql<Record<number, string>>`select ${sql.join(lists)}`.execute(db);
    return matches.map((_, index) => JSON.parse(rows[0]?.[index] ?? '[]'));
  },

  async alike(db, word, limit) {
    const any = trigrams(word)
      .map((trigram) => `"${trigram}"`)
      .join(' OR ');
    const { rows } = await sql<{ word: string }>`select word from search_words where id in (
      select rowid from search_trigrams where search_trigrams match ${any} order by rank limit ${limit}
    )`.execute(db);
    return rows.map((row) => row.word);
  },
};
