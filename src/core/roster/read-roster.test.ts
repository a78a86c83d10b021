import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { customForm, jerseyForm } from '../pricing/quote.fixture';
import { readRosterText } from './read-roster';
import { UnreadableRoster } from './reader';
import { layoutOf } from './roster';
import { brief, layout, say, sizeAttribute } from './roster.fixture';

const read = (text: string, of = layout) => readRosterText(of, text, say);
const uses = (text: string) => read(text).columns.map(({ use }) => use);
const players = (text: string, of = layout) => read(text, of).players.map(brief);

describe('the same three players', () => {
  it.each([
    ['with tabs', "Name\tNumber\tSize\nSmith\t23\tL\nO'Neil\t00\tM\nDe la Cruz\t7\t2XL"],
    [
      'with commas and quotes',
      '"Name","Number","Size"\r\n"Smith","23","L"\r\n"O\'Neil","00","M"\r\n"De la Cruz",7,2XL\r\n',
    ],
    ['with semicolons', "\ufeffsep=;\nName;Number;Size\nSmith;23;L\nO'Neil;00;M\nDe la Cruz;7;2XL"],
    [
      'in a Markdown table',
      "| Name | No. | Size |\n|---|---|---|\n| Smith | 23 | L |\n| O'Neil | 00 | M |\n| De la Cruz | 7 | 2XL |",
    ],
    ['under headings in another order', "SHIRT SIZE,Jersey #,Surname\nL,23,Smith\nM,00,O'Neil\n2XL,7,De la Cruz"],
    ['under the template’s headings', "Player name,Player number,Size\nSmith,23,L\nO'Neil,'00,M\nDe la Cruz,#7,2XL"],
    ['with no header', "Smith,23,L\nO'Neil,00,M\nDe la Cruz,7,2XL"],
    ['with no header, in another order', "L\t23\tSmith\nM\t00\tO'Neil\n2XL\t7\tDe la Cruz"],
    ['each in an order of its own', "Smith, 23, L\nM, O'Neil, 00\n7, 2XL, De la Cruz"],
    ['beside a count of the rows', "1,Smith,23,L\n2,O'Neil,00,M\n3,De la Cruz,7,2XL"],
    ['beside a headed count of the rows', "No.,Name,Jersey No,Size\n1,Smith,23,L\n2,O'Neil,00,M\n3,De la Cruz,7,2XL"],
    [
      'under a title, with blank rows',
      "Hawks, spring\n\n,,\nName,Number,Size,,\n\nSmith,23,L,,\n,,\nO'Neil,00,M\nDe la Cruz,7,2XL\n\n",
    ],
    ['under a title and no header', "Under 12 team:\nSmith;23;L\nO'Neil;00;M\nDe la Cruz;7;2XL"],
    ['with the header repeated', "Name,Number,Size\nSmith,23,L\nSize,Name,Number\nM,O'Neil,00\n2XL,De la Cruz,7"],
    ['inside a code fence', "```csv\nSmith,23,L\nO'Neil,00,M\nDe la Cruz,7,2XL\n```"],
    ['with sizes in words', "Smith,23,Large\nO'Neil,00,med.\nDe la Cruz,7,XXL"],
    ['with odd spaces', " Smith\u00a0,\u200e23 , L\nO'Neil , 00,M\rDe  la Cruz,7,2 XL"],
    ['as chat lines', "Smith #23 L\nO'Neil 00 medium\n#7 De la Cruz xxl"],
    ['as a list', "1. Smith - 23 - L\n2) O'Neil (00) size M\n• De la Cruz no. 7, extra extra large"],
    [
      'as copied messages',
      "[12/03/2026, 18:04] Dana: Smith #23 L\n[12/03/2026, 18:09] Kim: O'Neil#00 M\n12/03/26, 6:15 PM - Al: De la Cruz / 7 / 2X",
    ],
    ['as a table and chat lines', "Name,Number,Size\nSmith,23,L\nO'Neil #00 M\nDe la Cruz 7 2XL"],
  ])('are read %s', (_, text) => {
    expect(players(text)).toEqual(['Smith|23|l', "O'Neil|00|m", 'De la Cruz|7|2xl']);
  });
});

