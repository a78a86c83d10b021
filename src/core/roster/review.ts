import { tiersFor } from '../catalog/price';
import type { Product } from '../catalog/product';
import { availableUnits } from '../catalog/stock';
import type { FieldForm } from '../fields/model';
import { withAvailability } from '../kits/availability';
import { quoteKit } from '../kits/quote-kit';
import { kitCounts, kitShortages } from '../kits/tally';
import { groupBy } from '../lists/group-by';
import { type Money, sum } from '../money/money';
import { basePriceOf } from '../pricing/base-price';
import type { LineQuote, Quote, QuoteContext, UnitQuote } from '../pricing/model';
import { convertedPrice } from '../pricing/rows';
import { rosterText } from '../text/roster';
import { translator } from '../text/wording';
import type { Availability } from '../variations/choose';
import { arrange, type RosterErrors, withFieldErrors } from './arrange';
import { type Layout, type Player, type Roster, textOf } from './roster';

export interface SetPlacement {
  /** The product's lines in the cart's other groups. */
  inCart: { variationId: number | null; quantity: number }[];
  /** The numbers that the team already wears, from an earlier order. */
  taken: string[];
}

export interface NextTier {
  /** How many more players reach it, and in which size where each size counts apart. */
  count: number;
  size: string | null;
  saving: Money;
}

export interface Review {
  layout: Layout;
  quote: Quote;
  /** Players, without blank rows. */
  count: number;
  total: Money;
  errors: RosterErrors;
  /** By index into the roster's players, as are `repeats`. */
  units: Map<number, UnitQuote>;
  repeats: Map<number, string>;
  /** A kit's are counted for each of its parts. */
  sizes: { part?: string; name: string; count: number }[];
  shortages: string[];
  /** Whether a size can be had with the team's choices, or in the player's own colour. */
  availabilityOf(player: Pick<Player, 'size' | 'answers'>): Availability;
  nextTier: NextTier | null;
}

/** Prices a roster as it stands, with all that a coach should know before ordering it. */
export function reviewRoster(
  { product, form }: { product: Product; form: FieldForm },
  roster: Roster,
  base: QuoteContext,
  { inCart, taken }: SetPlacement,
): Review {
  const say = translator(rosterText, base.wording);
  const context = { ...base, unitsElsewhere: sum(inCart.map(({ quantity }) => quantity)) };
  const arranged = arrange(product, form, roster, say);
  const { layout, playerOfUnit } = arranged;
  const quote = withAvailability(product, form, quoteKit(product, form, arranged.group, context));
  const count = playerOfUnit.length;
  const lines = count > 0 ? quote.lines : [];
  const sizeOf = ({ choices }: LineQuote) =>
    layout.size?.terms.find(({ value }) => value === choices[layout.size?.key ?? ''])?.name ?? null;
  const variationOf = ({ variationId }: { variationId: number | null }) =>
    product.variations.find(({ id }) => id === variationId) ?? null;
  const stockOf = (line: { variationId: number | null }) => (variationOf(line) ?? product).stock;

  const repeats = new Map<number, string>();
  const worn = groupBy([...roster.players.entries()], ([, player]) => textOf(player, layout.number));
  for (const [number, wearers] of worn) {
    if (number === '' || (wearers.length === 1 && !taken.includes(number))) continue;
    const warning = say(wearers.length > 1 ? 'repeated' : 'taken', { number, count: wearers.length });
    for (const [index] of wearers) repeats.set(index, warning);
  }

  const sold = lines.filter(({ purchasable }) => purchasable);
  const shortages = [...groupBy(sold, (line) => stockOf(line).holderId)].flatMap(([holderId, own]) => {
    const held = inCart.filter((line) => stockOf(line).holderId === holderId);
    const left = Math.max(availableUnits(stockOf(own[0])) - sum(held.map(({ quantity }) => quantity)), 0);
    const wanted = sum(own.map(({ quantity }) => quantity));
    const name = own.map((line) => sizeOf(line) ?? product.name).join(', ');
    return wanted > left ? [say(left === 0 ? 'soldOut' : 'shortStock', { name, count: left, wanted })] : [];
  });

  const byLine = product.tiersCount === 'line';
  const tiers = (form.kit?.summed ? [] : lines).flatMap((line): NextTier[] => {
    const variation = variationOf(line);
    const counted = byLine ? line.quantity : count + context.unitsElsewhere;
    return tiersFor(product, variation ?? product.variations[0] ?? null).flatMap(({ from }) => {
      const more = from - counted;
      const { basePrice } = basePriceOf(product, variation, { line: from, group: count + more }, context);
      const saving = convertedPrice(line.basePrice, form) - convertedPrice(basePrice, form);
      return more > 0 && saving > 0 ? [{ count: more, size: byLine ? sizeOf(line) : null, saving }] : [];
    });
  });

  const quoted = lines.flatMap((line) => line.units);
  return {
    layout,
    quote,
    count,
    total: count > 0 ? quote.total : 0,
    errors: withFieldErrors(arranged, form, quote.errors),
    units: new Map(quoted.map((unit) => [playerOfUnit[(unit.number ?? 0) - 1] ?? -1, unit])),
    repeats,
    availabilityOf: arranged.availabilityOf,
    sizes: form.kit
      ? kitCounts(form.kit, layout.size, lines)
      : lines.flatMap((line) => {
          const name = sizeOf(line);
          return name ? [{ name, count: line.quantity }] : [];
        }),
    shortages: form.kit ? kitShortages(form.kit, sold).map((short) => say('shortStock', short)) : shortages,
    nextTier: tiers.sort((a, b) => a.count - b.count || a.saving - b.saving)[0] ?? null,
  };
}
