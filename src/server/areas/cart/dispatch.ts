import { deadlinesOf } from '~/core/fields/deadline';
import { dispatchDate, leadDays } from '~/core/orders/dispatch';
import type { DispatchTerms } from '~/core/orders/dispatch-terms';
import type { Context } from '../../platform/context';
import type { PricedGroup } from './priced';

/** The terms of each group that has something to send. */
function termsByGroup(
  { settings }: Context,
  groups: readonly PricedGroup[],
): (DispatchTerms & { group: PricedGroup })[] {
  return groups.flatMap((group) => {
    const { product, form, quote, lines, extras } = group;
    const answered = quote.shownAnswers.map(({ fieldId }) => fieldId);
    const leads = [...lines.map(({ item }) => ({ product, item })), ...extras]
      .filter(({ item }) => !item.virtual)
      .map((sent) => leadDays(sent.product.meta, answered, settings.lead_days));
    if (leads.length === 0) return [];
    const usualDays = Math.max(...leads);
    const deadlines = deadlinesOf(form, quote.group, settings.working_days);
    const fewestDays = Math.min(usualDays, ...deadlines.map(({ makeDays }) => makeDays ?? usualDays));
    const [leaveBy = null] = deadlines.map((deadline) => deadline.leaveBy).sort();
    return { group, usualDays, fewestDays, leaveBy };
  });
}

/** An order leaves in one parcel, so its slowest product and its first deadline count. Null with nothing to send. */
export function dispatchTermsOf(ctx: Context, groups: readonly PricedGroup[]): DispatchTerms | null {
  const all = termsByGroup(ctx, groups);
  if (all.length === 0) return null;
  return {
    usualDays: Math.max(...all.map(({ usualDays }) => usualDays)),
    fewestDays: Math.max(...all.map(({ fewestDays }) => fewestDays)),
    leaveBy: all.flatMap(({ leaveBy }) => leaveBy ?? []).sort()[0] ?? null,
  };
}

/** The groups whose deadline the parcel would miss, each with the group that holds it up. */
export function missedDeadlines(
  ctx: Context,
  groups: readonly PricedGroup[],
): [late: PricedGroup, slow: PricedGroup][] {
  if (!groups.some(({ form }) => form.fields.some(({ deadline }) => deadline))) return [];
  const all = termsByGroup(ctx, groups).sort((a, b) => b.fewestDays - a.fewestDays);
  const [slowest] = all;
  if (!slowest) return [];
  const soonest = dispatchDate(ctx.now(), ctx.settings.time_zone, slowest.fewestDays, ctx.settings.working_days);
  return all.filter(({ leaveBy }) => leaveBy && leaveBy < soonest).map(({ group }) => [group, slowest.group]);
}
