import { deadlinesOf } from '~/core/fields/deadline';
import { dispatchDate, leadDays } from '~/core/orders/dispatch';
import type { Context } from '../../platform/context';
import type { PricedGroup } from './priced';

/** When a group that has something to send can leave. Days are written as `2026-03-09`. */
interface Timing {
  group: PricedGroup;
  usual: string;
  /** Sooner than usual only where a deadline lets it be hurried. */
  soonest: string;
  leaveBy: string | undefined;
}

function timingsOf({ settings, now }: Context, groups: readonly PricedGroup[]): Timing[] {
  const after = (days: number) => dispatchDate(now(), settings.time_zone, days, settings.working_days);
  return groups.flatMap((group) => {
    const { product, form, quote, lines, extras } = group;
    const answered = quote.shownAnswers.map(({ fieldId }) => fieldId);
    const leads = [...lines.map(({ item }) => ({ product, item })), ...extras]
      .filter(({ item }) => !item.virtual)
      .map((sent) => leadDays(sent.product.meta, answered, settings.lead_days));
    if (leads.length === 0) return [];
    const lead = Math.max(...leads);
    const deadlines = deadlinesOf(form, quote.group, settings.working_days);
    const hurried = Math.min(lead, ...deadlines.map(({ makeDays }) => makeDays ?? lead));
    const usual = after(lead);
    const [leaveBy] = deadlines.map((deadline) => deadline.leaveBy).sort();
    return { group, usual, soonest: hurried < lead ? after(hurried) : usual, leaveBy };
  });
}

/** An order leaves in one parcel, so its slowest product sets the day, unless a deadline needs an earlier one. */
export function dispatchDay(ctx: Context, groups: readonly PricedGroup[]): string | null {
  const timings = timingsOf(ctx, groups);
  const last = (days: string[]) => days.sort().at(-1) ?? '';
  const [wanted = ''] = [
    last(timings.map(({ usual }) => usual)),
    ...timings.flatMap(({ leaveBy }) => leaveBy ?? []),
  ].sort();
  return last([wanted, ...timings.map(({ soonest }) => soonest)]) || null;
}

/** The groups whose deadline the parcel would miss, each with the group that holds it up. */
export function missedDeadlines(
  ctx: Context,
  groups: readonly PricedGroup[],
): [late: PricedGroup, slow: PricedGroup][] {
  if (!groups.some(({ form }) => form.fields.some(({ deadline }) => deadline))) return [];
  const timings = timingsOf(ctx, groups).sort((a, b) => b.soonest.localeCompare(a.soonest));
  const [slowest] = timings;
  if (!slowest) return [];
  return timings
    .filter(({ leaveBy }) => leaveBy && leaveBy < slowest.soonest)
    .map(({ group }) => [group, slowest.group]);
}
