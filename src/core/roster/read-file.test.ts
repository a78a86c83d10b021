import { expect, it } from 'vitest';
import { openRosterFile } from './read-file';
import { brief, layout, say } from './roster.fixture';
import { sheetXml, workbook } from './workbook.fixture';

const HEADER = ['Name', 'Number', 'Size'];
const read = async (name: string, content, picks?) =>
  (await openRosterFile(layout, new File([content], name), say))(picks);
const players = async (name: string, content) => (await read(name, content)).players.map(brief);

it('reads a CSV as a spreadsheet saves it', async () => {
  expect(await players('team.CSV', '\ufeffName;Number;Size\r\nMüller;00;XXL\r\n')).toEqual(['Müller|00|2xl']);
});

it('reads the sheet that has the players, or the one that is picked, and never a hidden one', async () => {
  const team = sheetXml([['Hawks'], [], HEADER, ['Smith', 23, 'L'], ['Lee', '00', 'M'], ['Kim', 7, 'S']]);
  const sheets = {
    Old: sheetXml([HEADER, ['Ames', 1, 'L'], ['Boyd', 5, 'M'], ['Cole', 9, 'S']]),
    Blank: '',
    Cover: sheetXml([['River Hawks'], ['Fill in the next sheet'], HEADER, ['Doe', 10, 'M']]),
    Team: team,
    Fees: sheetXml([['Due', 40]]),
  };
  const file = workbook(sheets, '', ['Old']);
  const reading = await read('team.xlsx', file);
  expect(reading.players.map(brief)).toEqual(['Smith|23|l', 'Lee|00|m', 'Kim|7|s']);
  expect(reading.sheets).toEqual({ read: 'Team', all: ['Cover', 'Team', 'Fees'] });
  expect((await read('team.xlsx', file, { sheet: 'Cover' })).players.map(brief)).toEqual(['Doe|10|m']);
});

it('marks the cell of a formula that failed', async () => {
  const Team = sheetXml([HEADER, ['Alder', 99, 'L']]).replace('><v>99</v>', ' t="e"><f>1/0</f><v>#DIV/0!</v>');
  const { players: rows } = await read('team.xlsx', workbook({ Team }));
  expect(rows.flatMap(({ doubts = [] }) => doubts)).toEqual([
    { cell: 'player_number', reason: 'The cell shows the error #DIV/0!.', seen: '' },
  ]);
});

it('marks a row that the sheet hides', async () => {
  const Team = sheetXml([HEADER, ['Lee', 3, 'M'], ['Kim', 7, 'S']]).replace('<row r="2"', '$& hidden="1"');
  expect(await players('team.xlsx', workbook({ Team }))).toEqual(['Lee|3|m?', 'Kim|7|s']);
});

it('doubts a number that the spreadsheet may have stripped of a zero', async () => {
  const Team = sheetXml([HEADER, ['Lee', 0, 'M'], ['Kim', 7, 'S'], ['Bo', 12, 'S']]);
  expect(await players('team.xlsx', workbook({ Team }))).toEqual(['Lee|0|m?', 'Kim|7|s', 'Bo|12|s']);
  const padded = '<numFmts><numFmt numFmtId="164" formatCode="00"/></numFmts>';
  expect(await players('team.xlsx', workbook({ Team }, padded))).toEqual(['Lee|0|m?', 'Kim|7|s?', 'Bo|12|s']);
  const headless = sheetXml([
    ['Lee', 0, 'M'],
    ['M', 'Kim', 0],
    ['Bo', 12, 'S'],
  ]);
  expect(await players('team.xlsx', workbook({ headless }))).toEqual(['Lee|0|m?', 'Kim|0|m?', 'Bo|12|s']);
});

it.each([
  ['a file past the limit', 'team.csv', () => new Uint8Array(5 * 1024 * 1024 + 1), 'larger than 5 MB'],
  [
    'a small file that unpacks huge',
    'team.xlsx',
    () => workbook({ Team: ' '.repeat(21 * 1024 * 1024) }),
    'more than 20 MB',
  ],
  ['a far-off cell', 'team.xlsx', () => workbook({ Team: '<row r="9"><c r="XFD9"><v>1</v></c></row>' }), 'far beyond'],
  ['a far-off row', 'team.xlsx', () => workbook({ Team: '<row r="999999999"></row>' }), 'far beyond'],
  ['a workbook that is none', 'team.xlsx', () => 'Smith 23 L', 'could not be read as a workbook'],
  ['another encoding', 'team.csv', () => Uint8Array.of(0x4d, 0xfc, 0x2c, 0x4c), 'not UTF-8'],
  ['UTF-16', 'team.txt', () => Buffer.from('Smith 23 L', 'utf16le'), 'not UTF-8'],
])('refuses %s, and says why', async (_, name, content, message) => {
  await expect(read(name, content())).rejects.toThrow(message);
});
