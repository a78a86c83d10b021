import type { TileForm } from '~/core/catalog/offer';
import type { Product } from '~/core/catalog/product';
import { availableUnits } from '~/core/catalog/stock';
import { type Field, type FieldForm, takesFiles, takesInput } from '~/core/fields/model';
import type { Context } from '../../platform/context';
import { formsFor, withPublicMeta } from './forms';

/** For each product that can be personalised and bought straight from its tile, by product id. */
export async function tileFormsFor(ctx: Context, products: readonly Product[]): Promise<Map<number, TileForm>> {
  const buyable = products.filter(
    ({ type, prices, stock }) => type === 'simple' && prices.regular !== null && availableUnits(stock) > 0,
  );
  const forms = await formsFor(ctx, buyable);
  return new Map(
    buyable.flatMap((whole): [number, TileForm][] => {
      const form = forms.get(whole.id);
      if (!form || form.kit || !fitsTile(form)) return [];
      const { id, slug, name, prices, stock, tiersCount, meta } = withPublicMeta(whole, form);
      // A tile adds one unit, so it has no use for numbered groups.
      const fields = form.fields
        .filter((field) => isOnTile(field) || !takesInput(field))
        .map((field): Field => ({ ...field, scope: 'shared' }));
      const product = { id, slug, name, prices, stock, tiersCount, meta, variations: [] };
      return [[id, { product, form: { ...form, fields }, madeAt: ctx.now() }]];
    }),
  );
}

function isOnTile(field: Field): boolean {
  return field.kind === 'B' && field.look.onTiles && !takesFiles(field);
}

/** A tile cannot stand in for the product's page while that page asks for something that the tile does not. */
function fitsTile({ fields }: FieldForm): boolean {
  return (
    fields.some(isOnTile) && fields.every((field) => isOnTile(field) || !field.constraints.required || field.condition)
  );
}
