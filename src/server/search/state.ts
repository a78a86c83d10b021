import { sql } from 'kysely';
import type { Connection } from '../platform/db/access';

/** Raise this with any change to the tokens that a product gets, and every shop builds its index again. */
export const RULES = 2;

/** What the index is built for. Saves follow this, not the settings, so that it is always true. */
export interface IndexState {
  rules: number;
  language: string;
  /** While it is being built again, the id of the last product done. */
  reached: number | null;
}

export async function readState(db: Connection): Promise<IndexState> {
  const { rows } = await sql<IndexState>`select rules, language, reached from search_state`.execute(db);
  if (!rows[0]) throw new Error('The table search_state has lost its row.');
  return rows[0];
}

export async function writeState(db: Connection, { rules, language, reached }: IndexState): Promise<void> {
  await sql`update search_state set rules = ${rules}, language = ${language}, reached = ${reached}`.execute(db);
}
