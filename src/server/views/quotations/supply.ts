import { itemName } from '~/core/cart/view';
import type { Item } from '~/core/catalog/product';
import { availableUnits } from '~/core/catalog/stock';
import { groupBy } from '~/core/lists/group-by';
import { totalOfShares } from '~/core/orders/stock-shares';
import type { Proposal } from '~/core/quotations/quotation';
import { quotationText } from '~/core/text/quotations';
import { translator } from '~/core/text/wording';
import { describeChoices } from '~/core/variations/choose';
import { loadProducts } from '../../areas/catalog';
import type { Context } from '../../platform/context';

/** A proposal's items as the catalogue has them today, and what there is too little of, in words. */
export async function supplyOf(
  ctx: Context,
  { wants, groups }: Proposal,
): Promise<{ items: Item[]; shortages: string[] }> {
  const say = translator(quotationText, ctx.settings);
  const claims = wants.claims.filter(({ slot }) => slot === null);
  const products = await loadProducts(ctx, [...new Set(claims.map(({ productId }) => productId))]);
  const known = new Map(
    products.flatMap((product) => [
      [product.id, { item: product as Item, name: product.name }] as const,
      ...product.variations.map((item) => {
        const choices = item.stock.holderId === product.id ? [] : describeChoices(product, item.choices);
        return [item.id, { item, name: itemName(product.name, choices) }] as const;
      }),
    ]),
  );

  const shortages = [];
  for (const own of groupBy(claims, ({ itemId }) => known.get(itemId)?.item.stock.holderId ?? itemId).values()) {
    const [{ itemId, share }] = own;
    const found = known.get(itemId);
    const wanted = totalOfShares(own.map((claim) => claim.share));
    const count = found ? availableUnits(found.item.stock) : 0;
    if (!found) shortages.push(say('noLongerMade', { name: soldName(groups[share.group], itemId) }));
    else if (wanted > count) shortages.push(say('shortOf', { name: found.name, wanted, count }));
  }
  return { items: [...known.values()].map(({ item }) => item), shortages };
}

function soldName(group: Proposal['groups'][number] | undefined, itemId: number): string {
  return itemName(group?.name ?? '', group?.lines.find(({ variationId }) => variationId === itemId)?.choices ?? []);
}
