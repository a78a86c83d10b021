import { type Booking, chosenSlot, SLOT_FIELD_ID } from '~/core/bookings/booking';
import type { Product } from '~/core/catalog/product';
import type { ClubStore, StoreItem } from '~/core/clubs/club';
import type { Group } from '~/core/fields/answers';
import { type FieldForm, NO_FIELDS } from '~/core/fields/model';
import { compilePattern } from '~/core/fields/patterns';
import { parseFormula } from '~/core/formula/formula';
import type { Kit } from '~/core/kits/model';
import { goodsOf } from '~/core/kits/pieces';
import { quoteKit } from '~/core/kits/quote-kit';
import type { Lettering } from '~/core/lettering/model';
import { groupBy } from '~/core/lists/group-by';
import { quoteContext } from '~/core/pricing/context';
import type { Quote, ShownAnswer } from '~/core/pricing/model';
import { bookingText } from '~/core/text/bookings';
import { translator } from '~/core/text/wording';
import type { Context } from '../../platform/context';
import { bookingsFor } from '../bookings';
import { formsFor } from '../fields';
import { letteringsOnSale, unprintableErrors } from '../lettering';

/** A product with all that its price depends on. */
export interface Terms {
  product: Product;
  form: FieldForm;
  booking: Booking | null;
  lettering: Lettering | null;
  /** Only as a club store sells it. */
  sale?: ClubStore & { item: StoreItem };
}

/** By product id. */
export async function termsFor(ctx: Context, products: readonly Product[]): Promise<Map<number, Terms>> {
  const forms = await formsFor(ctx, products);
  const bookings = await bookingsFor(ctx, [...forms.keys()]);
  const letterings = await letteringsOnSale(ctx, products);
  return new Map(
    products.map((product) => [
      product.id,
      {
        product,
        form: forms.get(product.id) ?? NO_FIELDS,
        booking: bookings.get(product.id) ?? null,
        // A kit is printed by its parts' areas.
        lettering: forms.get(product.id)?.kit ? null : (letterings.get(product.id) ?? null),
      },
    ]),
  );
}

export async function termsOf(ctx: Context, product: Product): Promise<Terms> {
  return (
    (await termsFor(ctx, [product])).get(product.id) ?? { product, form: NO_FIELDS, booking: null, lettering: null }
  );
}

/** The engine's quote at the shop's clock, with a chosen slot's cost as the base price. What cannot be printed is an error. */
export function quoteOn(
  ctx: Context,
  { product, form, booking, lettering }: Terms,
  group: Group,
  unitsElsewhere = 0,
): Quote {
  const slot = chosenSlot(booking, group.answers);
  const context = quoteContext(ctx.settings, ctx.now(), compilePattern, parseFormula);
  const quote = quoteKit(product, form, group, { ...context, unitsElsewhere, basePrice: slot?.cost });
  if (booking && !slot) quote.errors[SLOT_FIELD_ID] ??= translator(bookingText, ctx.settings)('closed');
  for (const [areas, answers] of form.kit
    ? printedOnParts(form.kit, quote)
    : [[lettering, quote.shownAnswers] as const]) {
    quote.errors = { ...unprintableErrors(ctx, areas, answers), ...quote.errors };
  }
  return quote;
}

/** The print areas of each product in a kit, with the answers of the players who get that product. */
function printedOnParts(kit: Kit, { lines, shownAnswers }: Quote): [Lettering | null, ShownAnswer[]][] {
  const worn = lines
    .flatMap(({ units }) => units)
    .flatMap(({ number, pieces = [] }) => pieces.map((piece) => ({ number, areas: goodsOf(kit, piece).lettering })));
  return [...groupBy(worn, ({ areas }) => areas)].map(([areas, alike]) => {
    const players = new Set(alike.map(({ number }) => number));
    return [areas, shownAnswers.filter(({ unit }) => unit === null || players.has(unit))];
  });
}
