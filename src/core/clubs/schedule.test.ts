import { expect, it } from 'vitest';
import { nextClose } from './schedule';

const SUNDAY_EVENINGS = { opensAt: 0, closesAt: null, cutoff: { weekday: 0, time: '20:00' } };
const next = (from: string, times = {}) =>
  new Date(nextClose({ ...SUNDAY_EVENINGS, ...times }, Date.parse(from), 'America/Los_Angeles')).toISOString();

it('keeps a weekly cut-off at its time on the shop’s clock, also as the clocks change', () => {
  expect(next('2027-03-08T03:59:59Z')).toBe('2027-03-08T04:00:00.000Z');
  expect(next('2027-03-08T04:00:00Z')).toBe('2027-03-15T03:00:00.000Z');
});

it('has no cut-off before the store opens, or after it closes', () => {
  expect(next('2027-03-01T12:00:00Z', { opensAt: Date.parse('2027-03-16') })).toBe('2027-03-22T03:00:00.000Z');
  expect(next('2027-03-09T12:00:00Z', { closesAt: Date.parse('2027-03-10') })).toBe('2027-03-10T00:00:00.000Z');
});
