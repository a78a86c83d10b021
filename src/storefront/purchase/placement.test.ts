import { expect, test } from 'vitest';
import { areaOf, unitsLead } from './placement';

const field = (id, scope, shownBy = null) => ({
  id,
  scope,
  condition: shownBy && { action: 'show', anyOf: [[{ field: shownBy }]] },
});
const form = (name, quantityFormula = null) => ({
  fields: [field('team', 'shared'), field('number', 'unit'), name],
  quantityFormula,
});

test.each([
  ['nothing', form(field('name', 'unit')), false, true],
  ['another field of the unit', form(field('name', 'unit', 'number')), false, true],
  ['the size', form(field('name', 'unit', 'attribute')), false, true],
  ['a shared answer', form(field('name', 'unit', 'team')), false, false],
  ['a formula for the quantity', form(field('name', 'unit'), '{field.team.value}'), false, false],
  ['a booked slot', form(field('name', 'unit')), true, false],
])('units that depend on %s stand before or after the shared options', (_, fields, booked, lead) => {
  expect(unitsLead(fields, booked)).toBe(lead);
});

test('the location setting moves only custom fields that name no other area', () => {
  expect(areaOf({ kind: 'B', area: 'before-button' }, 'after-button')).toBe('after-button');
  expect(areaOf({ kind: 'B', area: 'before-variations' }, 'after-button')).toBe('before-variations');
  expect(areaOf({ kind: 'A', area: 'before-button' }, 'after-button')).toBe('before-button');
});
