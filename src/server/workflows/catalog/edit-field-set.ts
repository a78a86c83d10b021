import type { SetEntries } from '~/core/fields/editing';
import { PRODUCT_EDITS } from '../../areas/catalog';
import { setEntries, storeEntries } from '../../areas/fields';
import { lockExclusive } from '../../platform/db/locks';
import { guardEdit } from '../../platform/edit-guard';
import type { Transaction } from '../../platform/shop';
import { followRenames } from './follow-renames';

type FieldSetEdit = Omit<SetEntries, 'set'> & { set: unknown; renamed?: { from: string; to: string }[] | undefined };

export async function editFieldSet(tx: Transaction, entries: FieldSetEdit): ReturnType<typeof storeEntries> {
  const { id, version, renamed = [] } = entries;
  // Print areas are edits of products, whose lock is always taken before the currency's.
  if (id) await lockExclusive(tx, PRODUCT_EDITS);
  if (id) await guardEdit(tx, 'field-sets', version, () => setEntries(tx, id));
  const before = id ? (await setEntries(tx, id)).set.fields : [];
  const saved = await storeEntries(tx, entries);
  if (id) await followRenames(tx, id, renamed, before);
  return saved;
}
