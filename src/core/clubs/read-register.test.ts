import { expect, it } from 'vitest';
import { readRegister } from './read-register';

const club = {
  squads: [
    { key: 'u12', name: 'Under 12' },
    { key: 'u14', name: 'Under 14' },
  ],
  sizes: ['YM', 'S', 'M', 'L'].map((name) => ({ name, value: name, color: null })),
};
const read = (text: string) => readRegister(text, club, 'u12', { language: 'en', text: {} });
const rowsOf = (text: string) =>
  read(text).entries.map(({ name, squad, number, size, reasons }) =>
    [name, squad, number, size, reasons.length > 0 ? '?' : ''].filter(Boolean).join('|'),
  );

it.each([
  ['names alone', 'Ava Cole\nBen Ruiz\nZoë O’Neil', ['Ava Cole|u12', 'Ben Ruiz|u12', 'Zoë O’Neil|u12']],
  [
    'chat lines',
    'Ava Cole #7 medium\nBen Ruiz 00\nKai Lee U14 9 L',
    ['Ava Cole|u12|7|M', 'Ben Ruiz|u12|00', 'Kai Lee|u14|9|L'],
  ],
  ['squads as headings', 'Under 14:\nAva Cole 7\nU12\nBen Ruiz 8', ['Ava Cole|u14|7', 'Ben Ruiz|u12|8']],
  [
    'a sheet with a title, a split name and a squad column',
    'Hawks 2027\nFirst name\tSurname\tName on back\tSquad\tNo.\tSize\nAva\tCole\tCOLEY\tU14\t7\tyouth medium\nBen\tRuiz\t\t\t9\t',
    ['Ava Cole|u14|7|YM', 'Ben Ruiz|u12|9'],
  ],
  [
    'a table with no header',
    'Ava Cole, Under 14, 7, M\nBen Ruiz, Under 14, 9, L',
    ['Ava Cole|u14|7|M', 'Ben Ruiz|u14|9|L'],
  ],
  ['a squad that the club lacks, as a doubt', 'Name,Squad\nAva Cole,U16\nBen Ruiz,u14', ['Ava Cole|?', 'Ben Ruiz|u14']],
  [
    'a heading for a squad that the club lacks, as a doubt',
    'U14\nBen Ruiz 8\nU16:\nAva Cole 7',
    ['Ben Ruiz|u14|8', 'Ava Cole|7|?'],
  ],
  [
    'two numbers or a strange size, as doubts',
    'Ava Cole 5 or 6 M\nBen Ruiz 9 5XL',
    ['Ava Cole|u12|M|?', 'Ben Ruiz|u12|9|?'],
  ],
])('reads %s', (_, text, rows) => {
  expect(rowsOf(text)).toEqual(rows);
});

it('names each line that it passes over', () => {
  expect(read('Hawks 2027\nName,Number\nAva Cole,7').notes).toEqual([expect.stringContaining('Hawks 2027')]);
});
