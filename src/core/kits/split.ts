import type { Product } from '../catalog/product';
import type { Answers } from '../fields/answers';
import type { FieldForm } from '../fields/model';
import { groupBy } from '../lists/group-by';
import { sum } from '../money/money';
import type { Draw, LineQuote, PriceRow, Quote, QuoteContext, ShownAnswer } from '../pricing/model';
import { lineRows, totalOf } from '../pricing/rows';
import { layoutOf } from '../roster/roster';
import { kitText } from '../text/kits';
import { translator } from '../text/wording';
import type { Kit, KitOrigin, PartProduct, Piece } from './model';
import { goodsOf } from './pieces';
import { bearerOf, sharesOf } from './shares';
import { noteOf, PART_OF_ID, wearerOf } from './wearer';

/** All of a kit's garments that are one product, quoted as if they had been bought as that product. */
export interface KitShare extends PartProduct {
  quote: Quote;
  origin: Omit<KitOrigin, 'id'>;
}

interface Garment {
  piece: Piece;
  player: number;
  rows: PriceRow[];
  answers: Answers;
  /** Whether an answer's charge is on this garment, and not on another of the player's. */
  bears(fieldId: string): boolean;
}

type Context = Pick<QuoteContext, 'now' | 'wording' | 'unitsElsewhere'>;

/**
 * Cuts a kit's quote into one for each product in it, which together cost the same. An order keeps these, so stock, tax,
 * the job and refunds deal with each garment alone. Null for any other product, and while a player lacks a garment.
 */
export function splitKit(product: Product, form: FieldForm, quote: Quote, context: Context): KitShare[] | null {
  const { kit } = form;
  const garments = kit && garmentsOf(product, kit, form, quote, context);
  if (!kit || !garments) return null;
  const say = translator(kitText, context.wording);
  const { name, number } = layoutOf(product, form);
  const naming = [name, number].flatMap((field) => field?.id ?? []);
  const answersOf = groupBy(quote.shownAnswers, ({ unit }) => unit);
  const kitLines = quote.group.lines.map(({ variationId, choices, quantity }) => ({ variationId, choices, quantity }));

  const sorted = garments.toSorted((a, b) => a.piece.part - b.piece.part || a.piece.goods - b.piece.goods);
  return [...groupBy(sorted, ({ piece }) => `${piece.part} ${piece.goods}`).values()].map((own, position) => {
    const { part: _part, item: _item, ...goods } = goodsOf(kit, own[0].piece);
    const leads = own[0].piece.part === 0;
    const fieldIds = shownFieldIds(kit, form, goods, leads);
    const namedBy = naming.every((id) => fieldIds.includes(id)) ? [] : naming;
    const byLine = [...groupBy(own, ({ piece }) => JSON.stringify(piece.choices)).values()];
    const players = byLine.flat().map(({ player }) => player);
    const unitOf = new Map(players.map((player, at) => [player, at + 1]));

    // What is charged or sent once for the whole kit goes with its first group.
    const isFirst = position === 0;
    const shown = (unit: number | null, { bears }: Garment) =>
      (answersOf.get(unit) ?? []).flatMap((answer): ShownAnswer[] => {
        if (!fieldIds.includes(answer.fieldId) || (answer.goods && !leads)) return [];
        const sent = answer.goods?.filter(({ once }) => isFirst || unit !== null || !once);
        const fee = (unit === null ? isFirst : leads) ? answer.fee : 0;
        const charge = bears(answer.fieldId) ? answer.charge : 0;
        return sent?.length === 0 ? [] : [{ ...answer, fee, charge, ...(sent && { goods: sent }) }];
      });
    const unitAnswers = byLine.flatMap((alike, line) =>
      alike.flatMap((garment) =>
        [wearerOf(say('wearer'), namedBy, garment.answers) ?? [], shown(garment.player, garment)]
          .flat()
          .map((answer) => ({ ...answer, line, unit: unitOf.get(garment.player) ?? null })),
      ),
    );

    const lines = byLine.map((alike) => lineOf(alike, unitOf));
    const fees = isFirst ? quote.fees : [];
    const goodsTotal = sum(lines.map(({ total }) => total));
    const total = goodsTotal + totalOf(fees);
    const base = totalOf(lines.flatMap(({ rows }) => rows.filter(({ kind }) => kind === 'base')));
    const draws = leads ? drawsOf(quote.draws, players, isFirst) : [];
    return {
      ...goods,
      origin: { productId: product.id, name: product.name, lines: kitLines, players, fieldIds, namedBy, leads },
      quote: {
        ...{ visible: [], errors: {}, breakdown: [], failures: [], lines, fees, total, draws },
        quantity: players.length,
        summary: { product: base, options: goodsTotal - base, fee: totalOf(fees), total },
        shownAnswers: [noteOf(PART_OF_ID, say('partOf'), product.name), ...shown(null, own[0]), ...unitAnswers],
        linked: [...groupBy(draws, ({ id }) => id)].map(([id, alike]) => ({
          id,
          quantity: sum(alike.map(({ quantity }) => quantity)),
        })),
        group: {
          answers: quote.group.answers,
          lines: byLine.map((alike) => {
            const { variationId, choices } = alike[0].piece;
            return { variationId, choices, quantity: alike.length, units: alike.map(({ answers }) => answers) };
          }),
        },
      },
    };
  });
}

