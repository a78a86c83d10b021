import { expect, it } from 'vitest';
import { readRosterText } from './read-roster';
import { brief, layout, say } from './roster.fixture';

const players = (text: string) => readRosterText(layout, text, say).players.map(brief);

it.each([
  ['Jones-7-XL', 'Jones|7|xl'],
  ['Lee-Park-#00-M', 'Lee-Park|00|m'],
  ['Diaz #9 L.', 'Diaz|9|l'],
  ['Smith: 23 L', 'Smith|23|l'],
  ['Name: Ruiz, Number: 8, Size: Large', 'Ruiz|8|l'],
  ['Bo - no number - XXL', 'Bo||2xl?'],
  ['Mum: Kai 12 L', 'Kai|12|l?'],
  ['Smith (goalie) 1 L', 'Smith|1|l?'],
  ['Smith? 1 L', 'Smith?|1|l?'],
  ['Ng 👍 3 M', 'Ng|3|m?'],
  ['[12/03/2026, 18:04] Dana: 14 L', 'Dana|14|l?'],
  ['[12/03/2026, 18:04] Dana: XXL, #14', 'Dana|14|2xl?'],
  ['[12/03/2026, 18:04] Dana: Al 14 L', 'Al|14|l'],
])('reads the message %j as %s', (line, player) => {
  expect(players(line)).toEqual([player]);
});

it('reads the answers to a sign-up form, which are headed by its questions', () => {
  const questions = [
    'Timestamp',
    'What is your name?',
    'What is your phone number?',
    'What name do you want on your jersey?',
    'Which number would you like?',
    'What size are you?',
    'What size shorts?',
  ];
  const answers = ['1/2/2027 10:00', 'Ada Smith', '555 0100', 'Smitty', '00', 'Large', 'Small'];
  expect(players([questions, answers].map((row) => row.join('\t')).join('\n'))).toEqual(['Smitty|00|l']);
});

it('takes the name from a column that is headed only “Last”', () => {
  expect(players('First,Last,Jersey #,Jersey Size\nAda,Smith,3,M')).toEqual(['Smith|3|m']);
});