it.each([
  ['Smith 0 L\nJones 00 L\nLee 07 L', ['Smith|0|l', 'Jones|00|l', 'Lee|07|l']],
  ['Name,Number,Size\nSmith,="00",L', ['Smith|00|l']],
  ['1. Smith, 23, L\n- Lee, 5, M\nKim 8, S', ['Smith|23|l', 'Lee|5|m', 'Kim|8|s']],
  ['Smith 2 XL', ['Smith|2|xl']],
  ['L. Smith 23 M', ['L. Smith|23|m']],
  ['Al Smith 23 M', ['Al Smith|23|m']],
  ['Smith, J. 23 M', ['Smith, J.|23|m']],
  ['Smith L', ['Smith||l?']],
  ['#23 adult small', ['|23|s']],
  ['Small,4,L\nLong,5,M\nLarge,6,S\nLee,7,S\nKim,8,M', ['Small|4|l', 'Long|5|m', 'Large|6|s', 'Lee|7|s', 'Kim|8|m']],
  ['Name,Number,Size\nSmall,4,L\n,5,M\nLee,,S', ['Small|4|l', '|5|m?', 'Lee||s?']],
  ['"Smith, Jr.",23,L\n"Tank" Jones,5,M\nLee,6,S', ['Smith, Jr.|23|l', '"Tank" Jones|5|m?', 'Lee|6|s']],
  ['=SUM(A1),1,L\n<b>Bo</b>,2,M', ['=SUM(A1)|1|l?', '<b>Bo</b>|2|m?']],
  ['Nguye\u0302\u0303n 8 S', ['Nguyễn|8|s']],
])('reads %j', (text, expected) => {
  expect(players(text)).toEqual(expected);
});

it.each([
  ['Smith 23', 'Smith|23|?', 'No size was found.'],
  ['Smith', 'Smith||?', 'No size was found.'],
  ['Smith 23 3XL', 'Smith|23|?', '“3XL” is not one of the sizes.'],
  ['Smith 23 YM', 'Smith|23|?', '“YM” is not one of the sizes.'],
  ['Smith 23 youth large', 'Smith|23|?', '“youth large” is not one of the sizes.'],
  ['Name,Number,Size\nSmith,23,M/L', 'Smith|23|?', '“M/L” is not one of the sizes.'],
  ['Smith 23 M or L', 'Smith|23|?', 'More than one word could be the size: “M”, “L”.'],
  ['Smith 23 or 32 L', 'Smith||l?', 'There is more than one number.'],
  ['23. Smith L', 'Smith||l?', '23 may or may not be the player’s number.'],
  ['Smith 23 L thanks', 'Smith|23|l?', 'may not be part of it'],
  ['Smith x2 23 L', 'Smith|23|l?', 'may not be part of it'],
  ['Smith 2023 L', 'Smith||l?', 'may not be part of it'],
  ['Smith,23,L,paid', 'Smith|23|l?', 'may not be part of it'],
  ['Name,Number,Size\nSmith,23,L,paid', 'Smith|23|l?', 'There is no place for “paid”.'],
  ['Name,Number,Size\nSmith,#DIV/0!,L', 'Smith||l?', 'The cell shows the error #DIV/0!.'],
  ['Kit Harris 12', 'Kit Harris|12|?', 'No size was found.'],
  ['Eli youth 26 L', 'Eli|26|?', '“youth L” is not one of the sizes.'],
  ['[6:05 PM, 12/28/2026] Max Roe: number 14, size M', 'Max Roe|14|m?', 'this is its sender'],
  ['Name,Number,Size,Qty\nSmith,23,L,2', 'Smith|23|l?', 'The quantity is 2'],
  ['Name,Number,Size\n"Smith,23,L', '"Smith|23|l?', 'A quotation mark is not closed.'],
])('marks %j as doubtful, and keeps what it can', (text, kept, reason) => {
  const [player, ...others] = read(text).players;
  expect([brief(player), others]).toEqual([kept, []]);
  expect(player.doubts.map((doubt) => doubt.reason).join(' ')).toContain(reason);
  expect(player.line).toContain(kept.split('|')[0]);
});

