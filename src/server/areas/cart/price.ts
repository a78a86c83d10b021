import { asksApproval, PROOF_APPROVAL } from '~/core/approvals/approval';
import { chosenSlot } from '~/core/bookings/booking';
import { itemName } from '~/core/cart/view';
import type { Item, Product } from '~/core/catalog/product';
import { uploadIds } from '~/core/fields/answers';
import { splitKit } from '~/core/kits/split';
import { sum } from '~/core/money/money';
import type { Quote } from '~/core/pricing/model';
import { describeChoices, findVariation } from '~/core/variations/choose';
import type { Context } from '../../platform/context';
import { publishedProducts } from '../catalog';
import { productsHolding } from '../fields';
import { lostUploads } from '../uploads';
import type { Demand, Extra, PricedCart, PricedGroup, SlotDemand, SoldGroup } from './priced';
import { problemsOf } from './problems';
import { quoteOn, type Terms, termsFor } from './quote';
import { numberProblems } from './squad-numbers';
import { loadCart, type StoredCart, type StoredGroup } from './store';
import { termsOfStoreItem } from './store-terms';

/** A cart stores no price: each look at it prices it afresh, from today's catalogue. */
export async function priceCart(ctx: Context, cartId: string): Promise<PricedCart> {
  return priceGroups(ctx, await loadCart(ctx, cartId));
}

export async function priceGroups(ctx: Context, { revision, groups: stored }: StoredCart): Promise<PricedCart> {
  const productIds = [...new Set(stored.flatMap(({ productId, storeItemId }) => (storeItemId ? [] : productId)))];
  const termsById = await termsFor(ctx, await publishedProducts(ctx, productIds));
  const ofStores = new Map<number, Terms | null>();
  for (const id of new Set(stored.flatMap(({ storeItemId }) => storeItemId ?? [])))
    ofStores.set(id, await termsOfStoreItem(ctx, id));

  const withdrawn: StoredGroup[] = [];
  const onSale: [StoredGroup, Terms][] = [];
  const unitsByProduct = new Map<number, number>();
  for (const group of stored) {
    const terms = group.storeItemId ? ofStores.get(group.storeItemId) : termsById.get(group.productId);
    if (terms && isOnSale(terms.product, group)) {
      onSale.push([group, terms]);
      if (!terms.sale) unitsByProduct.set(group.productId, (unitsByProduct.get(group.productId) ?? 0) + unitsIn(group));
    } else {
      withdrawn.push(group);
    }
  }

  const unitsElsewhere = (group: StoredGroup) =>
    group.storeItemId ? 0 : (unitsByProduct.get(group.productId) ?? 0) - unitsIn(group);
  const quoted = onSale.map(([group, terms]) => {
    const { product } = terms;
    const quote = quoteOn(ctx, terms, group, unitsElsewhere(group));
    const lines = quote.lines.map((line, index) => ({
      key: group.lines[index]?.key ?? '',
      item: product.variations.find(({ id }) => id === line.variationId) ?? product,
      quote: line,
    }));
    return { ...terms, stored: group, quote, lines };
  });
  const linked = await productsHolding(
    ctx,
    quoted.flatMap(({ quote }) => quote.linked.map(({ id }) => id)),
  );
  const groups = quoted.map((group): PricedGroup => ({ ...group, extras: extrasOf(group.quote, linked) }));
  const sold = groups.flatMap((group) => soldAs(ctx, group, unitsElsewhere(group.stored), linked));

  const cart = {
    revision,
    groups,
    sold,
    withdrawn,
    demand: demandOf(sold),
    places: placesOf(groups),
    unitsByProduct,
    subtotal: sum(groups.map(({ quote }) => quote.total)),
  };
  return { ...cart, problems: await findProblems(ctx, cart) };
}

