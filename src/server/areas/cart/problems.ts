import { availableUnits } from '~/core/catalog/stock';
import { storeState } from '~/core/clubs/schedule';
import { type Answers, type Upload, uploadIds } from '~/core/fields/answers';
import type { Field, Scope } from '~/core/fields/model';
import { groupBy } from '~/core/lists/group-by';
import { sum } from '~/core/money/money';
import { bookingText } from '~/core/text/bookings';
import { cartText } from '~/core/text/cart';
import { cartEditText } from '~/core/text/cart-edit';
import { clubText } from '~/core/text/clubs';
import { uploadText } from '~/core/text/uploads';
import { translator } from '~/core/text/wording';
import type { Context } from '../../platform/context';
import { writeSlot } from '../bookings';
import { missedDeadlines } from './dispatch';
import type { PricedCart, PricedGroup } from './priced';

/** Why each group that cannot be ordered as it stands cannot, by its id. */
export function problemsOf(ctx: Context, cart: Omit<PricedCart, 'problems'>, lost: Upload[]): Map<number, string> {
  const say = translator(cartText, ctx.settings);
  const sayBooking = translator(bookingText, ctx.settings);
  const problems = new Map(cart.withdrawn.map(({ id }) => [id, say('unavailable')]));
  const blame = (groupIds: number[], problem: string) => {
    for (const id of groupIds) problems.set(id, problem);
  };

  for (const { item, name, units, groupIds } of cart.demand.values()) {
    const count = availableUnits(item.stock);
    if (units > count) blame(groupIds, say(count === 0 ? 'soldOut' : 'shortStock', { name, count, wanted: units }));
  }
  for (const { start, places, left, groupIds } of cart.places) {
    if (places <= left) continue;
    const details = { when: writeSlot(ctx, start), count: left, wanted: places };
    blame(groupIds, sayBooking(left === 0 ? 'taken' : 'short', details));
  }
  for (const [late, slow] of missedDeadlines(ctx, cart.sold)) {
    const names = { name: late.product.name, slow: slow.product.name };
    blame([late.stored.id], translator(cartEditText, ctx.settings)('missesDeadline', names));
  }
  for (const group of cart.groups) {
    const { stored, product, quote } = group;
    if (hasLostAnswer(group)) blame([stored.id], translator(cartEditText, ctx.settings)('fieldGone'));
    const outdated = fieldWithLostOption(group);
    if (outdated) blame([stored.id], translator(cartEditText, ctx.settings)('optionGone', { label: outdated.label }));
    const gone = lost.find(({ id }) => uploadIds(quote.group).includes(id));
    if (gone) blame([stored.id], translator(uploadText, ctx.settings)('gone', { name: gone.name }));
    const [reason] = Object.values(quote.errors);
    if (reason) blame([stored.id], say('checkAnswers', { reason }));
    if (product.soldIndividually && (cart.unitsByProduct.get(product.id) ?? 0) > 1) {
      blame([stored.id], say('onlyOne', { name: product.name }));
    }
  }
  for (const { stored, sale } of cart.groups) {
    const state = sale && storeState(sale.store, ctx.now());
    if (!sale || state === 'open') continue;
    blame(
      [stored.id],
      translator(clubText, ctx.settings)(state === 'closed' ? 'closed' : 'notOpen', { club: sale.club.name }),
    );
  }
  // The limit also counts those that are parts of kits.
  const limited = cart.sold.filter(({ product }) => product.soldIndividually);
  for (const alike of groupBy(limited, ({ product }) => product.id).values()) {
    if (sum(alike.map(({ quote }) => quote.quantity)) <= 1) continue;
    blame(
      alike.map(({ stored }) => stored.id),
      say('onlyOne', { name: alike[0].product.name }),
    );
  }
  return problems;
}

/** The engine passes over an option that is no longer offered, but the shopper who chose it has to be told. */
function fieldWithLostOption({ stored, form }: PricedGroup): Field | undefined {
  const sheets = [stored.answers, ...stored.lines.flatMap(({ units }) => units)];
  return form.fields.find(({ id, options }) =>
    sheets.some((answers) => answers[id]?.options?.some((chosen) => !options.some(({ value }) => value === chosen))),
  );
}

/** An answer whose field was deleted, renamed or is now asked another way would be missing from the order. */
function hasLostAnswer({ stored, form }: PricedGroup): boolean {
  const isLost = (answers: Answers, scope: Scope) =>
    Object.keys(answers).some((id) => !form.fields.some((field) => field.id === id && field.scope === scope));
  return (
    isLost(stored.answers, 'shared') || stored.lines.some(({ units }) => units.some((unit) => isLost(unit, 'unit')))
  );
}
