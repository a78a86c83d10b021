import { placeKey } from '~/core/address/address';
import { cleanText } from '~/core/fields/clean';
import { type ProofSide, unitProofs } from '~/core/lettering/proof';
import { answersIn, blankValues, cellsOf, withValues } from '~/core/orders/change-cells';
import type { ChangePage, RowReview, RowValues, ShownRow, TypedChange, TypedRow } from '~/core/orders/shopper-change';
import { unitKey } from '~/core/orders/units';
import { MAX_PLAYERS } from '~/core/roster/roster';
import { rosterText } from '~/core/text/roster';
import { shopperChangeText } from '~/core/text/shopper-changes';
import { translator } from '~/core/text/wording';
import { quoteOn } from '../../areas/cart';
import type { Context } from '../../platform/context';
import type { FormItem, ShopperForm } from '../../views/orders/shopper-form';
import type { Reviewed } from './review-change';

/** A team fits on one page, and a league's order costs a phone no more than a team's. */
const PAGE_ROWS = 25;
/** More rows than this show a proof only once they are changed. */
const FEW_ROWS = 3;
const MOST_NEW_PROOFS = 25;

interface Row {
  item: FormItem;
  shown: ShownRow;
  /** The keys of its units. */
  units: string[];
  /** Its place among the rows of its item's edit; -1 when it is not in it. */
  index: number;
}

type Rows = Pick<ChangePage, 'rows' | 'paging'> & { reviews: Record<string, RowReview> };

/** The rows of the page in hand, and those of other pages that were changed, so that turning a page loses nothing. */
export function changeRows(ctx: Context, form: ShopperForm, typed: TypedChange, reviewed: Reviewed): Rows {
  const all = form.adding === null ? soldRows(ctx, form, reviewed) : lateRows(ctx, form, typed, reviewed);
  const isPaged = form.adding === null && all.length > PAGE_ROWS;
  const found = isPaged ? all.filter((row) => matches(row, typed.search)) : all;
  const pages = isPaged ? Math.max(Math.ceil(found.length / PAGE_ROWS), 1) : 1;
  const page = Math.min(Math.max(typed.page, 1), pages);
  const skipped = (page - 1) * PAGE_ROWS;
  const onPage = isPaged ? found.slice(skipped, skipped + PAGE_ROWS) : all;
  const rows = all.filter((row) => row.index >= 0 || onPage.includes(row));

  const soldProofs = all.length <= FEW_ROWS ? proofsByUnit(form) : new Map<string, ProofSide[]>();
  const withProof = rows.filter(({ index }) => index >= 0).slice(-MOST_NEW_PROOFS);
  const reviews = rows.map((row): [string, RowReview] => {
    const { item, shown, index, units } = row;
    const isOwn = (each: { position: number | null; row: number | null }) =>
      each.position === item.position && each.row === index;
    const fresh = withProof.includes(row)
      ? (reviewed.preview?.proofs.filter((proof) => isOwn(proof) || units.includes(proof.unit)) ?? [])
      : [];
    const sides =
      index >= 0 ? fresh.flatMap((proof) => proof.sides) : units.flatMap((key) => soldProofs.get(key) ?? []);
    const isAsked = (input: string | null) => cellsOf(item.asked).some(({ id }) => id === input || id === `:${input}`);
    const errors = reviewed.problems.filter(isOwn).map(({ input, message }) => [isAsked(input) ? input : '', message]);
    return [
      shown.id,
      {
        visible: visibleIn(ctx, item, shown),
        errors: Object.fromEntries(errors),
        warning: index >= 0 ? repeatedNumber(ctx, row, all) : null,
        proof: sides.filter(({ prints }) => prints.length > 0),
        isChanged: index >= 0,
      },
    ];
  });
  const range = { first: skipped + 1, last: skipped + onPage.length, total: found.length };
  return {
    // The page gets no answer that its form does not ask.
    rows: rows.map(({ item, shown }) => ({ ...shown, ...askedValues(item, shown) })),
    reviews: Object.fromEntries(reviews),
    paging: isPaged ? { search: typed.search, page, pages, ...range } : null,
  };
}

