import type { Product } from '~/core/catalog/product';
import { combineSets } from '~/core/fields/combine';
import { behaviourOf } from '~/core/fields/field-types';
import { type Field, isAlwaysAsked } from '~/core/fields/model';
import type { Kit, Part, PartProduct } from '~/core/kits/model';
import { groupBy } from '~/core/lists/group-by';
import type { Context } from '../../platform/context';
import { schedulesOf } from '../bookings';
import { allKits, canBePart, publishedProducts } from '../catalog';
import { letteringsOnSale } from '../lettering';
import { setsOf } from './sets';

export interface LoadedKit {
  kit: Kit;
  /** The fields of its parts, each once for them all. */
  fields: Field[];
}

/** What a kit's page does not need of its parts. */
const UNSHOWN: Partial<Product> = {
  ...{ summary: '', description: '', categories: [], tags: [], rating: { hundredths: 0, count: 0 } },
  links: { grouped: [], upsell: [], 'cross-sell': [] },
};

/** By product id, for those of the products that are kits. A part's product that is not on sale is left out. */
export async function kitsOf(ctx: Context, products: readonly Product[]): Promise<Map<number, LoadedKit>> {
  const kits = await allKits(ctx);
  const loaded = new Map<number, LoadedKit>();
  for (const { id } of products) {
    const definition = kits.get(id);
    if (!definition) continue;
    const ids = definition.parts.flatMap(({ productIds }) => productIds);
    const booked = await schedulesOf(ctx, ids);
    const sold = (await publishedProducts(ctx, ids)).filter((each) => canBePart(each, kits) && !booked.has(each.id));
    const letterings = await letteringsOnSale(ctx, sold);
    const attached = await setsOf(ctx, sold);
    const fieldsOf = (productId: number) => combineSets(attached.get(productId) ?? []).fields;
    const goodsOf = (productId: number): PartProduct[] =>
      sold
        .filter((product) => product.id === productId)
        .map((product) => ({
          product: { ...product, ...UNSHOWN, pictures: product.pictures.slice(0, 1) },
          lettering: letterings.get(productId) ?? null,
          fieldIds: fieldsOf(productId).map((field) => field.id),
          requiredIds: fieldsOf(productId).flatMap((field) =>
            field.constraints.required && isAlwaysAsked(field) ? field.id : [],
          ),
        }));
    const parts = definition.parts.map(({ productIds, ...part }) => ({ ...part, goods: productIds.flatMap(goodsOf) }));
    loaded.set(id, { kit: { summed: definition.summed, parts }, fields: fieldsOfParts(parts, fieldsOf) });
  }
  return loaded;
}

/** What a required part always asks, everyone is asked. The rest goes with the garments that ask it. */
function fieldsOfParts(parts: readonly Part[], fieldsOf: (productId: number) => Field[]): Field[] {
  const all = parts.flatMap(({ optional, goods }) =>
    goods.flatMap(({ product: { id } }) =>
      fieldsOf(id).map((field) => ({ field, itemIds: field.variationIds ?? (optional ? [id] : null) })),
    ),
  );
  const everyones = all.filter(({ itemIds }) => itemIds === null);
  const ordered = [...everyones, ...all.filter(({ itemIds }) => itemIds !== null)];
  return [...groupBy(ordered, ({ field }) => field.id).values()].map((alike): Field => {
    const [{ field, itemIds }] = alike;
    // A rule that replaces a part's price would replace the whole kit's.
    const own = { ...field, variationIds: null, rules: field.rules.filter(({ effect }) => effect !== 'replace') };
    if (itemIds === null) return own;
    // Goods that were chosen for the whole team would be sent to the players without the garment too.
    const scope = behaviourOf(field).sellsProducts ? 'unit' : field.scope;
    return { ...own, scope, wornWith: alike.flatMap((each) => each.itemIds ?? []) };
  });
}
