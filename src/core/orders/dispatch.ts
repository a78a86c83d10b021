import { DAY, wallClock } from '../time/zone';

const LONGEST_LEAD = 365;

/**
 * The working days that a product takes to make: its `lead_days` value, or the shop's. A value such as
 * `lead_days_rush` takes over when the field named `rush` was answered; of several, the longest counts.
 */
export function leadDays(meta: Record<string, string>, answered: readonly string[], shopDefault: number): number {
  const read = (key: string) => (/^\d+$/.test(meta[key]?.trim() ?? '') ? [Number(meta[key])] : []);
  const byField = answered.flatMap((name) => read(`lead_days_${name}`));
  return Math.min(byField.length > 0 ? Math.max(...byField) : (read('lead_days')[0] ?? shopDefault), LONGEST_LEAD);
}

/** The day, as `2026-03-09`, that lies `days` working days after today in the shop's zone. Sunday is weekday 0. */
export function dispatchDate(now: number, zone: string, days: number, workingDays: readonly number[]): string {
  let day = wallClock(now, zone);
  let left = days;
  while (left > 0 || !workingDays.includes(day.getUTCDay())) {
    day = new Date(day.getTime() + DAY);
    if (workingDays.includes(day.getUTCDay())) left -= 1;
  }
  return day.toISOString().slice(0, 10);
}

/** Counts working days on from a day, or back from it. A day off first gives way to the working day before it. */
export function addWorkingDays(from: string, days: number, workingDays: readonly number[]): string {
  let day = new Date(from);
  const step = (direction: number) => {
    do day = new Date(day.getTime() + direction * DAY);
    while (!workingDays.includes(day.getUTCDay()));
  };
  if (!workingDays.includes(day.getUTCDay())) step(-1);
  for (let left = Math.abs(days); left > 0; left -= 1) step(Math.sign(days));
  return day.toISOString().slice(0, 10);
}
