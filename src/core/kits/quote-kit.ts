import { currentPrice, tierPrice, tiersFor } from '../catalog/price';
import type { Choices, Product } from '../catalog/product';
import { type Answers, type Group, inputName } from '../fields/answers';
import type { FieldForm } from '../fields/model';
import { type Money, sum } from '../money/money';
import { basePriceOf } from '../pricing/base-price';
import type { LineQuote, PriceRow, Quote, QuoteContext, QuotedProduct, UnitQuote } from '../pricing/model';
import { quoteGroup } from '../pricing/quote';
import { convertedPrice, floorRow, lineRows, totalOf } from '../pricing/rows';
import { fieldText } from '../text/fields';
import { kitText } from '../text/kits';
import { translator } from '../text/wording';
import { describeChoices, findVariation } from '../variations/choose';
import { PLAYER_COLOR_ID, partFieldId } from './field-ids';
import type { Kit, Piece } from './model';
import { withPartAnswers } from './part-answers';
import { asker, unansweredForParts } from './part-fields';
import { goodsOf, type Misfit, type Outfit, outfitter } from './pieces';

type KitProduct = QuotedProduct & Pick<Product, 'attributes'>;

/** `quoteGroup` for any product. For a kit it also finds each player's garments, and prices those that cost more. */
export function quoteKit(product: KitProduct, form: FieldForm, group: Group, context: QuoteContext): Quote {
  const { kit } = form;
  if (!kit) return quoteGroup(product, form, group, context);
  const say = translator(kitText, context.wording);
  const outfitOf = outfitter(product, kit, group.answers, say);
  const players = sum(group.lines.map(({ quantity }) => quantity));
  const counted = players + (context.unitsElsewhere ?? 0);

  const sumOf = ({ pieces }: Outfit): Money | null => {
    const required = pieces.filter(({ part }) => !kit.parts[part]?.optional);
    if (required.length < kit.parts.filter(({ optional }) => !optional).length) return null;
    return sum(required.map((piece) => ownPrice(kit, piece, counted, context.now)));
  };
  const linePrice = kit.summed ? (choices: Choices) => sumOf(outfitOf(choices, {})) : undefined;
  // The parts' fields come with the named values that they read.
  const meta = Object.assign({}, ...kit.parts.flatMap(({ goods }) => goods.map((each) => each.product.meta)));
  const ofKit = { ...context, linePrice, asks: asker(kit, outfitOf) };
  const quote = quoteGroup({ ...product, meta: { ...meta, ...product.meta } }, form, group, ofKit);

  const outfits = quote.lines.map(({ choices, units }, line) =>
    units.map((_, at) => outfitOf(choices, quote.group.lines[line]?.units[at] ?? {})),
  );
  const takers = kit.parts.map((_, at) =>
    outfits.flat().filter(({ pieces }) => pieces.some(({ part }) => part === at)),
  );

  /** Null when the kit is not sold in this player's colour. */
  const kitPrice = (outfit: Outfit, line: LineQuote): Money | null => {
    if (kit.summed) return sumOf(outfit) ?? line.basePrice;
    if (product.variations.length === 0) return line.basePrice;
    const units = { line: line.quantity, group: quote.quantity };
    const { basePrice, purchasable } = basePriceOf(product, findVariation(product, outfit.choices), units, context);
    return purchasable ? basePrice : null;
  };
  const report = ({ message, fieldIds }: Misfit, { number }: UnitQuote) => {
    const [field] = fieldIds.flatMap((id) => form.fields.filter((each) => each.id === id));
    quote.errors[field ? inputName(field.id, field.scope === 'unit' ? number : null) : 'quantity'] ??= message;
  };
  const optionalRows = ({ pieces }: Outfit) =>
    pieces.flatMap((piece): PriceRow[] => {
      const { part } = goodsOf(kit, piece);
      if (!part.optional) return [];
      const amount = part.price ?? ownPrice(kit, piece, takers[piece.part]?.length ?? 0, context.now);
      return [{ kind: 'option', label: part.name, fieldId: partFieldId(part), amount }];
    });

  const sayField = translator(fieldText, context.wording);
  const lines = quote.lines.map((line, index): LineQuote => {
    const units = line.units.map((unit, at): UnitQuote => {
      const outfit = outfits[index]?.[at] ?? outfitOf(line.choices, {});
      const price = line.purchasable ? kitPrice(outfit, line) : line.basePrice;
      if (line.purchasable) for (const misfit of outfit.misfits) report(misfit, unit);
      if (price === null) {
        const choice = describeChoices(product, outfit.choices).map(({ value }) => value);
        const message = say('notMade', { part: product.name, choice: choice.join(', ') });
        report({ message, fieldIds: [PLAYER_COLOR_ID] }, unit);
      }
      const rows = [...unit.rows];
      const amount = convertedPrice(price ?? line.basePrice, form) - convertedPrice(line.basePrice, form);
      if (amount !== 0) rows.push({ kind: 'option', label: say('difference'), fieldId: null, amount });
      rows.push(...floorRow(totalOf(rows), sayField), ...optionalRows(outfit));
      return { ...unit, rows, price: totalOf(rows), pieces: outfit.pieces };
    });
    const rows = lineRows(units);
    return { ...line, units, rows, total: totalOf(rows) };
  });

  // The engine passes over an option that is not offered, and the player would get another size than was asked for.
  const checkKept = (asked: Answers | undefined, kept: Answers | undefined, unit: number | null) => {
    for (const { id, label, part, scope } of form.fields) {
      if (!part || (scope === 'unit') !== (unit !== null) || kept?.[id] || !asked?.[id]?.options?.some(Boolean))
        continue;
      quote.errors[inputName(id, unit)] = say('unknownAnswer', { label });
    }
  };
  checkKept(group.answers, quote.group.answers, null);
  for (const [line, { units }] of lines.entries()) {
    for (const [at, { number }] of units.entries()) {
      if (number !== null) checkKept(group.lines[line]?.units[at], quote.group.lines[line]?.units[at], number);
    }
  }

  const added = sum(lines.map(({ total }) => total)) - sum(quote.lines.map(({ total }) => total));
  const total = quote.total + added;
  const summary = { ...quote.summary, options: quote.summary.options + added, total };
  const errors = { ...unansweredForParts(kit, form, { ...quote, lines }, context.wording), ...quote.errors };
  return withPartAnswers(kit, form, { ...quote, errors, lines, summary, total });
}

/** What a garment costs by itself, when so many are bought. */
export function ownPrice(kit: Kit, piece: Piece, units: number, now: number): Money {
  const { product, item } = goodsOf(kit, piece);
  return tierPrice(currentPrice(item.prices, now) ?? 0, tiersFor(product, item), units);
}