async function findProblems(ctx: Context, cart: Omit<PricedCart, 'problems'>): Promise<PricedCart['problems']> {
  const uploads = cart.groups.flatMap(({ quote }) => uploadIds(quote.group));
  const problems = problemsOf(ctx, cart, await lostUploads(ctx, uploads));
  return new Map([...(await numberProblems(ctx, cart.groups)), ...problems]);
}

/** The problems that a delivery from a supplier would not mend. */
export function problemsBesideStock(ctx: Context, cart: PricedCart): Promise<PricedCart['problems']> {
  return findProblems(ctx, { ...cart, demand: new Map() });
}

export function unitsIn({ lines }: StoredGroup): number {
  return sum(lines.map(({ quantity }) => quantity));
}

function isOnSale(product: Product, { lines }: StoredGroup): boolean {
  return lines.every(({ variationId, choices }) => {
    const variation = product.type === 'variable' ? findVariation(product, choices) : null;
    const item = product.type === 'simple' ? product : variation;
    return item !== null && item.prices.regular !== null && (variation?.id ?? null) === variationId;
  });
}

function soldAs(ctx: Context, group: PricedGroup, unitsElsewhere: number, linked: readonly Product[]): SoldGroup[] {
  const context = { now: ctx.now(), wording: ctx.settings, unitsElsewhere };
  const shares = splitKit(group.product, group.form, group.quote, context);
  if (!shares) return [group];
  return shares.map(({ product, lettering, quote, origin }, position) => ({
    ...group,
    // The kit's own promise of dispatch and its note after purchase come before a part's.
    product: {
      ...product,
      meta: {
        ...product.meta,
        ...(origin.leads && group.product.meta),
        ...(asksApproval(group.product.meta) && { [PROOF_APPROVAL]: 'yes' }),
      },
      ...(group.product.storePath && { storePath: group.product.storePath }),
      purchaseNote: (origin.leads && group.product.purchaseNote) || product.purchaseNote,
    },
    lettering,
    quote,
    kit: { ...origin, id: group.stored.id },
    extras: extrasOf(quote, linked),
    lines: quote.lines.map((line, index) => ({
      key: `${group.lines[0]?.key}-${position}-${index}`,
      item: product.variations.find(({ id }) => id === line.variationId) ?? product,
      quote: line,
    })),
  }));
}

function extrasOf({ linked }: Quote, products: readonly Product[]): Extra[] {
  return linked.flatMap(({ id, quantity }) =>
    products.flatMap((product) => {
      const variation = product.variations.find((each) => each.id === id);
      if (!variation && product.id !== id) return [];
      return [{ product, item: variation ?? product, choices: variation?.choices ?? {}, quantity }];
    }),
  );
}

function demandOf(groups: PricedGroup[]): Map<number, Demand> {
  const demand = new Map<number, Demand>();
  const ask = (groupId: number, product: Product, item: Item, choices: Record<string, string>, units: number) => {
    const name = itemName(product.name, item.stock.holderId === product.id ? [] : describeChoices(product, choices));
    const asked = demand.get(item.stock.holderId) ?? { item, name, units: 0, groupIds: [] };
    asked.units += units;
    asked.groupIds.push(groupId);
    demand.set(item.stock.holderId, asked);
  };

  for (const { stored, product, lines, extras } of groups) {
    for (const { item, quote: line } of lines) ask(stored.id, product, item, line.choices, line.quantity);
    for (const extra of extras) ask(stored.id, extra.product, extra.item, extra.choices, extra.quantity);
  }
  return demand;
}

function placesOf(groups: PricedGroup[]): SlotDemand[] {
  const bySlot = new Map<object, SlotDemand>();
  for (const { stored, booking, quote } of groups) {
    const slot = chosenSlot(booking, stored.answers);
    if (!slot) continue;
    const { start, left } = slot;
    const asked = bySlot.get(slot) ?? { productId: stored.productId, start, left, places: 0, groupIds: [] };
    asked.places += quote.quantity;
    asked.groupIds.push(stored.id);
    bySlot.set(slot, asked);
  }
  return [...bySlot.values()];
}
