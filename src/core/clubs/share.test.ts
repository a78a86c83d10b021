import { expect, it } from 'vitest';
import { splitUnit } from '../orders/units';
import { unitShares } from './share';

const unit = (amount: number, more = {}) => ({
  group: 0,
  number: 1,
  count: 1,
  amount,
  discount: 0,
  taxes: [],
  creditId: null,
  ...more,
});
const sharesOf = (share, units, { taxIncluded = false, kit = undefined } = {}) =>
  unitShares({ groups: [0, 1, 2].map(() => ({ storeItem: { id: 1, share }, kit })), units, totals: { taxIncluded } });
const [EIGHT, TENTH] = [{ amount: 800 }, { percent: '10' }];

it.each([
  ['an amount, whatever is printed', EIGHT, unit(6900, { taxes: [500] }), false, 800],
  ['a percentage, without tax', TENTH, unit(5200, { taxes: [377] }), false, 520],
  ['a percentage of a price that includes tax', TENTH, unit(6000, { taxes: [1000] }), true, 500],
  ['an amount in full where the price includes tax', EIGHT, unit(6000, { taxes: [1000] }), true, 800],
  ['an amount less the coupon’s part', EIGHT, unit(6900, { discount: 1725 }), false, 600],
  ['a percentage after the coupon', TENTH, unit(5200, { discount: 1300 }), false, 390],
  ['an amount in full when staff waived a change', EIGHT, unit(6900, { discount: 600, waived: 600 }), false, 800],
  ['nothing on what was free', EIGHT, unit(6900, { discount: 6900 }), false, 0],
  ['no more than the item brought in', EIGHT, unit(840, { taxes: [140] }), true, 700],
])('gives %s', (_, rule, sold, taxIncluded, share) => {
  expect(sharesOf(rule, [sold], { taxIncluded })).toEqual([share]);
});

it('moves no cent when a pile is cut', () => {
  const pile = unit(3 * 3335, { count: 3 });
  expect(sharesOf(TENTH, [pile])).toEqual([3 * 334]);
  expect(sharesOf(TENTH, splitUnit(pile, [2, 1]))).toEqual([668, 334]);
});

it('lets a kit earn once, over the garments that a change has left it', () => {
  const kit = { id: 1, players: [1] };
  const [jersey, shorts] = [unit(6000), unit(2000, { group: 1 })];
  expect(sharesOf(EIGHT, [jersey, shorts], { kit })).toEqual([600, 200]);
  const swapped = [{ ...jersey, creditId: 1, removed: true }, shorts, unit(6000, { group: 2 })];
  expect(sharesOf(EIGHT, swapped, { kit })).toEqual([0, 200, 600]);
});
