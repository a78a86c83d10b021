import { setImmediate } from 'node:timers/promises';
import { usableFields } from '~/core/lettering/fields';
import { publishedProducts } from '../../../areas/catalog';
import { formsFor } from '../../../areas/fields';
import { letteredProductIds, letteringsOf } from '../../../areas/lettering';
import type { Context } from '../../../platform/context';
import type { Warning } from '../warning';

const MOST_WARNINGS = 3;
const PRODUCTS_AT_A_TIME = 25;

/** A field that was deleted, or taken off a product, leaves its print areas with nothing to print. */
export async function warnings(ctx: Context): Promise<Warning[]> {
  const found: Warning[] = [];
  const ids = await letteredProductIds(ctx);
  for (let at = 0; at < ids.length && found.length < MOST_WARNINGS; at += PRODUCTS_AT_A_TIME) {
    await setImmediate();
    const some = ids.slice(at, at + PRODUCTS_AT_A_TIME);
    const products = await publishedProducts(ctx, some);
    const [forms, letterings] = [await formsFor(ctx, products), await letteringsOf(ctx, some)];
    for (const { id, name } of products) {
      const form = forms.get(id);
      const fields = form ? usableFields(form) : [];
      const idle = (letterings.get(id)?.sides ?? [])
        .flatMap(({ areas }) => areas)
        .find(
          ({ fieldId, kind }) => fieldId && !fields.some((field) => field.id === fieldId && field.uses.includes(kind)),
        );
      if (!idle) continue;
      const text = `On ${name}, the print area “${idle.label}” has lost its field and prints nothing. Choose another, or remove the area.`;
      found.push({ needs: 'catalog', text, link: { label: 'Print areas', to: `/products/${id}/lettering` } });
    }
  }
  return found.slice(0, MOST_WARNINGS);
}
