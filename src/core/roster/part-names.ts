import type { Field } from '../fields/model';
import { fold } from './words/fold';
import { PART_KINDS } from './words/kit-vocabulary';

export interface PartNames {
  /** Folded words that can only mean this part. */
  sure: string[];
  /** Those that may mean another of the kit's parts, as "shorts" does where there are home and away ones. */
  shared: string[];
}

const known = new WeakMap<readonly Field[], Map<Field, PartNames>>();

/** What else each part may be called, in any of the reader's languages. */
export function partNames(fields: readonly Field[]): Map<Field, PartNames> {
  const found = known.get(fields) ?? namesOf(fields);
  known.set(fields, found);
  return found;
}

function namesOf(fields: readonly Field[]): Map<Field, PartNames> {
  const parts = fields.flatMap((field) => {
    if (!field.part?.name) return [];
    const name = fold(field.part.name);
    // "Match socks" are socks, and "Sock ties" are not.
    const [noun = ''] = name.split(/[\s-]+/).slice(-1);
    const kinds = PART_KINDS.filter((kind) => kind.has(noun));
    return { field, name, words: [...new Set(kinds.flatMap((kind) => [...kind]))] };
  });
  return new Map(
    parts.map(({ field, name, words }) => {
      const others = parts.filter((other) => other.field !== field);
      const free = words.filter((word) => !others.some((other) => other.name === word));
      const isShared = (word: string) => word !== name && others.some((other) => other.words.includes(word));
      return [field, { sure: free.filter((word) => !isShared(word)), shared: free.filter(isShared) }];
    }),
  );
}
