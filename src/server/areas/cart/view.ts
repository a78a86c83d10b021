import {
  type CartGroupView,
  type CartView,
  EMPTY_CART,
  type GroupView,
  type LineView,
  type Unanswered,
} from '~/core/cart/view';
import { productPath } from '~/core/catalog/paths';
import { LIMITS } from '~/core/fields/limits';
import { type Field, type FieldForm, takesInput } from '~/core/fields/model';
import { isPartFieldId, PLAYER_COLOR_ID } from '~/core/kits/field-ids';
import { blankOf } from '~/core/lettering/proof';
import { sum } from '~/core/money/money';
import { speaksOfTeam, takesRoster } from '~/core/roster/offered';
import { isBlank, layoutOf, rosterOf } from '~/core/roster/roster';
import { describeChoices } from '~/core/variations/choose';
import type { Context } from '../../platform/context';
import { fingerprint } from '../../platform/tokens';
import { letteringWarnings } from '../lettering';
import { priceCart } from './price';
import type { PricedCart, PricedGroup } from './priced';
import type { StoredGroup } from './store';

/** Whether the quantity is set by numbered units or a formula, and not by the shopper. */
export function hasBoundQuantity({ form, quote }: PricedGroup): boolean {
  return form.quantityFormula !== null || quote.lines.some(({ units }) => units.some(({ number }) => number !== null));
}

/** Custom fields can be edited in the cart when the shop allows it, and always on a product page or where they set prices. */
export function editableFields({ settings }: Context, form: FieldForm, onProductPage = false): Field[] {
  const custom = form.fields.filter((field) => field.kind === 'B' && takesInput(field));
  return onProductPage || settings.editable || custom.some(({ rules }) => rules.length > 0) ? custom : [];
}

/** What an order freezes. Hidden inputs are among its answers, marked `internal`. */
export function groupView({ product, quote, lines, lettering }: PricedGroup, cart: PricedCart): GroupView {
  return {
    productId: product.id,
    name: product.name,
    path: productPath(product),
    answers: quote.shownAnswers.filter(({ line }) => line === null),
    fees: quote.fees,
    total: quote.total,
    ...(lettering && { lettering }),
    lines: lines.map(({ key, item, quote: line }, index): LineView => {
      const { holderId, quantity, status, backorders } = item.stock;
      const asked = cart.demand.get(holderId)?.units ?? 0;
      return {
        key,
        variationId: line.variationId,
        sku: item.sku || product.sku,
        picture: product.variations.find(({ id }) => id === item.id)?.picture ?? product.pictures[0] ?? null,
        choices: describeChoices(product, line.choices),
        quantity: line.quantity,
        answers: quote.shownAnswers.filter((answer) => answer.line === index),
        rows: line.rows,
        total: line.total,
        backordered: quantity === null ? status === 'onbackorder' : backorders === 'notify' && asked > quantity,
        ...(lettering && blankOf(lettering, line.choices)),
      };
    }),
  };
}

export function cartView(ctx: Context, cart: PricedCart): CartView {
  const groups = [
    ...cart.groups.map((group) => pricedView(ctx, group, cart)),
    ...cart.withdrawn.map((group) => withdrawnView(group, cart)),
  ].sort((a, b) => a.id - b.id);
  return {
    groups,
    count: sum(groups.flatMap(({ lines }) => lines.map(({ quantity }) => quantity))),
    subtotal: cart.subtotal,
    unitsByProduct: Object.fromEntries(cart.unitsByProduct),
    hash: groups.length > 0 ? fingerprint(JSON.stringify(groups)) : '',
    revision: cart.revision,
  };
}

/** The cart of a visitor, or an empty one for a browser with no session. */
export async function viewCart(ctx: Context, cartId: string | undefined): Promise<CartView> {
  return cartId ? cartView(ctx, await priceCart(ctx, cartId)) : EMPTY_CART;
}

/** A roster counts no row that has neither a size nor an answer, so saving one would drop such units from the cart. */
function fitsRoster({ product, form, quote }: PricedGroup): boolean {
  const layout = layoutOf(product, form);
  return !rosterOf(layout, quote.group).players.some((player) => isBlank(layout, player));
}

/** A kit's parts are left out: without an answer they follow the player's own size and colour. */
function unansweredIn(ctx: Context, { form, quote }: PricedGroup): Unanswered[] {
  const answered = new Set(quote.shownAnswers.map(({ fieldId, unit }) => `${fieldId} ${unit}`));
  const units = quote.lines.flatMap((line) => line.units);
  return editableFields(ctx, form, true).flatMap(({ id: fieldId }) => {
    const open = units.flatMap(({ number, visible }) => {
      const asked = visible.find(({ id }) => id === fieldId);
      return asked && number !== null && !answered.has(`${fieldId} ${number}`) ? { number, label: asked.label } : [];
    });
    const [first] = open;
    if (!first || isPartFieldId(fieldId)) return [];
    return { fieldId, label: first.label, units: open.map(({ number }) => number) };
  });
}

function pricedView(ctx: Context, group: PricedGroup, cart: PricedCart): CartGroupView {
  const view = groupView(group, cart);
  // Only a roster asks each player's colour.
  const hasOwnColors = group.quote.shownAnswers.some(({ fieldId }) => fieldId === PLAYER_COLOR_ID);
  const maxQuantity = hasBoundQuantity(group) || group.product.soldIndividually ? null : LIMITS.unitsInLine;
  return {
    ...view,
    ...(view.lettering && { warnings: letteringWarnings(ctx, view) }),
    ...(group.form.kit && { lettered: letteredParts(ctx, group, cart) }),
    id: group.stored.id,
    editable: editableFields(ctx, group.form).map(({ id }) => id),
    customFields: editableFields(ctx, group.form, true).map(({ id }) => id),
    unanswered: unansweredIn(ctx, group),
    reopens: !hasOwnColors && group.lines.length === 1 && group.form.fields.some(takesInput),
    hasRoster: (group.quote.quantity > 1 || hasOwnColors) && takesRoster(group) && fitsRoster(group),
    ofPlayers: speaksOfTeam(group.form, ctx.settings),
    problem: cart.problems.get(group.stored.id) ?? null,
    answers: view.answers.filter(({ internal }) => !internal),
    lines: view.lines.map((line) => ({
      ...line,
      maxQuantity,
      answers: line.answers.filter(({ internal }) => !internal),
    })),
  };
}

function letteredParts(ctx: Context, { stored }: PricedGroup, cart: PricedCart): CartGroupView['lettered'] & object {
  const open = <Holder extends Pick<LineView, 'answers'>>(holder: Holder): Holder => ({
    ...holder,
    answers: holder.answers.filter(({ internal }) => !internal),
  });
  return cart.sold
    .filter(({ kit, lettering }) => kit?.id === stored.id && lettering)
    .map((part) => {
      const view = groupView(part, cart);
      return { ...open(view), lines: view.lines.map(open), warnings: letteringWarnings(ctx, view) };
    });
}

function withdrawnView({ id, productId, name, lines }: StoredGroup, cart: PricedCart): CartGroupView {
  const blank = { sku: '', picture: null, choices: [], answers: [], rows: [], total: 0, backordered: false };
  return {
    id,
    productId,
    name,
    path: null,
    answers: [],
    fees: [],
    editable: [],
    customFields: [],
    unanswered: [],
    reopens: false,
    hasRoster: false,
    ofPlayers: false,
    total: 0,
    problem: cart.problems.get(id) ?? null,
    lines: lines.map(({ key, variationId, quantity }) => ({ ...blank, key, variationId, quantity, maxQuantity: null })),
  };
}
