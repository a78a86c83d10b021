import * as v from 'valibot';
import { MOST_PAY_DAYS } from '~/core/payments/terms';
import { isDay } from '~/core/time/is-day';
import { text, whole } from '../platform/inputs';

export const payDaysInput: v.GenericSchema<number | null> = v.nullable(whole('The days to pay', 0, MOST_PAY_DAYS));

/** Text that stands on one line of an invoice. */
export function lineInput(name: string, most: number): v.GenericSchema<string> {
  return v.pipe(
    text(name, most),
    v.transform((typed) => typed.replace(/[\s\p{Cc}]+/gu, ' ').trim()),
  );
}

/** A day that the calendar has, as `2026-03-09`, or nothing. */
export function dayInput(name: string): v.GenericSchema<string> {
  return v.pipe(
    v.string(),
    v.check((day) => day === '' || isDay(day), `${name} must be a date.`),
  );
}
