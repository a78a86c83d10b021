import type { ProductEntries, VariationEntries } from '~/core/catalog/editing';
import type { Choices } from '~/core/catalog/product';
import { newVariation } from '~/core/catalog/variation-plan';
import { joinedTraits, SIZE, termOf, traitsOf } from '~/core/kits/traits';
import { compareSizes } from '~/core/listing/sizes';
import { schedulesOf } from '../../areas/bookings';
import { allKits, canBePart, kitsHolding, loadProducts } from '../../areas/catalog';
import type { Context } from '../../platform/context';
import { repeats } from '../../platform/inputs';

type Problem = [path: string, message: string];

export async function kitProblems(ctx: Context, { id, type, kit, schedule }: ProductEntries): Promise<Problem[]> {
  if (!kit) return [];
  const problems: Problem[] = [];
  if ((type !== 'simple' && type !== 'variable') || schedule) {
    problems.push(['type', 'A kit cannot also be a group, a link or a booking.']);
  }
  const kits = await allKits(ctx);
  const [holder] = await kitsHolding(ctx, id);
  if (holder) problems.push(['type', `This is a part of ${holder.name}, so it cannot be a kit itself.`]);

  const twice = repeats(kit.parts.map(({ name }) => name.toLowerCase()));
  for (const [at, { productIds }] of kit.parts.entries()) {
    if (twice.includes(at)) problems.push([`kit.parts.${at}.name`, 'Two parts have this name.']);
    const products = await loadProducts(ctx, productIds);
    const booked = await schedulesOf(ctx, productIds);
    const unfit = products.find((each) => each.id === id || !canBePart(each, kits) || booked.has(each.id));
    const path = `kit.parts.${at}.productIds`;
    if (products.length === 0) problems.push([path, 'Choose a product for this part, or remove it.']);
    if (unfit) problems.push([path, `${unfit.name} is a kit, a group, a link or a booking, and cannot be a part.`]);
  }
  return problems;
}

/** A kit that has no options of its own takes its first part's, with a variation for each size at the kit's price. */
export async function withFirstPartsOptions(ctx: Context, entries: ProductEntries): Promise<ProductEntries> {
  const { kit, type, prices, attributes } = entries;
  if (!kit || type !== 'simple') return entries;
  const traits = joinedTraits(await loadProducts(ctx, kit.parts[0]?.productIds ?? []));
  if (traits.size === 0) return entries;

  const size = traits.get(SIZE);
  const sizes = size?.terms.toSorted((a, b) => compareSizes(a.name, b.name)) ?? [];
  const taken = [...traits.values()].map((each) => (each === size ? { ...each, terms: sizes } : each));
  const variationOf = (choices: Choices): VariationEntries => ({
    ...{ id: null, sku: '', weightGrams: null, pictureId: null, enabled: true, choices },
    prices: { ...prices, tiers: [] },
    stock: { ...entries.stock, mode: 'shared' },
  });
  return {
    ...entries,
    type: 'variable',
    prices: { regular: null, sale: null, saleStarts: null, saleEnds: null, tiers: prices.tiers },
    attributes: [
      ...taken,
      ...attributes.flatMap((own) => (taken.some(({ key }) => key === own.key) ? [] : { ...own, varies: false })),
    ],
    variations: size ? sizes.map(({ value }) => variationOf({ [size.key]: value })) : [variationOf({})],
  };
}

/** A youth jersey that joins the first part would never be sold if the kit did not also gain its sizes. */
export async function withAddedSizes(
  ctx: Context,
  entries: ProductEntries,
  stored: ProductEntries | null,
): Promise<ProductEntries> {
  const own = traitsOf(entries).get(SIZE);
  const before = stored?.kit?.parts[0]?.productIds;
  if (!own || !before || entries.type !== 'variable') return entries;
  const joined = entries.kit?.parts[0]?.productIds.filter((id) => !before.includes(id)) ?? [];
  const sizesOf = async (ids: number[]) => joinedTraits(await loadProducts(ctx, ids)).get(SIZE);
  // A size that the part already had, and the kit lacks, was removed on purpose.
  const known = await sizesOf(before);
  const added =
    (await sizesOf(joined))?.terms.filter(({ value }) => !termOf(own, value) && !termOf(known, value)) ?? [];
  if (added.length === 0) return entries;
  const terms = [...own.terms, ...added].toSorted((a, b) => compareSizes(a.name, b.name));
  return {
    ...entries,
    attributes: entries.attributes.map((each) => (each === own ? { ...own, terms } : each)),
    variations: [...entries.variations, ...added.map(({ value }) => newVariation(entries, { [own.key]: value }))],
  };
}
