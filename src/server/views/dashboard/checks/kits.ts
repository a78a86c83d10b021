import { allKits, publishedProducts } from '../../../areas/catalog';
import { formsFor } from '../../../areas/fields';
import type { Context } from '../../../platform/context';
import type { Warning } from '../warning';

export async function warnings(ctx: Context): Promise<Warning[]> {
  const kits = await publishedProducts(ctx, [...(await allKits(ctx)).keys()]);
  const forms = await formsFor(ctx, kits);
  return kits.flatMap(({ id, name }) =>
    (forms.get(id)?.kit?.parts ?? [])
      .filter(({ goods }) => goods.length === 0)
      .map((part): Warning => {
        const effect = part.optional ? 'is sold without' : 'cannot be ordered, for lack of';
        const text = `${name} ${effect} its part “${part.name}”. Publish that part’s product, or choose another.`;
        return { needs: 'catalog', text, link: { label: name, to: `/products/${id}` } };
      }),
  );
}
