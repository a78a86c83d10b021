import type { Renames } from '~/core/fields/editing';
import type { Field } from '~/core/fields/model';
import { editable } from '~/core/lettering/editing';
import { loadProducts } from '../../areas/catalog';
import { setEntries, setsOf } from '../../areas/fields';
import { letteredProductIds, letteringOf, saveLettering } from '../../areas/lettering';
import { batches } from '../../platform/db/batches';
import type { Transaction } from '../../platform/shop';

/** Keeps print areas with the renamed fields and relabelled designs of a set that was just saved. Or nothing would be printed in them. */
export async function followRenames(
  tx: Transaction,
  setId: number,
  renames: Renames,
  before: readonly Field[],
): Promise<void> {
  const relabelled = newLabels(before, (await setEntries(tx, setId)).set.fields, renames);
  if (renames.length + relabelled.length === 0) return;
  for (const ids of batches(await letteredProductIds(tx))) {
    for (const [productId, sets] of await setsOf(tx, await loadProducts(tx, ids))) {
      const own = sets.find(({ id }) => id === setId);
      const lettering = own && (await letteringOf(tx, productId));
      if (!own || !lettering) continue;
      // Where an older set has the same name, the print area was showing that set's field.
      const older = sets.filter(({ id }) => id < setId).flatMap(({ set }) => set.fields);
      const applying = renames.filter(
        ({ from, to }) => own.set.fields.some(({ id }) => id === to) && !older.some(({ id }) => id === from),
      );
      const now = (name: string) => applying.find(({ from }) => from === name)?.to ?? name;
      const { designFieldId, sides, ...rest } = editable(lettering);
      const isOwnDesign = !older.some(({ id }) => id === designFieldId);
      const designs = relabelled.filter(({ fieldId }) => isOwnDesign && fieldId === designFieldId);
      if (applying.length + designs.length === 0) continue;
      await saveLettering(tx, productId, {
        ...rest,
        designFieldId: designFieldId && now(designFieldId),
        sides: sides.map((side) => ({
          ...side,
          variants: side.variants.map((variant) => ({
            ...variant,
            design: designs.find(({ from }) => from === variant.design)?.to ?? variant.design,
          })),
          areas: side.areas.map((area) => ({
            ...area,
            fieldId: now(area.fieldId),
            inkFieldId: area.inkFieldId && now(area.inkFieldId),
          })),
        })),
      });
    }
  }
}

/** The options whose label has changed, each under its field's former name. */
function newLabels(before: readonly Field[], after: readonly Field[], renames: Renames) {
  return before.flatMap(({ id: fieldId, options }) => {
    const nowNamed = renames.find(({ from }) => from === fieldId)?.to ?? fieldId;
    const now = after.find(({ id }) => id === nowNamed)?.options ?? [];
    return options.flatMap(({ value, label: from }) => {
      const to = now.find((option) => option.value === value)?.label ?? from;
      return to === from ? [] : { fieldId, from, to };
    });
  });
}