it('gives each doubt to its cell', () => {
  const rows = read('Smith 23\nLee 5 or 6 S\nSmith 24 huge\nBen is 21 large\nKim M').players;
  expect(rows.map(({ doubts }) => doubts.map(({ cell }) => cell))).toEqual([
    [':size'],
    ['player_number', 'player_name'],
    [':size', 'player_name'],
    ['player_name'],
    ['player_number'],
  ]);
});

it('names each title that it passes over, and says what became of each column', () => {
  expect(read('Hawks 2027\nFirst name,Last name,Phone,Number,Size\nAda,Smith,555 0100,23,L')).toMatchObject({
    players: [{ answers: { player_name: { text: 'Smith' } } }],
    notes: ['“Hawks 2027” was taken as a title.'],
    columns: [
      { heading: 'First name', sample: 'Ada', use: '' },
      { heading: 'Last name', use: 'player_name' },
      { heading: 'Phone', use: '' },
      { heading: 'Number', use: 'player_number' },
      { heading: 'Size', use: ':size' },
    ],
  });
});

it.each([
  'Name,Surname',
  'First name,Last name',
  'Vorname,Name',
  'Prénom,Nom',
  'Nombre,Apellidos',
  'Nome,Cognome',
  'Nome,Sobrenome',
  'Voornaam,Naam',
])('takes the surname of %s', (headings) => {
  expect(uses(`${headings},Size\nAda,Smith,M`)).toEqual(['', 'player_name', ':size']);
});

it('marks an empty cell that most rows fill, and counts those of a column that most leave empty', () => {
  const sheet = 'Name,Number,Size\nLee,,M\nKim,,S\n,4,L';
  expect(players(sheet)).toEqual(['Lee||m', 'Kim||s', '|4|l?']);
  expect(read(sheet).notes).toEqual(['Player number is empty for 2 players.']);
  expect(players('Lee XL\n#4 M\nTom L\nSam Small\n2 large')).toEqual([
    'Lee||xl?',
    '|4|m?',
    'Tom||l?',
    'Sam||s?',
    '|2|l?',
  ]);
});

it('says so when a header lacks the names, or a lone line above a table may be its title', () => {
  expect(read('Number,Size\n7,M').notes).toEqual(['No column was found for Player name.']);
  expect(read('River Hawks\nBo,7,M').players[0].doubts.at(-1).reason).toContain('If it is a title, remove the row.');
});

it.each([
  ['numbers that may only count the rows', '#,Name,Size\n1,Bo,M\n2,Kim,S', ['Bo|1|m', 'Kim|2|s']],
  ['one of two columns of sizes', 'Name,No.,Size,Size\nBo,7,M,L', ['Bo|7|m']],
  ['numbers under a heading that it does not know', 'Name,Points,Size\nBo,7,M', ['Bo|7|m']],
])('marks %s until the coach confirms the columns', (_, text, rows) => {
  expect(players(text)).toEqual(rows.map((row) => `${row}?`));
  expect(readRosterText(layout, text, say, { uses: uses(text) }).players.map(brief)).toEqual(rows);
});

it('never takes the last letter of a range for a size', () => {
  const sized = layoutOf({ attributes: [sizeAttribute('Youth S', 'Youth M', 'Adult S', 'Adult M')] }, jerseyForm);
  const sizes = ['kids M', 'boys m', 'Mens M', 'men’s M', 'Adult S', 'YouthS', 'kids', 'adults', 'MENS'];
  expect(sizes.map((size) => read(`Bo 7 ${size}`, sized).players[0].size)).toEqual([
    'youth m',
    'youth m',
    'adult m',
    'adult m',
    'adult s',
    'youth s',
    '',
    '',
    '',
  ]);
});

