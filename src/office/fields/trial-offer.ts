import { BLANK_PRODUCT } from '~/core/catalog/editing';
import type { Offer } from '~/core/catalog/offer';
import type { Product } from '~/core/catalog/product';
import { combineSets, type FieldSet, uncloned } from '~/core/fields/combine';
import { withEarliestDays } from '~/core/fields/deadline';
import { withLinkedGoods, withLinkedPrices } from '~/core/fields/linked-products';
import type { PublicSettings } from '~/core/settings/schema';
import type { SetPlacement } from '~/server/areas/fields';

function sampleProduct({ currency_decimals }: PublicSettings): Product {
  return {
    ...BLANK_PRODUCT,
    id: 0,
    name: 'Sample product',
    prices: { ...BLANK_PRODUCT.prices, regular: 50 * 10 ** Number(currency_decimals) },
    stock: { holderId: 0, quantity: null, status: 'instock', backorders: 'no' },
    rating: { hundredths: 0, count: 0 },
    external: null,
    meta: {},
    pictures: [],
    attributes: [],
    variations: [],
    categories: [],
  };
}

/** What the product's page would be given if the set were saved. A new set, with no id yet, is the youngest. */
export function trialOffer(
  set: FieldSet,
  id: number | null,
  { stage, prices, linked, now, pace }: SetPlacement,
  settings: PublicSettings,
): Offer {
  const own = { id: id ?? Number.MAX_SAFE_INTEGER, set, variationIds: stage?.variationIds ?? null };
  const form = combineSets([...(stage?.others ?? []), own].toSorted((a, b) => a.id - b.id));
  const priced = withLinkedPrices(settings.cloning ? form : uncloned(form), new Map(prices));
  const product = stage?.product ?? sampleProduct(settings);
  return {
    product,
    form: withEarliestDays(withLinkedGoods(priced, linked), product.meta, { ...settings, ...pace }, now),
    booking: stage?.booking ?? null,
    lettering: null,
    members: [],
    showsProducts: [],
    madeAt: now,
  };
}