function garmentsOf(product: Product, kit: Kit, form: FieldForm, quote: Quote, context: Context): Garment[] | null {
  const say = translator(kitText, context.wording);
  const labelOf = (piece: Piece) => say('share', { kit: product.name, part: goodsOf(kit, piece).part.name });
  const sharing = { kit, form, labelOf, now: context.now, counted: quote.quantity + (context.unitsElsewhere ?? 0) };
  const garments: Garment[] = [];
  let player = 0;
  for (const [line, { units }] of quote.lines.entries()) {
    for (const [at, unit] of units.entries()) {
      const { pieces = [] } = unit;
      if (kit.parts.some(({ optional }, index) => !optional && !pieces.some(({ part }) => part === index))) return null;
      const answers = quote.group.lines[line]?.units[at] ?? {};
      const shares = sharesOf(unit, sharing);
      for (let copy = 0; copy < unit.count; copy += 1) {
        player += 1;
        for (const [index, piece] of pieces.entries()) {
          const bears = (fieldId: string) => bearerOf(kit, pieces, fieldId) === index;
          garments.push({ piece, player, answers, bears, rows: shares[index] ?? [] });
        }
      }
    }
  }
  return garments;
}

/** A garment shows what it asks or prints. The first also shows what no part asks, so that nothing is lost. */
function shownFieldIds({ parts }: Kit, { fields }: FieldForm, goods: PartProduct, leads: boolean): string[] {
  const usedBy = ({ fieldIds, lettering }: PartProduct) => [
    ...fieldIds,
    lettering?.designFieldId,
    ...(lettering?.sides ?? []).flatMap(({ areas }) => areas.flatMap((area) => [area.fieldId, area.inkFieldId])),
  ];
  const own = new Set(usedBy(goods));
  const others = new Set(parts.slice(1).flatMap((part) => (part.optional ? [] : part.goods.flatMap(usedBy))));
  const leading = new Set(parts[0]?.goods.flatMap(usedBy));
  return fields
    .filter(({ id, part, options, wornWith }) => {
      const isLeads = leading.has(id) || !(wornWith || others.has(id)) || options.some(({ product }) => product);
      return !part && (own.has(id) || (leads && isLeads));
    })
    .map(({ id }) => id);
}

function lineOf(alike: readonly [Garment, ...Garment[]], unitOf: ReadonlyMap<number, number>): LineQuote {
  const units = alike.map(({ player, rows }) => {
    return { number: unitOf.get(player) ?? null, count: 1, visible: [], rows, price: totalOf(rows) };
  });
  const rows = lineRows(units);
  const [{ piece, rows: first }] = alike;
  const { variationId, choices } = piece;
  const basePrice = first[0]?.amount ?? 0;
  return {
    variationId,
    choices,
    quantity: units.length,
    purchasable: true,
    basePrice,
    units,
    rows,
    total: totalOf(rows),
  };
}

/** The products chosen in product groups, by the units of a group that these players wear. */
function drawsOf(draws: readonly Draw[], players: readonly number[], isFirst: boolean): Draw[] {
  return draws.flatMap((draw): Draw[] => {
    if ('once' in draw) return isFirst ? [draw] : [];
    const takes = (player: number) => player >= draw.first && player < draw.first + draw.count;
    return players.flatMap((player, at) => (takes(player) ? [{ ...draw, first: at + 1, count: 1 }] : []));
  });
}