it('goes by the product’s own sizes', () => {
  const sized = (...names: string[]) => layoutOf({ attributes: [sizeAttribute(...names)] }, jerseyForm);
  expect(players('Ann 1 YM\nBo kids 2 large\nCy 3 M\nKinder:\nDan 4 M', sized('Youth M', 'Youth L', 'Medium'))).toEqual(
    ['Ann|1|youth m', 'Bo|2|youth l', 'Cy|3|medium', 'Dan|4|youth m'],
  );
  expect(players('Bo #10 12\nKim 7 size 10\nLee 10\nJo 10 12', sized('10', '12'))).toEqual([
    'Bo|10|12',
    'Kim|7|10',
    'Lee||10?',
    'Jo||?',
  ]);
});

it('reads a player’s other fields by their labels', () => {
  const form = customForm([
    { id: 'name', type: 'text', scope: 'unit' },
    {
      id: 'sleeve',
      type: 'select',
      scope: 'unit',
      options: [
        { value: 'ls', label: 'Long' },
        { value: 'ss', label: 'Short' },
      ],
    },
    { id: 'captain', type: 'checkbox', scope: 'unit' },
  ]);
  const rows = read('Captain,Name,Sleeve\nx,Bo,long\nno,Kim,none at all', layoutOf({ attributes: [] }, form)).players;
  expect(rows).toMatchObject([
    { answers: { captain: { options: ['yes'] }, sleeve: { options: ['ls'] } } },
    {
      answers: { captain: { options: [] } },
      doubts: [{ cell: 'sleeve', reason: '“none at all” is not a choice for sleeve.' }],
    },
  ]);
});

it.each([
  ['nothing', ' \n,,\n', 'No players were found.'],
  ['a header alone', 'Name,Number,Size', 'No players were found.'],
  [
    'eleven tables',
    Array.from({ length: 11 }, (_, at) => `Name,Size,Week ${at}\nBo,M`).join('\n'),
    '10 different headers',
  ],
  ['501 players', 'Bo 1 M\n'.repeat(501), 'at most 500 players'],
  ['50,000 players', 'Bo 1 M\n'.repeat(50_000), 'at most 500 players'],
  ['a megabyte', 'x'.repeat(1_000_000), 'far more text'],
  ['a roster on one line', 'Bo,1,M,'.repeat(200), 'Put each player on a line of their own.'],
])('refuses %s', (_, text, message) => {
  expect(() => read(text)).toThrow(message);
});

it('takes 500 players', () => {
  expect(read(`Title\nName,Number,Size\n${'Bo,1,M\n\n'.repeat(500)}`).players).toHaveLength(500);
});

it('accounts for every line below a first player, whatever it holds', () => {
  const word = fc.constantFrom('Bo', 'L', 'xl', '#', '23', '00', ',', ';', '\t', ' ', '-', '.', '(', 'é', 'no.', "'");
  const line = fc.array(word, { maxLength: 8 }).map((words) => `Q${words.join('')}`);
  fc.assert(
    fc.property(fc.array(line, { maxLength: 8 }), (lines) => {
      expect(read(['Smith 23 L', ...lines].join('\n')).players).toHaveLength(lines.length + 1);
    }),
    { seed: 1 },
  );
});

it('throws nothing but its own refusal', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), (text) => {
      try {
        expect(read(text).players.length).toBeGreaterThan(0);
      } catch (error) {
        expect(error).toBeInstanceOf(UnreadableRoster);
      }
    }),
    { seed: 1 },
  );
});

it('does not call a first line with a number and a size a title', () => {
  const [first] = read('Ben is 21 large\nLee, 5, M\nKim, 8, S').players;
  expect(first.doubts.map(({ cell }) => cell)).toEqual(['player_name']);
});
