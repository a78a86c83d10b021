import { expect, it } from 'vitest';
import { answers, context, jerseyForm, stock } from '../pricing/quote.fixture';
import { verdictOf } from './arrange';
import { reviewRoster } from './review';
import { rosterOf } from './roster';
import { brief, layout, product, say } from './roster.fixture';

const player = (player_number: string, size = 'm', player_name = 'BO') => ({
  size,
  answers: answers({ player_name, player_number }),
});
const squad = (count: number, size = 'm') => Array.from({ length: count }, (_, at) => player(String(at + 1), size));
const CRESTED = answers({
  team_name: 'RIVER HAWKS',
  add_crest: ['yes'],
  crest: { files: [{ id: 'a', name: 'a.png', size: 9 }] },
});

function review(players, { goods = {}, inCart = [], taken = [] } = {}) {
  const roster = { choices: {}, answers: CRESTED, players };
  return reviewRoster({ product: { ...product, ...goods }, form: jerseyForm }, roster, context, { inCart, taken });
}

it('prices eighteen players as a line for each size, with one crest fee', () => {
  const { total, sizes, errors, nextTier } = review([player('50', '2xl'), ...squad(16), player('51', '2xl')]);
  expect([total, nextTier, verdictOf(errors, say)]).toEqual([128_910, null, null]);
  expect(sizes).toEqual([
    { name: 'M', count: 16 },
    { name: '2XL', count: 2 },
  ]);
});

it('puts each error on the row that has it, though units go by size', () => {
  const { errors, count } = review([
    player('123', '2xl'),
    player('', '', ''),
    player('1'),
    player('2', ''),
    player('3', 's'),
  ]);
  expect(count).toBe(4);
  expect(Object.fromEntries(errors.players)).toEqual({
    0: { fields: { player_number: expect.stringContaining('2') } },
    3: { size: 'Choose the size.', fields: {} },
    4: { size: 'S is not available with these choices.', fields: {} },
  });
  expect(verdictOf(errors, say)).toBe('3 rows need a look first, starting with row 1.');
});

it('holds back a doubtful row, and a roster with nobody on it', () => {
  expect(
    verdictOf(
      review([player('1'), { ...player('2'), doubts: [{ cell: ':row', reason: 'Why?', seen: '' }] }]).errors,
      say,
    ),
  ).toBe('Row 2 needs a look first.');
  expect(review([player('', '', '')])).toMatchObject({ total: 0, errors: { whole: 'Add at least one player.' } });
});

it('warns of repeated and taken numbers, and keeps 00 apart from 0', () => {
  const { repeats } = review(
    ['7', '0', '00', '7', '', '', '9'].map((number) => player(number)),
    { taken: ['9'] },
  );
  expect(Object.fromEntries(repeats)).toEqual({
    0: '2 players have number 7.',
    3: '2 players have number 7.',
    6: 'Someone on the team already has number 9.',
  });
});

it('counts what the cart already holds against stock and towards the next tier', () => {
  const variations = product.variations.map((each) => ({ ...each, stock: { ...stock(5), holderId: each.id } }));
  const { shortages, nextTier } = review([...squad(4), player('9', '2xl')], {
    goods: { variations },
    inCart: [{ variationId: 2, quantity: 2 }],
  });
  expect(shortages).toEqual(['M: only 3 left in stock, and the roster needs 4.']);
  expect(nextTier).toEqual({ count: 5, size: null, saving: 500 });
});

it('names the size that is nearest a tier, where each counts apart', () => {
  const { nextTier } = review([...squad(2), ...squad(5, '2xl')], { goods: { tiersCount: 'line' } });
  expect(nextTier).toEqual({ count: 1, size: '2XL', saving: 500 });
});

it('reads the same players back from the group', () => {
  const { quote } = review([player('00', '2xl', "O'NEIL"), player('0')]);
  expect(rosterOf(layout, quote.group).players.map(brief)).toEqual(['BO|0|m', "O'NEIL|00|2xl"]);
});
