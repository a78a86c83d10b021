import { type Booking, chosenSlot } from '../bookings/booking';
import type { Choices, Product } from '../catalog/product';
import { type Answers, type Group, inputName } from '../fields/answers';
import type { FieldForm } from '../fields/model';
import { goodsOf } from '../kits/pieces';
import { quoteKit } from '../kits/quote-kit';
import { type KitShare, splitKit } from '../kits/split';
import { groupBy } from '../lists/group-by';
import type { Money } from '../money/money';
import type { PriceRow, Quote, QuoteContext, ShownAnswer } from '../pricing/model';
import { unknownOptions } from '../pricing/unknown-options';
import type { Needs } from './draft';
import { asksEach, type RowContent } from './items';

export interface ItemTerms {
  product: Product;
  form: FieldForm;
  booking: Booking | null;
}

/** What the field engine makes of the shared answers, or of one row's. */
export interface Reading {
  visible: Set<string>;
  answers: Answers;
  shown: ShownAnswer[];
  /** By field id. */
  errors: Record<string, string>;
  extras: Needs['extras'];
}

/** One garment of a row. Only a kit has more than one. */
export interface QuotedPiece {
  part: number;
  product: Product;
  variationId: number | null;
  choices: Choices;
  rows: PriceRow[];
  /** Only for a kit. */
  share: KitShare | null;
}

export interface QuotedRow extends Reading {
  purchasable: boolean;
  isNumbered: boolean;
  price: Money;
  /** By `pieceKeys`. Null while one of this player's garments cannot be had. */
  pieces: Map<string, QuotedPiece> | null;
}

export interface QuotedItem {
  shared: Reading;
  rows: QuotedRow[];
  quote: Quote;
}

/** Names each of an item's groups by its product, in a way that a new quote of the item repeats. */
export function pieceKeys(groups: readonly { productId: number; leads: boolean }[]): string[] {
  const names = groups.map(({ productId, leads }) => `${productId} ${leads}`);
  return names.map((name, at) => `${name} ${names.slice(0, at).filter((other) => other === name).length}`);
}

/** Quotes each row as a line of its own, so that the results are in the rows' order. */
export function quoteRows(
  { product, form, booking }: ItemTerms,
  context: QuoteContext,
  answers: Answers,
  contents: readonly RowContent[],
): QuotedItem {
  const lines = contents.map(({ quantity, variationId, choices, answers: own }) => ({
    ...{ quantity, variationId, choices },
    units: asksEach(form) ? Array.from({ length: quantity }, () => own) : [],
  }));
  const group: Group = { answers, lines };
  const quote = quoteKit(product, form, group, { ...context, basePrice: chosenSlot(booking, answers)?.cost });
  const errors = { ...quote.errors, ...unknownOptions(form, group, quote, context.wording) };
  const errorsAt = (unit: number | null) =>
    Object.fromEntries(
      form.fields.flatMap(({ id, scope }) => {
        const message = (scope === 'unit') === (unit !== null) && errors[inputName(id, unit)];
        return message ? [[id, message]] : [];
      }),
    );
  const shownAt = groupBy(quote.shownAnswers, ({ unit }) => unit);
  const ofKit = form.kit ? piecesOfKit(product, form, quote, context) : null;

  let next = 1;
  const rows = quote.lines.map(({ units: [unit], quantity, variationId, choices, purchasable }, at): QuotedRow => {
    const first = next;
    next += quantity;
    const [key = ''] = pieceKeys([{ productId: product.id, leads: true }]);
    const piece = { part: 0, product, variationId, choices, rows: unit?.rows ?? [], share: null };
    return {
      ...{ purchasable, isNumbered: Boolean(unit?.number), price: unit?.price ?? 0, errors: errorsAt(first) },
      visible: new Set(unit?.visible.map(({ id }) => id)),
      answers: quote.group.lines[at]?.units[0] ?? {},
      shown: shownAt.get(first) ?? [],
      extras: quote.draws.flatMap(({ id, quantity: each, ...draw }) =>
        'first' in draw && draw.first === first ? { id, quantity: each } : [],
      ),
      pieces: form.kit ? (ofKit?.[at] ?? null) : new Map([[key, piece]]),
    };
  });
  const shared = {
    ...{ answers: quote.group.answers, shown: shownAt.get(null) ?? [], errors: errorsAt(null) },
    visible: new Set(quote.visible.map(({ id }) => id)),
    extras: quote.draws.flatMap(({ id, quantity, ...draw }) => ('once' in draw ? { id, quantity } : [])),
  };
  return { shared, rows, quote };
}

function piecesOfKit(
  product: Product,
  form: FieldForm,
  whole: Quote,
  context: QuoteContext,
): (Map<string, QuotedPiece> | undefined)[] {
  const { kit } = form;
  if (!kit) return [];
  // One player whose part is no longer made must not stop the others from being changed.
  const isDressed = whole.lines.map(({ units: [unit] }) =>
    kit.parts.every(({ optional }, at) => optional || unit?.pieces?.some(({ part }) => part === at)),
  );
  const dressed = <Line>(lines: Line[]) => lines.filter((_, at) => isDressed[at]);
  const quote = { ...whole, lines: dressed(whole.lines), group: { ...whole.group, lines: dressed(whole.group.lines) } };
  const shares = splitKit(product, form, quote, context) ?? [];
  const keys = pieceKeys(shares.map((share) => ({ productId: share.product.id, leads: share.origin.leads })));
  const byPlayer = quote.lines.map(() => new Map<string, QuotedPiece>());
  for (const [at, share] of shares.entries()) {
    const garments = share.quote.lines.flatMap(({ units, variationId, choices }) =>
      units.map(({ rows }) => ({ variationId, choices, rows })),
    );
    for (const [index, garment] of garments.entries()) {
      const player = (share.origin.players[index] ?? 0) - 1;
      const pieces = quote.lines[player]?.units[0]?.pieces;
      const part = pieces?.find((piece) => goodsOf(kit, piece).product.id === share.product.id)?.part ?? 0;
      byPlayer[player]?.set(keys[at] ?? '', { ...garment, part, product: share.product, share });
    }
  }
  return isDressed.map((is) => (is ? byPlayer.shift() : undefined));
}
