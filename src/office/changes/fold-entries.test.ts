import { expect, it } from 'vitest';
import type { ChangeEntry } from '~/core/orders/change';
import { foldEntries } from './fold-entries';

const navy = (number: number, more = {}): ChangeEntry => ({
  ...{ kind: 'changed', subject: `Jersey, item ${number}`, label: 'Colour', was: 'Red', now: 'Navy', amount: 0 },
  ...more,
});

it('says once what many garments share, with their numbers and all of their amounts', () => {
  const size = navy(2, { label: 'Size', was: 'M', now: 'L' });
  const address = navy(0, { kind: 'address', subject: 'Shipping address' });
  const entries = [
    navy(1, { amount: 500 }),
    navy(2),
    size,
    navy(3),
    navy(5, { amount: 250 }),
    navy(10),
    navy(9),
    address,
  ];
  expect(foldEntries(entries)).toEqual([
    navy(0, { subject: 'Jersey, items 1–3, 5, 9–10', amount: 750 }),
    size,
    address,
  ]);
});

it.each([
  ['two garments', [navy(1), navy(2, { label: 'Size' }), navy(2)]],
  ['other products', [navy(1), navy(2), navy(3, { subject: 'Shorts, item 3' })]],
  ['other old values', [navy(1), navy(2), navy(3, { was: 'White' })]],
  ['two products of one name', [navy(1), navy(2), navy(1)]],
  ['garments that leave', [1, 2, 3].map((number) => navy(number, { kind: 'removed' }))],
])('leaves %s as they are', (_, entries) => {
  expect(foldEntries(entries)).toEqual(entries);
});

it('names no one wearer for many garments', () => {
  const entries = ['Ava', 'Ben', 'Cy'].map((wearer, at) => navy(at + 1, { wearer }));
  expect(foldEntries(entries)).toEqual([navy(0, { subject: 'Jersey, items 1–3' })]);
  expect(foldEntries(entries.slice(1))).toEqual(entries.slice(1));
});
