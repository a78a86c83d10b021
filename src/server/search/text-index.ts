import type { Connection } from '../platform/db/access';

/** A product's tokens, by how much a match there counts. */
export interface SearchDocument {
  id: number;
  /** Its name and SKUs. */
  title: string[];
  /** Its categories, tags and attribute terms. */
  labels: string[];
  body: string[];
  /** The plain words of all three, which a typo can be corrected to. */
  words: string[];
}

/** A product meets it with any one of these. */
export interface Clause {
  tokens: string[];
  /** Beginnings of tokens. */
  starts: string[];
}

export interface Match {
  /** All must be met. */
  clauses: Clause[];
  /** Each reach includes the ones before it. */
  reach: 'title' | 'labels' | 'body';
}

/** One database's own full-text index. A token holds only letters, digits and signs outside ASCII. */
export interface TextIndex {
  create(db: Connection): Promise<void>;
  /** Until the commit, keeps a rebuild and a save from each writing what the other has outdated. */
  lock(db: Connection, mode: 'shared' | 'exclusive'): Promise<void>;
  replace(db: Connection, ids: number[], documents: SearchDocument[]): Promise<void>;
  /** Adds words that a typo can be corrected to. */
  learn(db: Connection, words: string[]): Promise<void>;
  /** The ids that each match finds, in ascending order. */
  find(db: Connection, matches: Match[], limit: number): Promise<number[][]>;
  /** Learnt words that share the most runs of three letters with this one. */
  alike(db: Connection, word: string, limit: number): Promise<string[]>;
}
