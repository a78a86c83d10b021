import type { Settings } from '../settings/schema';
import type { CheckoutPhrase } from '../text/checkout';
import type { Say } from '../text/wording';
import { formatWallClock } from '../time/format';
import { dayAt } from '../time/zone';
import { addWorkingDays, dispatchDate } from './dispatch';

type Calendar = Pick<Settings, 'time_zone' | 'working_days'>;

/** What decides the day on which a parcel leaves, whenever work on it may begin. */
export interface DispatchTerms {
  /** Working days to make. */
  usualDays: number;
  /** Fewer than usual only where a deadline lets it be hurried. */
  fewestDays: number;
  /** The last day, as `2026-03-09`, on which it can leave and meet its deadlines. */
  leaveBy: string | null;
}

/** What can be promised of an order that is not made until its money has come, or its proof is approved. */
export interface AfterPayment {
  /** Only where a proof is to be approved: whether that is all, or the money is awaited too. */
  approval?: 'alone' | 'with-payment';
  /** The most working days from then to dispatch. */
  days: number;
  /** The last day on which the money can come for a deadline to be met, where that needs saying. */
  payBy: string | null;
  /** That day has passed. */
  isTooLate: boolean;
}

const laterOf = (day: string, other: string) => (day.localeCompare(other) > 0 ? day : other);

/** The usual day for work that begins at `start`, or as much sooner as a deadline needs and the making allows. */
export function dispatchDayFrom(start: number, terms: DispatchTerms, { time_zone, working_days }: Calendar): string {
  const { usualDays, fewestDays, leaveBy } = terms;
  const usual = dispatchDate(start, time_zone, usualDays, working_days);
  if (leaveBy === null || leaveBy >= usual) return usual;
  const soonest = dispatchDate(start, time_zone, fewestDays, working_days);
  return laterOf(leaveBy, soonest);
}

/** `keptUntil` is the last day for the money in any case, so a later one is not worth naming. */
export function afterPayment(
  now: number,
  terms: DispatchTerms,
  calendar: Calendar,
  keptUntil: string | null,
): AfterPayment {
  const { time_zone, working_days } = calendar;
  const { fewestDays, leaveBy } = terms;
  const day = dispatchDayFrom(now, terms, calendar);
  if (leaveBy === null) return { days: terms.usualDays, payBy: null, isTooLate: false };

  let days = fewestDays;
  while (dispatchDate(now, time_zone, days, working_days) < day) days += 1;
  if (day > leaveBy) return { days, payBy: null, isTooLate: true };
  const today = dayAt(now, time_zone);
  const last = addWorkingDays(leaveBy, -fewestDays, working_days);
  // Money that comes on a day off does as well as on the working day before it.
  const payBy = laterOf(last, today);
  return { days, payBy: keptUntil !== null && payBy >= keptUntil ? null : payBy, isTooLate: false };
}

type DateWriting = Pick<Settings, 'date_format' | 'language'>;

const written = (day: string, { date_format, language }: DateWriting) =>
  formatWallClock(new Date(day), date_format, language);

/** Names no day for an order that waits for its money. */
export function dispatchWords(
  when: string | AfterPayment,
  pickup: boolean,
  say: Say<CheckoutPhrase>,
  settings: DateWriting,
): string {
  if (typeof when === 'string') return say(pickup ? 'collect' : 'dispatch', { date: written(when, settings) });
  if (when.approval) {
    const event = say(when.approval === 'alone' ? 'proofApproved' : 'proofApprovedAndPaid');
    return say(pickup ? 'collectAfter' : 'dispatchAfter', { count: Math.max(1, when.days), event });
  }
  if (when.days === 0) return say(pickup ? 'collectOncePaid' : 'dispatchOncePaid');
  return say(pickup ? 'collectAfterPayment' : 'dispatchAfterPayment', { count: when.days });
}

/** Empty unless the shopper's own date depends on when they pay. */
export function payByWords(wait: AfterPayment | null, say: Say<CheckoutPhrase>, settings: DateWriting): string {
  const isProof = wait?.approval === 'alone';
  if (wait?.isTooLate) return say(isProof ? 'approvedTooLate' : 'paidTooLate');
  return wait?.payBy ? say(isProof ? 'approveBy' : 'payBy', { date: written(wait.payBy, settings) }) : '';
}
