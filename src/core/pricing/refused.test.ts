import { expect, it } from 'vitest';
import { withEarliestDays } from '../fields/deadline';
import { context, optionsForm, quote } from './quote.fixture';

const SHOP = { time_zone: 'UTC+7', working_days: [1, 2, 3, 4, 5], lead_days: 2, date_format: 'F j', language: 'en' };
const rush = (days: string) => ({ type: 'custom', formula: `${days} - {today.days} < 7 ? 15 : 0`, fee: true }) as const;
const BY = { id: 'by', type: 'date', deadline: { makeDays: 1, transitDays: 2 } } as const;

// It is Monday 2 March, so the first day on offer is the 5th.
it.each([
  ['2026-03-05', 1500, false],
  ['2026-03-04', 0, true],
  ['2020-01-03', 0, true],
  ['soon', 0, true],
])('a needed-by date of %s has a rush fee of %i', (by, fee, isRefused) => {
  const own = [{ ...BY, price: rush('{days}') }];
  const apart = [BY, { id: 'rush', type: 'statictext', value: 'Rush', price: rush('{field.by.days}') } as const];
  for (const fields of [own, apart]) {
    const { summary, visible, errors } = quote(withEarliestDays(optionsForm(fields), {}, SHOP, context.now), { by });
    expect([summary.fee, summary.total, visible.at(-1)?.price]).toEqual([fee, 6495 + fee, fee]);
    expect('by' in errors).toBe(isRefused);
  }
});

it.each([
  ['40', 6000],
  ['41', 0],
  ['1', 0],
])('a number of %s, where 2 to 40 are offered, costs %i', (eyelets, options) => {
  const price = { type: 'multiply', amount: 150 } as const;
  const form = optionsForm([{ id: 'eyelets', type: 'number', constraints: { min: 2, max: 40 }, price }]);
  expect(quote(form, { eyelets }).summary.options).toBe(options);
});

it('a name that is only too long is still priced, so that the total does not jump as it is typed', () => {
  const price = { type: 'fixed', amount: 600 } as const;
  const form = optionsForm([{ id: 'name', type: 'text', constraints: { maxLength: 3 }, price }]);
  expect(quote(form, { name: 'JORDAN' }).summary.options).toBe(600);
});