function soldRows(ctx: Context, { items }: ShopperForm, reviewed: Reviewed): Row[] {
  const say = translator(shopperChangeText, ctx.settings);
  return items.flatMap((item) => {
    const { position, asked } = item;
    const edited = reviewed.rows.get(position) ?? [];
    const cells = cellsOf(asked);
    return item.rows.map((sold) => {
      const { number, quantity, lock, units } = sold;
      const index = edited.findIndex((row) => row.number === number);
      const name = sold.label || say('lostItem', { number });
      const shown = {
        ...{ id: `${position}.${number}`, position, number, lock },
        ...withValues(sold, edited[index]),
        label: quantity > 1 ? say('several', { count: quantity, name }) : name,
        seen: Object.fromEntries(cells.map(({ id, read }) => [id, read(sold)])),
      };
      return { item, shown, units, index };
    });
  });
}

function lateRows(ctx: Context, { items: [item], isOpen }: ShopperForm, typed: TypedChange, reviewed: Reviewed): Row[] {
  if (!item || !isOpen) return [];
  const say = translator(shopperChangeText, ctx.settings);
  const { position } = item;
  const posted = typed.rows.filter(({ number }) => number === null).slice(0, MAX_PLAYERS);
  const rows: TypedRow[] = posted.length > 0 ? posted : [{ position, number: null, ...blankValues(item.asked) }];
  return rows.map((row, at) => ({
    item,
    shown: { ...row, id: `${position}.new.${at}`, label: say('newPlayer', { number: at + 1 }), lock: null, seen: {} },
    units: [],
    index: reviewed.rows.get(position)?.indexOf(row) ?? -1,
  }));
}

function askedValues({ asked }: FormItem, values: RowValues): RowValues {
  return cellsOf(asked).reduce<RowValues>((row, { copy }) => copy(row, values), { choices: {}, answers: {} });
}

/** A number is matched whole, so that 7 does not bring 17 and 70. */
function matches({ item, shown }: Row, search: string): boolean {
  const values = cellsOf(item.asked).map(({ show }) => show(shown));
  const words = values.flatMap((value) => value.split(/\s+/));
  return search
    .split(/\s+/)
    .every((word) =>
      /^\d+$/.test(word) ? words.includes(word) : values.some((value) => placeKey(value).includes(placeKey(word))),
    );
}

function proofsByUnit({ order }: ShopperForm): Map<string, ProofSide[]> {
  return new Map(
    order.groups.flatMap((sold, group) =>
      unitProofs(sold).map(({ unit, sides }) => [unitKey({ group, number: unit }), sides]),
    ),
  );
}

function visibleIn(ctx: Context, { offer, asked, rows, ...item }: FormItem, row: ShownRow): RowReview['visible'] {
  const choices = { ...rows[0]?.choices, ...row.choices };
  const answers = { ...item.answers, ...answersIn('shared', asked, row.answers) };
  const group = { answers, lines: [{ variationId: null, choices, quantity: 1, units: [row.answers] }] };
  const quote = quoteOn(ctx, { ...offer, booking: null, lettering: null }, group);
  const own = quote.lines[0]?.units[0]?.visible;
  const visible = own && [...(row.number === rows[0]?.number ? quote.visible : []), ...own];
  return (
    visible
      ?.filter(({ id }) => asked.fields.some((field) => field.id === id))
      .map(({ id, label }) => ({ id, label })) ?? null
  );
}

function repeatedNumber(ctx: Context, row: Row, all: Row[]): string | null {
  const { item, shown } = row;
  const { numberId } = item.asked;
  const numberOf = ({ answers }: RowValues) => (numberId ? cleanText(answers[numberId]?.text) : '');
  const number = numberOf(shown);
  if (number === '' || (numberId && shown.seen[numberId] === number)) return null;
  const others = all.filter((other) => other.item === item && other !== row).map((other) => other.shown);
  const team = shown.number === null ? [...item.rows, ...others] : others;
  return team.some((other) => numberOf(other) === number)
    ? translator(rosterText, ctx.settings)('taken', { number })
    : null;
}
