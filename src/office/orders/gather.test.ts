import { expect, it } from 'vitest';
import { gatherGoods, gatherPrices } from './gather';

const unit = (number, more = {}) => ({ number, count: 1, state: 'to-make', refunded: false, ...more });
const goods = (size, ...units) => ({ sku: '', choices: [size], units, answers: [], backordered: false });
const counted = (...lines) => gatherGoods(lines).map(({ choices, units }) => [choices[0], units.map((u) => u.number)]);

it('counts a size once, and apart from what was taken off', () => {
  const off = unit(3, { state: 'removed', refunded: true });
  expect(counted(goods('L', unit(1)), goods('M', unit(2), off), goods('L', unit(4)), goods('M', unit(5)))).toEqual([
    ['L', [1, 4]],
    ['M', [2, 5]],
    ['M', [3]],
  ]);
});

it('still counts what was refunded after it left, and the goods of a cancelled order', () => {
  const line = goods('M', unit(1, { state: 'shipped', refunded: true }), unit(2, { state: 'removed' }));
  expect(counted(line)).toEqual([['M', [1, 2]]]);
});

const row = (kind, each, count) => ({ kind, fieldId: null, label: kind, each, count, amount: each * count });
const priced = (value, quantity, ...rows) => ({ key: value, choices: [{ name: 'Size', value }], quantity, rows });

it('adds up the rows of one size at one price, and no others', () => {
  const others = [priced('L', 1, row('base', 5000, 1)), priced('M', 1, row('base', 5500, 1)), priced('M', 1)];
  expect(
    gatherPrices([
      priced('M', 2, row('base', 5000, 2), row('option', 600, 1)),
      ...others,
      priced('M', 3, row('base', 5000, 3), row('option', 600, 2), row('option', 700, 1)),
    ]),
  ).toEqual([priced('M', 5, row('base', 5000, 5), row('option', 600, 3), row('option', 700, 1)), ...others]);
});
