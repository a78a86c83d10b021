import type { Prices, Product } from '../catalog/product';
import type { FieldForm } from '../fields/model';
import { MAX_AMOUNT, sum } from '../money/money';
import type { OrderGroup } from '../orders/order';

type Offer = { product: Product; form: FieldForm };

/**
 * Today's product, held to the bulk tier that the group at `position` reached when it was first sold, however many are
 * now quoted. A kit's parts are all in stock here, since the order holds some of them itself.
 */
export function atTierSold({ product, form }: Offer, sold: readonly OrderGroup[], position: number): Offer {
  const linesOf = ({ kit, lines }: OrderGroup) => (kit?.lines ?? lines).map(({ quantity }) => quantity);
  const adds = sold.filter(
    (group, at) =>
      (group.kit ?? group).productId === product.id &&
      (!group.kit || sold.findIndex(({ kit }) => kit?.id === group.kit?.id) === at),
  );
  const own = sold[position];
  const all = sum(adds.flatMap(linesOf));
  const held = atTier(product, product.tiersCount === 'line' && own ? Math.max(...linesOf(own)) : all);
  if (!form.kit) return { product: held, form };

  const takers = (productIds: number[]) =>
    sum(
      sold
        .filter(({ kit, productId }) => kit?.id === own?.kit?.id && productIds.includes(productId))
        .flatMap(({ lines }) => lines.map(({ quantity }) => quantity)),
    );
  const { summed } = form.kit;
  const parts = form.kit.parts.map((part) => {
    const units = part.optional ? takers(part.goods.map((goods) => goods.product.id)) : summed ? all : 1;
    return {
      ...part,
      goods: part.goods.map((goods) => ({ ...goods, product: inStock(atTier(goods.product, units)) })),
    };
  });
  return { product: held, form: { ...form, kit: { summed, parts } } };
}

function atTier(product: Product, units: number): Product {
  const held = (prices: Prices): Prices => {
    // A table that was not reached must stay a table, or a variation would fall back on its product's.
    const price = prices.tiers.findLast(({ from }) => units >= from)?.price ?? MAX_AMOUNT;
    return prices.tiers.length > 0 ? { ...prices, tiers: [{ from: 0, price }] } : prices;
  };
  const variations = product.variations.map((each) => ({ ...each, prices: held(each.prices) }));
  return { ...product, prices: held(product.prices), variations };
}

function inStock(product: Product): Product {
  const plenty = <Item extends Pick<Product, 'stock'>>(item: Item): Item => ({
    ...item,
    stock: { ...item.stock, quantity: item.stock.quantity ?? 0, backorders: 'yes' },
  });
  return { ...plenty(product), variations: product.variations.map(plenty) };
}
