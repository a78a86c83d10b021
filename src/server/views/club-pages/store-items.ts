import { productPath } from '~/core/catalog/paths';
import { availableUnits } from '~/core/catalog/stock';
import { garmentSides } from '~/core/clubs/garment-sides';
import type { ItemOffer, ItemTile } from '~/core/clubs/store-front';
import { kitAvailability } from '~/core/kits/availability';
import { kitText } from '~/core/text/kits';
import { translator } from '~/core/text/wording';
import { availabilityOf, defaultChoices, describeChoices } from '~/core/variations/choose';
import type { StoreTerms, Terms } from '../../areas/cart';
import type { Context } from '../../platform/context';
import { offerOn } from '../products/offer-product';

export function isSoldOut({ product, form }: Terms): boolean {
  if (form.kit) return kitAvailability(product, form, form.kit).ofChoices(defaultChoices(product)) !== 'offered';
  return product.type === 'variable' ? availabilityOf(product, {}) !== 'offered' : availableUnits(product.stock) === 0;
}

/** The ids of the products whose stock or print areas an item shows. */
export function productsShown({ product, form }: Terms): number[] {
  return [product.id, ...(form.kit?.parts.flatMap(({ goods }) => goods.map((each) => each.product.id)) ?? [])];
}

export function itemTile({ settings }: Context, terms: StoreTerms): ItemTile {
  const { product, form, sale } = terms;
  const garments = garmentSides(terms, defaultChoices(product), [], translator(kitText, settings));
  const printed = garments.flat().flatMap(({ areas }) => areas.map(({ fieldId }) => fieldId));
  const sides = garments.flatMap((all) => all.find(({ prints }) => prints.length > 0) ?? all[0] ?? []);
  return {
    name: product.name,
    path: productPath(product),
    price: sale.item.price,
    sides: sides.slice(0, 2).map((side) => ({ ...side, areas: [] })),
    picture: product.pictures[0] ?? null,
    isSoldOut: isSoldOut(terms),
    printable: form.fields.filter(({ id }) => printed.includes(id)).map(({ label }) => label),
  };
}

export async function itemOffer(ctx: Context, terms: StoreTerms): Promise<ItemOffer> {
  const { choices, fixed } = terms.sale.item;
  const settled = terms.form.fields.filter(({ id }) => Object.hasOwn(fixed, id));
  return {
    offer: await offerOn(ctx, terms),
    fixedKeys: Object.keys(choices),
    fixedIds: settled.map(({ id }) => id),
    included: [
      ...describeChoices(terms.product, choices),
      ...settled.map(({ label, value, options }) => ({ name: label, value: value ?? options[0]?.label ?? '' })),
    ],
  };
}
