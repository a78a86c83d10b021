import { expect, it } from 'vitest';
import { DIGITS, LATIN_CAPITALS } from './alphabets';
import { fontShortfall } from './font-shortfall';
import { rangesOf } from './fonts';

const NAME = { label: 'Name', options: [], numeric: false };
const NUMBER = { label: 'Number', options: [], numeric: true };
const ROLE = { label: 'Role', options: ['Coach', 'No. 1'], numeric: false };

it.each([
  [DIGITS, true, NUMBER, null],
  [LATIN_CAPITALS, true, NAME, null],
  [LATIN_CAPITALS, true, NUMBER, 'digits'],
  ['12345678', true, NUMBER, '0 9'],
  [DIGITS, true, NAME, 'letters from A to Z'],
  [LATIN_CAPITALS.replace('Q', ''), true, NAME, 'Q'],
  [LATIN_CAPITALS, false, NAME, 'small letters'],
  [`${LATIN_CAPITALS} `, true, ROLE, '. 1'],
])('tells what a font of %s lacks (capitals: %s)', (held, capitals, field, lacked) => {
  const told = fontShortfall({ name: 'Club', ranges: rangesOf([...held]) }, { capitals }, field);
  expect(told).toEqual(
    lacked && expect.stringContaining(`Club has no ${lacked}. Shoppers cannot order any “${field.label}”`),
  );
});
