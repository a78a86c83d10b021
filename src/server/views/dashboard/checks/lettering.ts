import { setImmediate } from 'node:timers/promises';
import { type UsableField, usableFields } from '~/core/lettering/fields';
import { fontShortfall } from '~/core/lettering/font-shortfall';
import type { Lettering, PrintArea } from '~/core/lettering/model';
import { publishedProducts } from '../../../areas/catalog';
import { formsFor } from '../../../areas/fields';
import { letteredProductIds, letteringsOf } from '../../../areas/lettering';
import type { Context } from '../../../platform/context';
import type { Warning } from '../warning';

const MOST_WARNINGS = 3;
const PRODUCTS_AT_A_TIME = 25;

/** Print areas that cannot print what shoppers enter. A change of a field or of a font can leave one so. */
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
      const { sides = [], fonts } = letterings.get(id) ?? {};
      const [fault] = sides.flatMap(({ areas }) => areas.flatMap((area) => faultOf(ctx, area, fields, fonts) ?? []));
      if (!fault) continue;
      const text = `On ${name}, ${fault}`;
      found.push({ needs: 'catalog', text, link: { label: 'Print areas', to: `/products/${id}/lettering` } });
    }
  }
  return found.slice(0, MOST_WARNINGS);
}

function faultOf(ctx: Context, area: PrintArea, fields: UsableField[], fonts: Lettering['fonts']): string | null {
  const { fieldId, kind, label } = area;
  if (!fieldId) return null;
  const field = fields.find(({ id, uses }) => id === fieldId && uses.includes(kind));
  if (!field)
    return `the print area “${label}” has lost its field and prints nothing. Choose another, or remove the area.`;
  const font = kind === 'text' && fonts?.find(({ id }) => id === area.font);
  // A Greek shop may well print names in a font that is only Greek.
  const isFreeText = !field.numeric && field.options.length === 0;
  if (!font || (isFreeText && new Intl.Locale(ctx.settings.language).maximize().script !== 'Latn')) return null;
  const shortfall = fontShortfall(font, area, field);
  return shortfall && `the font ${shortfall}`;
}
